reads: [readme]
fires_when: A command in the README cannot work. Low for a single one that is no step of the install
severity: medium
rank: 18
message: '{count:#command} in the README cannot work: {quotes}. {why}'
reason: A newcomer who follows the README gets stuck, and has to work out the steps alone.
fix: Follow the README on a clean machine, and correct each step that fails.
repair: {title: Correct the README, days: [0.25, 1]}
question:
  seller: Can you show it being installed and started on a clean machine?
  candidate: Can you show it being installed and started on a clean machine?
fires:
  - evidence: readme("install", text="npm start")
    says: npm start
silent:
  - evidence: readme("coverage")
