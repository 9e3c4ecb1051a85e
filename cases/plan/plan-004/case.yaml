id: plan-004
track: plan
title: Delivery routes planned by three languages and a shared folder
description: >-
  A vegetable-box scheme plans its vans' routes with a Node API, a Python planner and a shell script. It is merging with
  two other schemes, and will have twenty times the stops.
case_type: multi_language_unscalable
difficulty: hard
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo]
expected_sections: [project_summary, bottlenecks, scaling_plan, migration_steps]
version: "1.0"
tags: [python, javascript, shell]
