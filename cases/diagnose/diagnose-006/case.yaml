id: diagnose-006
track: diagnose
title: A web shop's checkout logic that nobody dares to touch
description: >-
  The cart, coupon and shipping modules of a TypeScript shop. Totals are sometimes wrong, and a developer who is new to
  the team has been asked to find out why.
case_type: multi_module_tangled
difficulty: medium
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo]
expected_sections: [project_summary, architecture_assessment, identified_issues, priority_actions]
version: "1.0"
tags: [typescript, library]
