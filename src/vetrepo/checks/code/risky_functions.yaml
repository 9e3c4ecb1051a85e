reads: [architecture]
fires_when: >-
  A quarter of the code is in functions of high or critical risk, one with over 20 paths. Medium from half of the code
severity: low
rank: 91
is_headline: false
message: >-
  {count} of {functions:#function} {count:~are} hard to change safely. The hardest is {name:60} in {worst.file}, with
  {worst.complexity:#path} through {worst.nloc:#line}.
reason: Long functions with many branches are where changes take longest and break most.
fix: Put tests around each one, then split it, beginning with those that change often.
repair: {title: Split the riskiest functions, days: [0.5, 1.5], per: risky function, earliest: soon}
fires:
  - evidence: 'architecture(riskiest=[function()], functions_by_risk={"High": 3}, percent_by_risk={"High": 30})'
    says: checkout in shop/cart.py, with 23 paths
silent:
  - evidence: 'architecture(riskiest=[function()], functions_by_risk={"High": 3}, percent_by_risk={"High": 8})'
  - evidence: >-
      architecture(riskiest=[function().model_copy(update={"complexity": 3})], functions_by_risk={"High": 3},
      percent_by_risk={"High": 30})
