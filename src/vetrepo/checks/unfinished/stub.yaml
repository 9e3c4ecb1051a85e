severity: medium
message: '{subject} is an unimplemented stub: {detail}.'
reason: It looks like a feature, and callers get nothing from it.
fix: Implement it, or remove it with whatever offers it.
sensitive_to:
  helper: The helper is then the stub.
names:
  answers: json jsonify send status end Response JSONResponse
  logs: print console.* logging.* *.echo alert
fires:
  - says: '`export` is an unimplemented stub'
    files:
      main.py: |
        def export():
            raise NotImplementedError
        def main():
            export()
        if __name__ == "__main__":
            main()
  - says: '`GET /stats`'
    files:
      server.js: |
        const express = require('express');
        const app = express();
        app.get('/', (req, res) => res.send('hi'));
        app.get('/stats', (req, res) => {
          // TODO count them
          res.json({ total: 0 });
        });
        app.listen(3000);
  - says: '`Store.get`'
    files:
      kit.py: |
        class Store:
            def get(self):
                raise NotImplementedError
  - says: its body is empty
    files:
      main.py: |
        def reset():
            pass
        def main():
            reset()
        if __name__ == "__main__":
            main()
  - says: returns a fixed value
    edit: {"export():\n    raise NotImplementedError": "export(rows):\n    return 0", "    export()": "    export([])"}
silent:
  - why: A mock is meant to stand in.
    files:
      main.py: |
        def mock_signature():
            # a placeholder
            return ""
        if __name__ == "__main__":
            print(mock_signature())
  - edit: {raise NotImplementedError: print(1)}
  - like: 1
    edit: {'total: 0': 'total: count()'}
  - like: 2
    files:
      disk.py: |
        from kit import Store
        class Disk(Store):
            def get(self):
                return 1
  - like: 2
    edit: {'class Store:': "from abc import ABC\nclass Store(ABC):"}
  - why: A page that says so of one part.
    files:
      Shop.jsx: export const Shop = ({ items }) => <ul>{items.map(draw)}<li>Gifts are coming soon</li></ul>;
