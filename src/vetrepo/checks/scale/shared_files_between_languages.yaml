severity: medium
applies_to: [application, program]
is_finding: false
message: "Programs in different languages communicate through the shared file `{subject}`: {detail}."
reason: Nothing locks it, so two runs at once overwrite each other's data, and both programs must run on one machine.
fix: Put an API or a message queue between them, with one schema.
names:
  manifests: package.json manifest.json config.json settings.json requirements.txt openapi.json
fires:
  - says: "`server.js` and `work.py`"
    files:
      server.js: |
        const fs = require("fs");
        const app = require("express")();
        app.post("/jobs", (req, res) => fs.writeFileSync("jobs.json", "[]"));
      work.py: print(open("spool/jobs.json").read())
silent:
  - edit: {spool/jobs.json: own.json}
