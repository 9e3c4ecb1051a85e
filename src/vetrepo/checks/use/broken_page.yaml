severity: high
rank: 12
message: "The page `{subject}` is broken: {detail}."
reason: Whoever goes there meets an error or an empty screen.
fix: Follow the steps to see it, and mend the line that the error names.
