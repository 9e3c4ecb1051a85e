# The words for each kind of claim that the rubric makes: Jinja, over the values that the claim states (metrics.yaml).
# `stated` lists those metrics' names. Nothing reads these sentences, so rewording one changes no score.
sentences:
  unmeasured: This could not be measured, so it is left out of the score.
  red_flag: "It has a red flag: {{ rule | replace('-', ' ') }}."
  fault_reproduced: "A run showed a fault: {{ rule | replace('-', ' ') }}."
  fault_read: "Reading shows a fault: {{ rule | replace('-', ' ') }}."
  unused_library: It is a library that the application does not use, so it earns nothing.

  # Runs
  untried_code: Some of the {{ product_lines | figure }} lines of product code could not be tried.
  nothing_to_run: There is nothing to install, build or start.
  stages_pass: It {{ stated | listed }}.
  start_only_seen: >-
    {% if started_by == "request" %}Its server answered a request, and we did not use it further.
    {%- elif started_by == "page_files" %}Its page has the files that it loads, and we did not open it.
    {%- else %}Its scripts parse, and we did not run them.{% endif %}
  used: >-
    We used it, and {% with n = features_working %}{% include "_features" %} {{ n | agreeing("work") }}{% endwith %}.
  used_and_broken: >-
    Of {% with n = features_broken + features_working %}{% include "_features" %}{% endwith %} that we could try,
    {{ features_broken | figure }} {{ features_broken | agreeing("are") }} broken.
  not_all_used: >-
    {% if features_unknown %}We could not try {% with n = features_unknown %}{% include "_features" %}{% endwith %}.
    {%- endif %}{{ " " if features_unknown and use_out_of_time }}{{ "The time for using it ran out." if use_out_of_time }}
  _features: '{{ n | counted("page or operation", "pages and operations") }}'
  stages_undetermined: We could not determine whether it {{ stated | listed }}.
  stage_fails: It does not {{ stated[0][:-1] }}.
  unproven_excuse: We could not determine whether it {{ stated[0] }}. It stopped with an excuse that nothing bears out.
  setup: It needs {{ setup | listed(setup | length) }}.
  workarounds: We had to find out that it needs {{ workarounds | listed(workarounds | length) }}.
  old_dependencies: It works better with its dependencies as of {{ worked_as_of }}.

  # Tests
  suite_cannot_fail: Its tests earn nothing, since the suite cannot fail.
  no_real_tests: >-
    {% if scaffold_tests %}It has no real tests, only what the project generator wrote.
    {%- elif skipped_tests and not tests_tried %}It has no real tests: the suite skips them all.
    {%- elif written_tests and not asserting_tests %}It has no real tests: those that were written check nothing.
    {%- elif has_tests is false %}It has no tests.
    {%- else %}It has no real tests.{% endif %}
  tests_cannot_start: Its tests cannot start.
  tests_not_given: We could not determine whether it has tests; the copy holds none.
  tests_pass: >-
    {% if tests_passing < tests_tried %}{{ tests_passing | figure }} of {{ tests_tried | counted("test") }}
    {{ (1 if tests_tried == 1 else tests_passing) | agreeing("pass") }}.
    {%- elif skipped_tests or tests_tried < 3 %}{{ tests_tried | counted("test") }} {{ tests_tried | agreeing("pass") }}.
    {%- else %}All {{ tests_tried | figure }} tests pass.{% endif %}
  tests_counted: >-
    {% include "tests_pass" %} It has {{ product_lines | counted("line") }} of product code
    {%- if "asserting_tests" in stated %}, and {% include "_tests_found" %}{% endif %}.
  coverage: The tests run {{ coverage | int }}% of the product code.  # rounded down, so that 100% means all of it
  breaks_noticed: >-
    We broke it in {{ places_broken | counted("place") }}; the tests noticed {{ breaks_noticed }}
    {%- if breaks_that_crashed %}, {{ breaks_that_crashed }} of them only by a crash or a hang{% endif %}.
  suite_too_slow: The suite is too slow for its size to be measured, so only the range gives it credit.
  strength_unmeasured: Whether they notice broken code was not measured, so we go by their number.
  suite_mostly_undecided: 'Much of the suite gave no result, so we go by reading: it has {% include "_tests_found" %}.'
  tests_excused: '{% include "_tests_undecided" %} Where that may be our doing, it neither earns nor costs.'
  tests_fail: >-
    {{ own_failures | counted("test") }} {{ own_failures | agreeing("fail") }} and
    {{ own_failures | agreeing("count") }} against it.
  known_failures: >-
    {{ known_failures | counted("test") }} {{ known_failures | agreeing("are") }} known to fail: the suite expects
    that, or switches off what fails.
  tests_unproven: >-
    {% if tests_undecided %}{% include "_tests_undecided" %} {% endif %}Any project can plead an excuse, so where we
    have no proof, only the range allows for it.
  tests_not_run: The tests gave no result. Reading {% include "_reading" %}
  code_without_a_run: Some of the code has no test run of its own. In all, reading {% include "_reading" %}
  nothing_ran: Nothing could be run. Reading {% include "_reading" %}
  too_small_for_a_broad_suite: 'It has {% include "_size" %}: too little for a broad suite.'
  narrow_suite: 'We broke it in {{ places_broken | counted("place") }}, all that we could find: too few to show a broad suite.'
  untested_and_tangled: >-
    With little or nothing to catch a mistake, {{ percent_risky | percent }} of the code in functions is hard to change
    {%- if unread_lines %}, and about {{ unread_lines | counted("line") }} could not be read{% endif %}.
  untested_and_unreviewed: >-
    Little or nothing would catch a mistake in its {{ operations_served | counted("operation") }}, and we do not review
    them in this language. So we allow for the usual faults.
  _tests_undecided: '{{ tests_undecided | counted("test") }} {{ tests_undecided | agreeing("are") }} left undecided.'
  _reading: finds {% include "_tests_found" %}, for {{ product_lines | counted("line") }} of product code.
  _tests_found: >-
    {% if "test_lines" in stated %}{{ test_lines | counted("line") }} of test code
    {%- else %}{{ asserting_tests | counted("written test") }} that {{ asserting_tests | agreeing("check") }} something
    {%- endif %}

  # Code
  no_functions: It has 0 functions to measure.
  structure: >-
    Of the code in functions, {{ percent_risky | percent }} is at high or critical risk and
    {{ percent_at_moderate_risk | percent }} at moderate risk.
  duplication: >-
    {{ "Only " if 0.5 < duplicated_percent <= 3 else "" }}{{ duplicated_percent | percent }} of the product code is
    duplicated.
  lint: >-
    The linter has {{ lint_findings | counted("finding") }} in {{ lines_linted | counted("line") }}
    {%- if likely_bugs %}, with {{ likely_bugs | counted("likely bug") }}{% endif %}.
  partly_unlinted: Some of the {{ product_lines | counted("line") }} of product code went unlinted.
  unlinted: All of the {{ product_lines | counted("line") }} of product code went unlinted.
  unread_code: About {{ unread_lines | counted("line") }} of product code could not be read, and earn nothing.
  little_code: 'There is little to judge: {% include "_size" %}.'
  _size: >-
    {{ product_lines | counted("line") }} of product code
    {%- if risky_lines %}, {{ risky_lines | figure }} of them in tangled functions{% endif %}
  false_boasts: The README makes {{ false_boasts | counted("false claim") }} about what was delivered.
  missing_files_and_commands: >-
    The README names {{ missing_files_and_commands | counted("missing file or command", "missing files or commands") }}.

  # Dependencies
  undeclared_imports: It imports {{ undeclared_imports | counted("undeclared package") }}.
  unreadable_manifest: Its manifest cannot be parsed.
  no_dependencies: It declares no runtime dependencies.
  locked: It {% include "_declares" %}, and has a lock file, {{ lock_file | one_line }}.
  library: >-
    It is a library, which needs no lock file, and {% include "_declares" %}
    {%- if unbounded_dependencies %}; {{ unbounded_dependencies | figure }}
    {{ unbounded_dependencies | agreeing("accept") }} any version{% endif %}.
  unlocked: >-
    It {% include "_declares" %} and has no lock file; {{ pinned_dependencies | figure }}
    {{ pinned_dependencies | agreeing("are") }} pinned.
  installed_packages_committed: Installed packages came with the code.
  dependencies_unread: What some of the {{ product_lines | figure }} lines of product code depend on could not be read.
  serious_vulnerabilities: It has {{ serious_vulnerabilities | counted("serious vulnerability", "serious vulnerabilities") }}.
  critical_flaws: Its frameworks have {{ critical_flaws | counted("critical flaw") }}.
  lesser_vulnerabilities: It has {{ lesser_vulnerabilities | counted("lesser vulnerability", "lesser vulnerabilities") }}.
  unsupported: It has {{ unsupported | counted("unsupported runtime or framework", "unsupported runtimes or frameworks") }}.
  undeclared_packages: It has {{ undeclared_packages | counted("undeclared package") }}.
  withdrawn_packages: It has {{ withdrawn_packages | counted("deprecated or yanked package") }}.
  unused_packages: It has {{ unused_packages | counted("unused package") }}.
  outdated_packages: It {% include "_outdated" %}
  unaudited: Known vulnerabilities were not checked.
  partly_audited: Some of its packages were not checked.
  _declares: declares {{ runtime_dependencies | counted("runtime dependency", "runtime dependencies") }}
  _outdated: has {{ outdated_packages | counted("outdated package") }}, among {{ packages_looked_up | figure }} looked up.

  # Upkeep
  commits: >-
    It has {{ commits | counted("commit") }}
    {%- if code_commits is not none %}, of which {{ code_commits | figure }} wrote code that is still there{% endif %}.
  last_commit: The last commit was {{ days_since_last_commit | ago }}.
  last_code_commit: The code was last added to {{ days_since_code_commit | ago }}.
  no_history: We could read no whole history, so its commits earn nothing.
  long_unsupported: This application is tied to a runtime or framework that has long been unsupported.
  kept_up: This application {% include "_outdated" %}
  still_works: '{% include "_cannot_age" %}, and it has tests that still work.'
  may_still_work: '{% include "_cannot_age" %}, and it has tests that may still work.'
  upkeep_unknown: We could not tell how well its {{ product_lines | counted("line") }} of product code are kept up.
  upkeep_partly_unknown: >-
    We could not tell how well some of its {{ product_lines | counted("line") }} of product code are kept up.
  _cannot_age: '{{ "It is a library, which may be quiet" if library else "It fixes no versions that could age" }}'
