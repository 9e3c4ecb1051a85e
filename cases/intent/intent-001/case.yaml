id: intent-001
track: intent
title: A clinic's rota service with two generations of code
description: >-
  A veterinary clinic's shift rota, served by Express. The tree holds both JavaScript and TypeScript, and the practice
  manager wants to know what the contractor delivered.
case_type: abandoned_rewrite
difficulty: hard
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo, history_aware]
expected_sections: [project_summary, original_intent, current_state, drift_analysis]
version: "1.0"
tags: [held-back, typescript, javascript, express]
