severity: low
is_finding: false
message: In {within}, {subject} silently swallows the exception, and nothing is logged or raised.
reason: Failures are hidden, so data can be dropped while callers see success.
fix: Catch only the errors that are expected, and log or raise the rest.
names:
  failures: Exception BaseException OSError IOError RequestException HTTPError SMTPException URLError Full Error JSONDecodeError
  work: write writelines writerow writeFile writeFileSync appendFileSync dump append put put_nowait post send sendmail
    send_mail sendMail send_message publish execute exec commit save insert
rank: 30
fires:
  - says: '`except Exception`'
    files:
      shelf.py: |
        def log(out, line):
            try:
                out.write(line)
            except Exception:
                pass
  - says: a `catch`
    files:
      index.js: |
        function save(db, row) {
          try {
            db.insert(row);
          } catch (error) {}
        }
  - files:
      shelf.py: |
        import json
        def load(path):
            try:
                return json.load(open(path))
            except json.JSONDecodeError:
                return []
silent:
  - edit:
      pass: raise
  - why: The caller is told.
    edit:
      pass: return False
  - edit:
      pass: 'pass  # a full disk must not stop the program'
  - why: Nothing is lost.
    edit:
      out.write(line): out.close()
  - edit:
      Exception: KeyboardInterrupt
  - why: There is nothing to lose yet.
    like: 2
    edit:
      json.JSONDecodeError: FileNotFoundError
