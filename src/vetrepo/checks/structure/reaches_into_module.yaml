severity: low
is_finding: false
message: '`{detail}` changes another module''s global state: {subject}.'
reason: Shared mutable state couples the modules, and nobody owns it.
fix: Give the owner a function for it, and call that.
names:
  changes: append extend clear pop update push splice
fires:
  - says: '`stock.LEVELS`'
    files:
      main.py: |
        import stock
        def main():
            stock.LEVELS['a'] = 0
        if __name__ == "__main__":
            main()
      stock.py: LEVELS = {}
silent:
  - edit: {"stock.LEVELS['a'] = 0": "print(stock.LEVELS['a'])"}
