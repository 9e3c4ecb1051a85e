id: intent-005
track: intent
title: A weather station's importer, and its second version
description: >-
  A script loads a weather station's daily files into a database for a school's science club. Last year's student left
  two versions behind.
case_type: abandoned_rewrite
difficulty: easy
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo, history_aware]
expected_sections: [project_summary, original_intent, current_state, drift_analysis]
version: "1.0"
tags: [python, cli]
