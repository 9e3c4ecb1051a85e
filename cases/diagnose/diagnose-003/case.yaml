id: diagnose-003
track: diagnose
title: A small logger that several services share
description: >-
  A one-file logging library that buffers messages and appends them to a file. After an outage, the team could not find
  what it needed in the logs.
case_type: single_file_buggy
difficulty: easy
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo]
expected_sections: [project_summary, what_works, what_is_broken, recommendations]
version: "1.0"
tags: [python, library, worked-example]
