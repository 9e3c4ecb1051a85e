severity: low
is_finding: false
applies_to: [application, program]
message: In {within}, a loop {subject} for each item, one after another.
fires_when: A loop over data makes a request, a query, a connection or a process for each item.
reason: The time grows with the number of items, and one slow item holds up the rest.
fix: Batch the work, or run it concurrently with a limit.
names:
  set_up: migrat seed scripts/ fixture management/
fires:
  - says: over HTTP
    files:
      main.py: |
        import sys
        import requests
        def main():
            for url in sys.argv:
                requests.get(url)
        if __name__ == "__main__":
            main()
silent:
  - edit: {in sys.argv: in range(3)}
