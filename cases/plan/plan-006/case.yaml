id: plan-006
track: plan
title: A cold-room alarm service that looks ready for production
description: >-
  A FastAPI service takes temperature readings from a pharmacy's fridges and texts the pharmacist when one is too warm.
  It has a Dockerfile and a workflow, and a chain of sixty pharmacies wants it.
case_type: needs_ops_layer
difficulty: hard
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo]
expected_sections: [project_summary, bottlenecks, scaling_plan, migration_steps]
version: "1.0"
tags: [python, fastapi]
