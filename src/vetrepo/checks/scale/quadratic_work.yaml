severity: low
is_finding: false
applies_to: [application, program]
message: In {within}, nested loops compare every item of `{subject}` with every other.
reason: The work is quadratic, O(n²).
fix: Index the items by key, or sort them first.
fires:
  - says: "`rows`"
    files:
      main.py: |
        def main(rows):
            for one in rows:
                for other in rows:
                    print(one == other)
        if __name__ == "__main__":
            main(read())
silent:
  - edit: {other in rows: other in one}
