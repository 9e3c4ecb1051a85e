id: diagnose-002
track: diagnose
title: A nightly script that pushes supplier prices to a shop
description: >-
  One Node script reads a supplier's price list, adds the shop's margin, and sends each price to the storefront. The
  owner says that some mornings the prices are wrong, and that once it ran all weekend.
case_type: single_file_buggy
difficulty: easy
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo]
expected_sections: [project_summary, what_works, what_is_broken, recommendations]
version: "1.0"
tags: [held-back, javascript, script]
