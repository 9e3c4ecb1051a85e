severity: high
message: In {within}, `{subject}` is called, and {detail} defines no such function.
same_cause_as: broken-operation broken-page
reason: The call crashes whenever it is reached.
fix: Write the function, or call the one that replaced it.
rank: 11
fires:
  - says: '`store.py` defines no such'
    files:
      main.py: |
        import store
        def main():
            store.save()
        if __name__ == "__main__":
            main()
      store.py: |
        def keep():
            return 1
  - says: the class `Log`
    files:
      kit.py: |
        class Log:
            def close(self):
                self.flush()
  - says: '`mail.js`'
    files:
      server.js: |
        const express = require('express');
        const app = express();
        app.get('/', (req, res) => res.send('hi'));
        const mail = require('./mail');
        mail.send();
        app.listen(3000);
      mail.js: |
        function post() {}
        module.exports = { post };
silent:
  - edit: {def keep: def save}
  - like: 1
    edit: {'class Log:': 'class Log(Stream):'}
  - like: 2
    edit: {'{ post }': '{ post, send: post }'}
  - why: A local string shadows the module.
    files:
      main.py: |
        import scheme
        def kind(header):
            scheme, _, rest = header.partition(" ")
            return scheme.lower()
        def main():
            scheme.pick()
        if __name__ == "__main__":
            main()
      scheme.py: |
        def pick():
            return 1
  - files:
      server.js: |
        const express = require('express');
        const app = express();
        app.get('/', (req, res) => res.send('hi'));
        const jwt = require('jwt');
        require('./jwt');
        jwt.use();
        app.listen(3000);
      jwt.js: module.exports = {};
  - why: Vue puts the methods on `this`.
    files:
      Chart.vue: |
        <script>export default { methods: { draw() {} }, mounted() { this.draw(); } };</script>
  - why: The standard library's module is meant, and not its namesake deep in the project.
    files:
      main.py: |
        from app.core import security
        if __name__ == "__main__":
            print(security.log)
      app/core/logging.py: |
        def set_up():
            return 1
      app/core/security.py: |
        import logging
        log = logging.getLogger("security")
