severity: medium
message: '`{subject}` runs only when the buffer fills, and nothing flushes it on close or exit.'
reason: Whatever is still buffered at the end is silently lost.
fix: Flush on close and at exit.
fires:
  - says: '`Log.flush`'
    files:
      shelf.py: |
        class Log:
            def add(self, line):
                self.lines.append(line)
                if len(self.lines) >= 50:
                    self.flush()
            def flush(self):
                self.out.writelines(self.lines)
silent:
  - edit:
      '    def flush': "    def close(self):\n        self.flush()\n    def flush"
