# Everything that a claim may state, and how the Verifier measures it in the raw `data` of the evidence cited.
#
#   tools     those that can speak to it; the first that is cited does
#   measure   a Jinja expression over that data's fields and the other metrics (default: the field of the metric's
#             name). none, or a field that is not there, means that it was not measured. A count is "yes" above 0.
#   found     what to tell the reader when a yes or a no does not hold
#   phrase, affirmed, denied    how a model may word it (english/vocabulary.py). The first metric that fits is meant,
#             so the more exact wording comes first. A metric without them is only ever stated by the rubric.

# --- The strength of the tests
metric: coverage
means: test coverage
tools: check_test_strength run_tests
measure: coverage_percent
adds_up: false
rounds_down: true
phrase: '#% (?:\w+ ){0,2}cover|(?:cover\w*|tests run) (?:\w+ ){0,3}#%'
---
metric: full_coverage
tools: check_test_strength run_tests
measure: coverage >= 100
found: the tests run {{ coverage }}%
affirmed: (?:full|complete) (?:test )?coverage
---
metric: good_coverage
tools: check_test_strength run_tests
measure: coverage >= 75
found: the tests run {{ coverage }}%
affirmed: (?:high|good|excellent) (?:test )?coverage
denied: (?:low|poor) (?:test )?coverage
---
metric: breaks_that_crashed
means: breaks that crashed or hung
tools: check_test_strength
measure: crashed + hung
phrase: '# (?:\w+ ){0,5}crash'
---
metric: breaks_caught_by_a_check
tools: check_test_strength
measure: noticed_by_a_check
phrase: 'checks? caught #|# (?:\w+ ){0,3}by a check'
---
metric: breaks_noticed
tools: check_test_strength
measure: noticed
phrase: '(?:noticed|caught|killed) (?:all |only )?#|{so_many}(?: {breaks})?{are} (?:noticed|caught|killed)'
---
metric: breaks_missed
tools: check_test_strength
measure: tried - noticed
phrase: 'missed #|{so_many}(?: {breaks})?{are} (?:surviv|missed|(?:went )?unnoticed)'
---
metric: places_broken
tools: check_test_strength
measure: tried
phrase: '# {breaks}|N (?:out )?of (?:the )?#'
---
metric: untested_risky_count
means: risky functions that no test runs
tools: check_test_strength
phrase: '# untested|no test runs #'
---
# --- The audit
metric: serious_vulnerabilities
tools: audit_dependencies check_dependencies
measure: flaws(data, "critical", "high")
found: the audit found {{ value }}
phrase: '# (?:of them )?(?:are |is )?serious'
affirmed: serious vulnerabilit
---
metric: critical_flaws
tools: audit_dependencies
measure: audited(data, "critical_flaws") | length
---
metric: lesser_vulnerabilities
tools: audit_dependencies
measure: flaws(data, "medium", "low", "unrated")
---
metric: known_vulnerabilities
tools: audit_dependencies check_dependencies
measure: flaws(data)
found: the audit found {{ value }}
phrase: '# (?:known )?vulnerabilit'
affirmed: vulnerabilit
---
metric: unsupported
means: unsupported runtimes and frameworks
tools: audit_dependencies
measure: audited(data, "end_of_life") | length
phrase: '# unsupported|# \D*end of life'
---
metric: days_unsupported
tools: audit_dependencies
measure: audited(data, "end_of_life") | map(attribute="days_since") | max
---
metric: undeclared_packages
tools: audit_dependencies
measure: audited(data, "undeclared") | length
phrase: '# undeclared'
---
metric: unused_packages
tools: audit_dependencies
measure: audited(data, "unused") | length
phrase: '{so_many_packages} unused'
---
metric: withdrawn_packages
means: deprecated or yanked packages
tools: audit_dependencies
measure: standings(data, "deprecated", "yanked")
phrase: '# deprecated or yanked'
---
metric: deprecated_packages
tools: audit_dependencies
measure: standings(data, "deprecated")
phrase: '{so_many_packages} deprecated'
---
metric: yanked_packages
tools: audit_dependencies
measure: standings(data, "yanked")
phrase: '{so_many_packages} yanked'
---
metric: outdated_packages
tools: audit_dependencies
measure: standings(data, "outdated")
phrase: '{so_many_packages} outdated'
---
metric: packages_looked_up
tools: audit_dependencies
measure: audited(data, "standings") | length
phrase: '# (?:looked up|{packages})'
---
metric: license_conflicts
means: licence conflicts
tools: audit_dependencies
found: the audit found {{ value }}
phrase: '# licen[cs]e conflict'
affirmed: licen[cs]e conflict
---
metric: has_license
tools: audit_dependencies
found: the audit found {{ "one" if value else "none" }}
affirmed: (?:has a|(?<=no )) ?licen[cs]e\b
---
# --- The README
metric: false_boasts
means: false claims about what was delivered
tools: check_readme
---
metric: missing_files_and_commands
tools: check_readme
measure: data["false"] - false_boasts
---
metric: true_statements
tools: check_readme
measure: data["true"]
phrase: '{so_many_statements} true'
---
metric: false_statements
tools: check_readme
measure: data["false"]
found: "{{ value }} of its statements are false"
phrase: '{so_many_statements} false'
affirmed: readme (?:does not hold|overstates|is (?:inaccurate|misleading|false))
denied: readme (?:holds|is (?:accurate|true))
---
metric: unchecked_statements
tools: check_readme
measure: unchecked
phrase: '{so_many_statements} unchecked'
---
metric: readme_statements
means: statements
tools: check_readme
measure: true_statements + false_statements + unchecked
phrase: '# (?:statement|claim)|N of #'
---
# --- Using it
metric: features_broken
means: broken pages and operations
tools: use_application
measure: (pages + operations) | selectattr("outcome", "eq", "broken") | list | length
phrase: '# (?:\w+ ){0,2}(?:pages?|operations?) (?:is|are) broken|# broken (?:page|operation)'
---
metric: features_working
means: pages and operations that work
tools: use_application
measure: (pages + operations) | selectattr("outcome", "eq", "works") | list | length
phrase: '# pages and operations work'
---
metric: operations_served
tools: take_inventory
measure: operations | length
---
metric: features_unknown
tools: use_application
measure: (pages + operations) | length - features_working - features_broken
---
metric: use_out_of_time
tools: use_application
measure: out_of_time
---
metric: sighted
means: places with this fault
tools: use_application review_code
measure: sightings | length
---
metric: risky_lines
tools: read_architecture
measure: data.get("risky_lines", 0)
---
# --- Red flags
metric: red_flags
tools: find_red_flags audit_dependencies run_tests
measure: red_flags_in(data)
found: the evidence holds {{ value }}
affirmed: red flag
---
metric: committed_secrets
tools: find_red_flags
measure: flags.get("secret", 0)
found: the search found {{ value }}
phrase: '# (?:committed )?secrets?'
affirmed: committed secret|(?<=no )secret
---
metric: hostile_install_scripts
tools: find_red_flags
measure: flags.get("install_script", 0)
found: the search found {{ value }}
affirmed: hostile install script
---
metric: notes_to_reviewers
tools: find_red_flags
measure: flags.get("reviewer_note", 0)
found: the search found {{ value }}
affirmed: notes? to automated reviewers
---
metric: beyond_any_tool
tools: find_red_flags audit_dependencies check_dependencies
measure: none
affirmed: (?:is|are) (?:secure|up[ -]to[ -]date)
---
# --- The tests
metric: tests_tried
tools: run_tests
measure: counts.passed + counts.blocked + tests_failing
---
metric: test_results
tools: run_tests
measure: >-
  "{:,} passed, {:,} failed and {:,} were blocked".format(counts.passed, tests_failing, counts.blocked)
  if tests_tried else "no test gave a result"
