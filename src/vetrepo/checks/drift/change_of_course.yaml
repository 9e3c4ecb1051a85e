severity: low
is_finding: false
message: 'The history shows a change of direction on {detail}: “{subject}”.'
reason: Code and documents from before it may describe another design.
fix: Check that the change was finished, and that the README tells of it.
fires:
  - says: “Pivot to teams”
    files:
      main.py: |
        def main():
            print(1)
        if __name__ == "__main__":
            main()
    log:
      - [Start, main.py]
      - [Pivot to teams, main.py]
  - edit: {Pivot to teams: Rewrite the server in TypeScript}
silent:
  - edit: {Pivot to: Add}
  - edit: {Pivot to teams: Rewrite the query in one line}
