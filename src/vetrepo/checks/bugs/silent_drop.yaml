severity: medium
message: In {within}, items are silently dropped when `{subject}` is full.
reason: Data is lost under load, with no warning.
fix: Block, flush, or count and report what is dropped.
in_a_plan: under-load
fires:
  - files:
      shelf.py: |
        class Log:
            def add(self, line):
                if len(self.lines) >= self.limit:
                    return
                self.lines.append(line)
silent:
  - edit:
      return: self.flush()