---
metric: suite_can_fail
tools: run_tests
measure: '{"failed": true, "passed": false}[planted_test]'
found: the planted test's result is “{{ planted_test | replace("_", " ") }}”
why_unknown: true
affirmed: suite can fail
denied: "{suite} (?:cannot|can't|can never) fail"
---
metric: tests_start
tools: run_tests
measure: '{"broken": false, "passed": true, "failed": true}[outcome]'
found: the tests' outcome is “{{ outcome | replace("_", " ") }}”
why_unknown: true
affirmed: '{suite} (?:can )?starts?\b'
denied: '{suite} (?:cannot start|(?:are|is) broken)'
---
metric: nearly_all_tests_pass
tools: run_tests
measure: percent_passing >= 90
found: "{{ test_results }}"
why_unknown: true
affirmed: (?:nearly|almost) (?:all|every) (?:\w+ ){0,2}tests? pass
---
metric: all_tests_pass
tools: run_tests
measure: percent_passing >= 100
found: "{{ test_results }}"
why_unknown: true
affirmed: (?:all|every|whole|entire) (?:[\w,]+ ){0,3}(?:tests?|suite) {pass}|tests all pass
---
metric: some_tests_pass
tools: run_tests
measure: percent_passing > 0
found: "{{ test_results }}"
why_unknown: true
affirmed: (?<=no )tests? pass
---
metric: most_tests_pass
tools: run_tests
measure: percent_passing >= 50
found: "{{ test_results }}"
why_unknown: true
affirmed: most (?:\w+ ){0,2}tests pass
denied: most (?:\w+ ){0,2}tests fail
---
metric: known_failures
tools: run_tests
phrase: '{so_many_tests}{are} known to fail'
---
metric: tests_undecided
tools: run_tests
measure: counts.blocked + tests_failing - own_failures
---
metric: percent_passing
means: percent of tests that pass
tools: run_tests
measure: 100 * counts.passed / tests_tried if tests_tried
adds_up: false
phrase: '{share}pass|pass rate \w+ #%'
---
metric: percent_failing
means: percent of tests that fail
tools: run_tests
measure: 100 * tests_failing / tests_tried if tests_tried
adds_up: false
phrase: '{share}fail'
---
metric: hollow_tests
means: tests that check nothing
tools: run_tests read_architecture
measure: written_tests - asserting_tests
phrase: '{so_many_tests} (?:checks?|asserts?) nothing|# (?:empty|hollow) tests?'
---
metric: asserting_tests
means: tests that check something
tools: run_tests read_architecture
phrase: '{so_many_tests} (?:checks? something|asserts?(?! nothing))|# (?:real|asserting) tests?'
---
metric: scaffold_tests
tools: run_tests
---
metric: tests_passing
means: tests that pass
tools: run_tests
measure: counts.passed
phrase: '{so_many_tests}{are} (?:pass|succeed|green)|passe[sd] (?:all )?#'
---
metric: own_failures
means: failures that are the project's own
tools: run_tests
measure: own_failures_in(data)
phrase: "{so_many_tests} fail\\w* (?:through|by) the project's"
---
metric: tests_failing
means: tests that fail
tools: run_tests
measure: counts.failed + counts.errors
found: "{{ test_results }}"
why_unknown: true
phrase: '{so_many_tests}{are} (?:fail|do(?:es)? not pass)|# test failures?|fails #'
affirmed: (?:(?<=no )|(?<=without ))(?:any )?(?:failing tests?|(?:tests? )?fail(?:s|ed|ures?)?\b)
---
metric: suite_passes  # fair with a stray failure, and it says nothing of the tests that we stopped
tools: run_tests
measure: tests_passing > 0 and tests_passing >= 0.95 * (tests_passing + own_failures) if tests_passing + tests_failing
found: "{{ test_results }}"
why_unknown: true
affirmed: '{its_suite} (?:still )?{pass}'
denied: '{its_suite} (?:fails?|do(?:es)? not pass)\b'
---
metric: tests_left_out
tools: run_tests read_architecture
measure: outcome == "none" and stage.fault == "incomplete_copy"
---
metric: has_real_tests
tools: run_tests read_architecture
measure: >-
  (outcome != "none" and not (stage and stage.status == "no_real_tests")
  and (asserting_tests > 0 if written_tests else has_tests)) if not tests_left_out
