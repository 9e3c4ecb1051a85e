id: intent-006
track: intent
title: A feature-flag service and the README that sold it
description: >-
  A team chose this small TypeScript service to switch features on for some of its users. It is about to put it in front
  of production traffic.
case_type: readme_code_divergence
difficulty: easy
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo]
expected_sections: [project_summary, original_intent, current_state, drift_analysis]
version: "1.0"
tags: [typescript, express]
