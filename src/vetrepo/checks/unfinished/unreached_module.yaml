severity: low
is_finding: false
message: '`{subject}` is dead code, never wired in: nothing that runs imports it{detail}.'
reason: Readers take it for a working part of the product.
fix: Wire it in, or delete it.
fires:
  - says: '`alerts.py` is dead code'
    files:
      main.py: |
        def main():
            print(1)
        if __name__ == "__main__":
            main()
      alerts.py: |
        def send():
            return 1
  - says: '`jobs/sweep.js`'
    files:
      server.js: |
        const express = require('express');
        const app = express();
        app.get('/', (req, res) => res.send('hi'));
        app.listen(3000);
      jobs/sweep.js: exports.sweep = () => 1;
silent:
  - edit: {def main: "import alerts\ndef main"}
  - like: 1
    files:
      Procfile: 'worker: node jobs/sweep.js'
  - why: A string names it.
    edit: {print(1): schedule("alerts.send")}
  - edit: {? "def main():\n    print(1)" : "import importlib\ndef main():\n    importlib.import_module(input())"}
  - like: 1
    edit: {app.listen: "require('fs').readdirSync('./jobs').forEach(load);\napp.listen"}
  - why: It is imported through `baseUrl`.
    files:
      tsconfig.json: '{"compilerOptions": {"baseUrl": "./src"}}'
      src/main.ts: |
        import { allow } from 'guards';
        allow();
      src/guards/index.ts: export * from './roles.guard';
      src/guards/roles.guard.ts: export function allow() { return true; }
  - why: A glob loads them.
    files:
      index.html: <script type="module" src="/src/main.js"></script>
      src/main.js: |
        const widgets = import.meta.glob('./widgets/**/*.js', { eager: true });
        show(widgets);
      src/widgets/clock.js: export function draw() { return 1; }
      src/widgets/sales/chart.js: export function draw() { return 2; }
  - why: shadcn put one there, and a tool reads the other.
    files:
      server.js: |
        const express = require('express');
        const app = express();
        app.get('/', (req, res) => res.send('hi'));
        app.listen(3000);
      src/components/ui/sidebar.tsx: export function Sidebar() { return <nav />; }
      migrate-mongo-config.js: exports.url = () => 1;
  - why: A script.
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "hi"
      fill.py: |
        def f():
            return 1
        try:
            f()
        except OSError:
            exit()
