id: intent-004
track: intent
title: A link checker that has been in beta for eleven releases
description: >-
  An npm package began as a command that checks the links in Markdown files. A company that depends on it wants to know
  where it is heading before it upgrades.
case_type: divergent_beta
difficulty: hard
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo, history_aware]
expected_sections: [project_summary, inferred_goal, evolution_timeline, next_steps]
version: "1.0"
tags: [javascript, cli]
