id: intent-003
track: intent
title: A private reading diary, a year into its beta
description: >-
  A small Flask app for keeping notes on books has had a busy year. Its first users say that they no longer recognise
  it.
case_type: divergent_beta
difficulty: medium
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo, history_aware]
expected_sections: [project_summary, original_intent, current_state, drift_analysis]
version: "1.0"
tags: [python, flask]
