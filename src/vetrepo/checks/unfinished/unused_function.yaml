severity: low
is_finding: false
message: In `{detail}`, {subject} {is} defined and never used by code that runs.
reason: It is either a feature that was never hooked up, or dead code.
fix: Call it where it was meant to be called, or delete it.
applies_to: [application, program]
names:
  called_by_others: >-
    __* on[A-Z_]* main handler lambda_handler default exports configure create_app* make_app app_factory includeme
fires:
  - says: '`remind`'
    files:
      main.py: |
        from mail import remind
        def main():
            print(1)
        if __name__ == "__main__":
            main()
      mail.py: |
        def remind():
            return 1
  - says: '`remind`'
    files:
      server.js: |
        const express = require('express');
        const app = express();
        app.get('/', (req, res) => res.send('hi'));
        const mail = require('./mail');
        app.listen(3000);
      mail.js: exports.remind = () => 1;
silent:
  - edit: {print(1): remind()}
  - like: 1
    edit: {"mail');": "mail');\nmail.remind();"}
  - edit: {remind: create_app}
