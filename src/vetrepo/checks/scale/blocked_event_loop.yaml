severity: medium
applies_to: [application]
message: In {within}, the event loop is blocked by the synchronous `{subject}`.
reason: Every other request waits meanwhile.
fix: Use the asynchronous form, or run it in a worker.
names:
  long: >-
    time.sleep requests.get requests.post requests.put requests.delete urllib.request.urlopen smtplib.SMTP subprocess.run
    subprocess.call subprocess.check_output child_process.execSync child_process.execFileSync child_process.spawnSync
  short: fs.readFileSync fs.writeFileSync fs.appendFileSync fs.readdirSync
fires:
  - says: readFileSync
    files:
      server.js: |
        const fs = require("fs");
        const app = require("express")();
        app.get("/a", (req, res) => res.send(fs.readFileSync(P)));
  - says: "`time.sleep`"
    files:
      app.py: |
        import time
        from fastapi import FastAPI
        app = FastAPI()
        @app.get("/a")
        async def wait():
            time.sleep(1)
silent:
  - edit: {'"/a"': '"/setup-database"'}
  - why: It is read once.
    edit: {"res.send(fs.readFileSync(P)));": "{\n  if (!Page.one) Page.one = new Page();\n});\nclass Page {\n  constructor() { this.text = fs.readFileSync(P); }\n}"}
  - edit: {readFileSync: createReadStream}
  - like: 1
    edit: {"async ": ""}
