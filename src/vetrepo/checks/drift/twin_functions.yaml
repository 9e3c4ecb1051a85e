severity: low
is_finding: false
message: '`{subject}` is implemented more than once, in {detail}.'
reason: Duplicated logic drifts apart, and a fix reaches only one copy.
fix: Keep one, and have the others call it.
in_a_plan: hinders-change
sensitive_to:
  helper: Only their own bodies are compared.
names:
  everywhere: >-
    main setup* init* handle* index create* update delete remove register* start shutdown render parse_args configure
    on[A-Z]* Page Layout loader action [A-Z][A-Z]* generate[MS]* get*Props
fires:
  - says: the versions differ
    files:
      main.py: |
        import cart
        def add_tax(line):
            return line.net * line.count * 1.2
        if __name__ == "__main__":
            main()
      cart.py: |
        def add_tax(line):
            return line.net * line.count * 1.19
silent:
  - edit: {line.net * line.count * 1.19: line.gross - line.refund}
  - edit: {add_tax: setup_app}
