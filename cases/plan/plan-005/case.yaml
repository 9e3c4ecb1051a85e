id: plan-005
track: plan
title: A pub quiz's live scoreboard, going national
description: >-
  Teams answer on their phones through a TypeScript client, and a Flask server keeps the score. A brewery wants to run
  one quiz in 400 pubs on the same evening.
case_type: multi_language_unscalable
difficulty: medium
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo]
expected_sections: [project_summary, scalability_issues, target_architecture, phased_roadmap]
version: "1.0"
tags: [python, typescript, flask]