found: "{{ asserting_tests | figure }} of {{ written_tests | figure }} written tests check something"
affirmed: (?<=no )real tests|has real tests|(?:well|thoroughly)[ -]tested
denied: untested
---
metric: has_tests
tools: run_tests read_architecture
measure: (tests > 0 or (outcome != "none" if outcome else test_lines > 0)) if not tests_left_out
found: "{{ [written_tests, tests] | max | figure }} tests were found"
affirmed: (?:has|have|(?<=no )|(?<=without )) ?(?:any |a )?(?:tests\b|test suite)(?! pass)
denied: lacks (?:any )?tests|tests are (?:missing|absent)
---
metric: test_errors
tools: run_tests
measure: counts.errors
phrase: '{so_many_tests} error'
---
metric: blocked_tests
tools: run_tests
measure: counts.blocked
phrase: '{so_many_tests}{are} (?:blocked|needs? (?:a|the) network)'
---
metric: skipped_tests
tools: run_tests
measure: counts.skipped
phrase: '{so_many_tests}{are} skip|skips #'
---
metric: flaky_tests
tools: run_tests
measure: flaky | length
phrase: '{so_many_tests}{are} flaky'
---
metric: files_run
means: test files run
tools: run_tests
phrase: '# of N test files|# test files? (?:ran|were run)'
---
metric: files_found
means: test files
tools: run_tests
phrase: '# test files?'
---
metric: written_tests
tools: run_tests read_architecture
phrase: '# written tests?|# tests? (?:are|were) written|(?:has|holds|contains) # tests?$'
---
metric: test_lines
means: lines of tests
tools: run_tests read_architecture
phrase: '# lines? of tests?|# test lines?'
---
metric: tests
tools: run_tests read_architecture
measure: tests_tried or written_tests
phrase: '# (?:unit )?tests?\b|N(?: (?:out )?of (?:the |its )?|/)#$'
---
# --- Install, build and start
metric: installs_unaided
tools: check_build
measure: not help | selectattr("workaround") | selectattr("stage", "eq", "install") | list
found: it needed {{ workarounds | join(" and ") or "no workaround" }}
affirmed: (?<=installs )(?:cleanly|without help|out of the box)
---
metric: answers_a_request
tools: check_build
measure: starts if start.by == "request"
found: the start stage is “{{ start.status | replace("_", " ") }}”
why_unknown: true
affirmed: answer(?:s|ed) a request
---
metric: started_by
tools: check_build
measure: start.by
---
metric: installs
tools: check_build
measure: passed(install)
found: "{{ outcome_of('install', install) }}"
why_unknown: true
affirmed: (?<!the )installs\b|{infinitive}install\b|installed\b(?! packages| versions)|install(?:ation)? {succeeds}
denied: install(?:ation)? {fails}
---
metric: builds
tools: check_build
measure: passed(build)
found: "{{ outcome_of('build', build) }}"
why_unknown: true
affirmed: (?<!the )builds\b|{infinitive}build\b|built\b(?! (?:in|on|with|from|by))|build {succeeds}
denied: build {fails}
---
metric: starts
tools: check_build
measure: passed(start)
found: "{{ outcome_of('start', start) }}"
why_unknown: true
affirmed: (?<!the )starts\b|{infinitive}start\b|started\b(?! in)|(?<=app )runs\b|(?<=it )runs$|start-?up {succeeds}
denied: start-?up {fails}
---
metric: stages_needed
tools: check_build
measure: '[install, build, start] | rejectattr("status", "eq", "not_needed") | list | length'
---
metric: works_today
tools: check_build
affirmed: works today|(?:(?<=\bit )|(?<=app )|(?<=application ))works(?! better)
---
metric: worked_as_of
tools: check_build
---
metric: setup
tools: check_build
measure: help | rejectattr("workaround") | map(attribute="text") | list
---
metric: workarounds
tools: check_build
measure: help | selectattr("workaround") | map(attribute="text") | list
---
# --- The linter
metric: likely_bugs
tools: run_linter
phrase: '#(?: of them)?(?: are| is a)? (?:likely |probable )?bugs?'
affirmed: (?<=no )(?:likely )?bugs
---
metric: per_thousand_lines
means: findings per thousand lines
tools: run_linter
adds_up: false
phrase: '# (?:\w+ ){0,2}per (?:thousand|kloc)'
---
metric: lint_findings
tools: run_linter
measure: findings
phrase: '# (?:lint\w* )?(?:findings?|warnings?|violations?|issues?|problems?)'
affirmed: (?<=no )lint\w* (?:findings|warnings|issues|errors|problems)
denied: 'lint\w*(?:(?: is|-) ?clean| passes)'
---
metric: lines_linted
tools: run_linter
measure: lines
phrase: '{so_many_lines}'
---
# --- The code
metric: duplicated_percent
means: percent duplicated
tools: read_architecture
phrase: '{share}(?:duplicat|copied)|duplicat\w+ \D*#%'
affirmed: (?<=no )duplicat
---
metric: percent_risky
means: percent at high or critical risk
tools: read_architecture
measure: percent_at_critical_risk + percent_at_high_risk
phrase: '{share}{risky}'
---
metric: percent_at_critical_risk
tools: read_architecture
measure: percent_by_risk.get("Critical", 0)
phrase: '{share}critical'
---
metric: percent_at_high_risk
tools: read_architecture
measure: percent_by_risk.get("High", 0)
phrase: '{share}high'
---
metric: percent_at_moderate_risk
tools: read_architecture
measure: percent_by_risk.get("Moderate", 0)
phrase: '{share}moderate'
---
metric: percent_at_low_risk
tools: read_architecture
measure: percent_by_risk.get("Low", 0)
phrase: '{share}low'
---
metric: risky_functions
tools: read_architecture
measure: critical_risk_functions + high_risk_functions
phrase: '{so_many_functions} {risky}'
---
metric: critical_risk_functions
tools: read_architecture
measure: functions_by_risk.get("Critical", 0)
phrase: '{so_many_functions} critical'
---
metric: high_risk_functions
tools: read_architecture
measure: functions_by_risk.get("High", 0)
phrase: '{so_many_functions} high'
---
metric: moderate_risk_functions
tools: read_architecture
measure: functions_by_risk.get("Moderate", 0)
phrase: '{so_many_functions} moderate'
---
metric: low_risk_functions
tools: read_architecture
measure: functions_by_risk.get("Low", 0)
phrase: '{so_many_functions} low'
---
metric: functions
tools: read_architecture
phrase: '# functions?'
---
metric: cycles
means: import cycles
tools: read_architecture
measure: import_cycles | length
phrase: '# (?:import cycles?|circular imports?)'
affirmed: (?<=no )(?:import cycles|circular imports)
---
metric: health
means: code health
tools: read_architecture
phrase: 'health (?:\w+ ){0,2}#'
---
metric: product_files
tools: read_architecture
phrase: '# (?:product |source )?files?'
---
metric: unread_lines
tools: read_architecture
---
metric: product_lines
means: lines of product code
tools: read_architecture run_tests check_dependencies check_build
measure: project.lines if project else product_lines
phrase: '{so_many_lines}'
---
metric: installed_packages_committed
tools: read_architecture
measure: committed_environments | length
---
# --- What it declares
metric: undeclared_imports
means: undeclared packages
tools: check_dependencies
measure: undeclared | length
phrase: '# undeclared'
---
metric: unreadable_manifests
tools: check_dependencies
measure: unreadable | length
---
metric: lock_file
tools: check_dependencies
measure: lock_file or false
found: the lock file is {{ value or "missing" }}
affirmed: (?<!needs no )lock ?file|(?:is|are) locked
denied: lock ?file is (?:missing|absent)
---
metric: all_pinned
tools: check_dependencies
measure: pinned == runtime
found: "{{ pinned | figure }} of {{ runtime | figure }} are pinned"
affirmed: (?:all|every) (?:\w+ ){0,3}(?:is |are )?pinned|(?:^|(?<=its )|(?<=the ))dependencies are pinned|fully pinned
denied: (?:^|(?<=its )|(?<=the ))dependencies are (?:not |un)pinned
---
metric: unpinned_dependencies
tools: check_dependencies
measure: runtime - pinned
phrase: '{so_many_packages} (?:not |un)pinned'
---
metric: pinned_dependencies
tools: check_dependencies
measure: pinned
phrase: '{so_many_packages} pinned'
---
metric: unbounded_dependencies
tools: check_dependencies
measure: open
phrase: '# (?:accepts? any version|unbounded)'
---
metric: development_dependencies
tools: check_dependencies
measure: development
phrase: '# (?:dev|development)\b'
---
metric: runtime_dependencies
tools: check_dependencies
measure: runtime
phrase: '# (?:runtime|(?:direct )?{packages})'
affirmed: (?<=no )(?:runtime )?dependencies
---
metric: library
tools: check_dependencies
found: it is {{ "" if value else "not " }}packaged as a library
affirmed: is a library
---
metric: role
tools: check_dependencies
measure: project.role
---
# --- The history
metric: maintained
tools: analyze_git_history
measure: days_since_last_commit <= 365
found: the last commit is of {{ last_commit }}
affirmed: (?:actively|well)[ -]maintained|recent commits
denied: abandoned|unmaintained|dormant
---
metric: commits_last_year
means: commits in the last year
tools: analyze_git_history
phrase: '# commits? (?:\w+ ){0,2}(?:last|past) year'
---
metric: authors_last_year
means: authors in the last year
tools: analyze_git_history
phrase: '# (?:authors?|contributors?) (?:\w+ ){0,3}(?:last|past) year|# active (?:authors?|contributors?)'
---
metric: bot_commits
means: commits by bots
tools: analyze_git_history
phrase: '# (?:commits? )?(?:\w+ ){0,2}(?:by|from) (?:an? )?(?:bot|agent|ai\b)'
---
metric: code_commits
means: commits that wrote code
tools: analyze_git_history
phrase: '# (?:commits? )?wrote code|# code commits?'
---
metric: orphaned_percent
means: percent of the code whose authors left
tools: analyze_git_history
phrase: '#%.*(?:left|orphaned)'
---
metric: commits
tools: analyze_git_history
phrase: '# commits?'
---
metric: authors
tools: analyze_git_history
phrase: '# (?:authors?|contributors?|people|developers?)'
---
metric: bus_factor
tools: analyze_git_history
phrase: 'bus factor (?:\w+ ){0,2}#'
---
metric: active_months
tools: analyze_git_history
phrase: '# active months?'
---
metric: days_since_code_commit
means: days since code was added
tools: analyze_git_history
---
metric: days_since_last_commit
tools: analyze_git_history
phrase: '# days? (?:ago|since)|(?:quiet|idle) for # day'
---
metric: weeks_since_last_commit
tools: analyze_git_history
measure: days_since_last_commit / 7
phrase: '# weeks? (?:ago|since)|(?:quiet|idle) for # week'
---
metric: months_since_last_commit
tools: analyze_git_history
measure: days_since_last_commit * 12 / 365.25
phrase: '# months? (?:ago|since)|(?:quiet|idle) for # month'
---
metric: years_since_last_commit
tools: analyze_git_history
measure: days_since_last_commit / 365.25
phrase: '# years? (?:ago|since)|(?:quiet|idle) for # year'
