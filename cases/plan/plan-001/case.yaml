id: plan-001
track: plan
title: Race results for one running club, about to serve a city marathon
description: >-
  A FastAPI service records finish times and shows results. It has served club races of 150 runners well. In autumn it
  must serve 30,000 runners and their families on one morning.
case_type: functional_not_scalable
difficulty: medium
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo]
expected_sections: [project_summary, bottlenecks, scaling_plan, migration_steps]
version: "1.0"
tags: [held-back, python, fastapi]
