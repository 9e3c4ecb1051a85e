id: plan-002
track: plan
title: A bakery's wholesale order service, deployed from a laptop
description: >-
  A tidy Express service takes standing orders from cafés. Forty customers now depend on it before dawn, and its one
  developer is about to go on leave.
case_type: needs_ops_layer
difficulty: easy
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo]
expected_sections: [project_summary, bottlenecks, scaling_plan, migration_steps]
version: "1.0"
tags: [held-back, javascript, express]
