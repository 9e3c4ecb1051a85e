severity: medium
rank: 17
message: "The README's example at {subject} fails. {detail}"
reason: The README's examples are the first thing that a newcomer tries.
fix: Correct the example or the code, and run the README's examples among the tests.
repair: {title: Correct the README, days: [0.25, 1]}
