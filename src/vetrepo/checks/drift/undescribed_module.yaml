severity: low
is_finding: false
message: The README never mentions {subject}, added in the {detail} since it was last updated.
reason: It describes an earlier project than the code now is.
fix: Say what the project does today.
names:
  plumbing: >-
    utils util helpers config settings db database models main app server cli types constants errors routes views
fires:
  - says: '`billing.py`'
    files:
      main.py: |
        import billing
        if __name__ == "__main__":
            main()
      billing.py: |
        def charge():
            return 1
      README.md: |
        # A
        Keeps notes.
    log:
      - [Start, README.md, main.py]
      - [Charge, billing.py]
silent:
  - edit: {notes.: 'notes, with billing.'}
