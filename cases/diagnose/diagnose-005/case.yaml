id: diagnose-005
track: diagnose
title: Billing for a music school, where each fix breaks something else
description: >-
  A Python package makes the monthly invoices of a music school. Parents complain that the statement and the invoice do
  not always agree.
case_type: multi_module_tangled
difficulty: hard
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo]
expected_sections: [project_summary, what_works, what_is_broken, recommendations]
version: "1.0"
tags: [python, cli]
