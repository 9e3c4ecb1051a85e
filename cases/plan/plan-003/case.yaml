id: plan-003
track: plan
title: A lost-property board for one school, wanted by a whole city
description: >-
  Staff post photos of lost coats and bottles, and parents search them. The city wants the same Express service for its
  140 schools.
case_type: functional_not_scalable
difficulty: easy
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo]
expected_sections: [project_summary, bottlenecks, scaling_plan, migration_steps]
version: "1.0"
tags: [javascript, express]
