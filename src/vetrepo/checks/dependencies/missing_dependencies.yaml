reads: [audit]
fires_when: It imports a package that its manifest does not list
severity: medium
rank: 36
message: It imports {names}, which its manifest does not list.
reason: That code fails on a clean install, unless another package happens to bring the missing one along.
fix: Add them to the manifest, or remove the imports.
repair: {title: List and lock the dependencies, days: [0.25, 1]}
lists: {of: undeclared, named: "{it.name}"}
what_if: {audit: {undeclared: []}}
fires:
  - evidence: audit(undeclared=[Mention(name="lodash", location=SOMEWHERE)])
    says: lodash
silent:
  - evidence: audit(unused=[Mention(name="lodash", location=SOMEWHERE)])
