reads: [suite]
fires_when: Over 2% of the tests are known to fail, most are skipped, or most test files are not run
severity: medium
rank: 27
message: The suite skips {counts.skipped} of its {tests:#test}.
variants:
  known: '{known}'
  files: Its test command runs only {files_run} of {files_found} test files.
reason: A green run says nothing about the tests that it left out.
fix: Make the test command run them, mend what fails, and delete those that are dead.
repair: {title: Bring back the unreliable and skipped tests, days: [0.5, 2], per: part}
fires:
  - evidence: suite(skipped=300)
    says: skips 300 of its 500
  - evidence: suite(skipped=9, known_failures=9)
    says: 9 tests are known to fail
  - evidence: suite(files_found=9, files_run=2)
    says: only 2 of 9 test files
silent:
  - evidence: suite(skipped=30, files_found=9, files_run=7)
