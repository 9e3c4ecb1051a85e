id: intent-002
track: intent
title: A backup command whose README promises more than it does
description: >-
  A command-line tool that backs up folders. A photographer chose it for the features in its README, and asks whether
  it can be relied on.
case_type: readme_code_divergence
difficulty: medium
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo, history_aware]
expected_sections: [project_summary, original_intent, current_state, drift_analysis]
version: "1.0"
tags: [held-back, python, cli]
