severity: medium
message: In {within}, {subject}.
reason: It gives a wrong result with no error.
fix: Correct it, and add a test with the input that shows it.
names:
  read_lines: open readFile readFileSync read read_text readlines split splitlines strip rstrip trim slice filter toString
    enumerate
fires_when: An idiom gives a wrong result, such as `.seconds` of a long span, CSV split at commas, or cents cut off a
  price.
fires:
  - says: whole days
    files:
      shelf.py: |
        from datetime import datetime
        def age(then):
            return (datetime.now() - then).seconds
  - says: quoted field
    files:
      shelf.py: |
        def rows(path):
            return [line.split(",") for line in open(path)]
  - says: cents
    files:
      index.js: |
        function item(cells) {
          return { cost: parseInt(cells[2], 10) };
        }
  - says: lose a cent
    files:
      shelf.py: |
        def cents(text):
            return int(float(text) * 100)
  - says: even `false`
    files:
      shelf.py: |
        import os
        DEBUG = bool(os.getenv("DEBUG", "false"))
silent:
  - edit:
      .seconds: .total_seconds()
  - edit:
      .seconds: .seconds, (datetime.now() - then).days
  - like: 1
    edit:
      open(path): path
  - like: 3
    edit:
      int(: round(
