reads: [red_flags]
fires_when: An install script acts as malware does
severity: critical
red_flag: true
rank: 2
message: On installing, {script.hook} {script.behaviour}.
reason: It runs on the machine of whoever installs the project, with that person's rights.
fix: Do not install it outside a sandbox. Ask the author what the script is for.
repair: {title: Remove the install script, days: [0.5, 2], kind: safety}
question:
  seller: What is the install script for, and who added it?
  candidate: What is the install script for, and who added it?
fires:
  - evidence: >-
      red_flags(install_scripts=[InstallScript(hook="postinstall", behaviour="runs a download", location=SOMEWHERE)])
    says: postinstall
silent:
  - evidence: red_flags()
