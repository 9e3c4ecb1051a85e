id: diagnose-001
track: diagnose
title: A tool library's lending desk, stopped before launch
description: >-
  A Flask service that lets a neighbourhood lend tools to its members. It was shown once at a committee meeting, and
  the volunteer who wrote it has moved away.
case_type: mvp_incomplete
difficulty: medium
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo, history_aware]
expected_sections: [project_summary, what_works, what_is_broken, recommendations]
version: "1.0"
tags: [held-back, python, flask]
