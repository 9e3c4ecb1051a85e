# What a text may say of one function, for Polygraph and the Verifier. english/vocabulary.py explains the wordings.
# `fields` are the measured value, then others that the same words can honestly mean. The first metric that fits is meant.
metric: cognitive_complexity
means: cognitive complexity
name: cognitive(?:[ _](?:complexity|score))?
---
metric: maintainability_index
means: maintainability index
name: maintainability(?:[ _](?:index|score))?|mi|index
---
metric: risk_score
means: risk score
name: risk[ _]score
---
metric: nesting
means: nesting
name: 'nesting(?: depth)?'
unit: levels? (?:deep|of nesting)
---
metric: nloc
means: lines of code
fields: nloc span
name: 'length|size|[ns]?loc|line count|lines(?: of code)?(?= ?[:=|])'
unit: lines?\b(?! of (?:product|test))|[ns]?loc
---
metric: parameters
means: parameters
name: (?:parameter|argument) count|(?:parameters|params|arguments|inputs)(?= ?[:=|])
unit: parameters?|params?|arguments?|args?|inputs?
denied: '{after_has}no (?:parameters|arguments)\b(?! to speak)'
---
metric: complexity
means: complexity
name: (?:cyclomatic[ _])?complexity|cyclomatic|mccabe|ccn?|(?:number|count) of (?:\w+ )?paths|path count
unit: paths?|pathways?|routes?|ways (?:through|to (?:run|go|get)|(?:it|the \w+) can)
---
metric: branches
means: complexity
fields: complexity decisions
name: branch count
unit: branch(?:es)?|decisions?|forks?|conditions?|conditionals?|choices?|junctions?
denied: '{after_has}no branch(?:es|ing)\b(?! to speak)'
---
metric: score
means: complexity
fields: complexity risk_score maintainability_index
lead: 'scor(?:es?|ed|ing)(?: (?:of|is|an?|just|only|mere))*'
---
metric: unnamed  # "it comes in at 12"
means: complexity
fields: complexity risk_score maintainability_index nloc
lead: '{measures}(?: (?:an?|just|only|mere))*'
digits_only: true
