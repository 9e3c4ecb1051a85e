title: Users' text runs as a page
severity: medium
harm: wrong
rank: 24
applies_to: [application]
message: The `{subject}` that users write through `{detail}` is shown to others as raw HTML, with nothing to clean it.
fires_when: What users write is shown to others as raw HTML, with nothing to clean it.
reason: One user can plant a script that then runs as whoever reads it, an administrator too.
fix: Show it as text, or pass it through a sanitiser such as DOMPurify or nh3.
names:
  sanitisers: "*purify* *sanitiz* *sanitis* xss* bleach* *bleach nh3 insane"
  texts: "*description content *content body bio about *comment message text *html notes"
  templates: "*.html *.hbs *.handlebars *.jinja *.jinja2"
  unescaped: ['.{}|safe', '.{}}}}}}}']  # without spaces: Jinja's and Django's, and Handlebars'
fires:
  - says: The `description` that users write through `POST /jobs`
    files:
      server.js: |
        const express = require("express");
        const mongoose = require("mongoose");
        const Job = mongoose.model("Job", new mongoose.Schema({ description: String }));
        const app = express();
        app.post("/jobs", async (req, res) => {
          res.json(await Job.create({ description: req.body.description }));
        });
        app.listen(3000);
      src/main.jsx: |
        function Advert({ job }) {
          return <div dangerouslySetInnerHTML={{ __html: job.description }} />;
        }
        createRoot(root).render(<Advert />);
  - says: The `description`
    edit: {"job.description }}": "'Jobs' }}"}
    files: {views/job.html: "<p>{{ job.description | safe }}</p>"}
silent:
  - why: It is cleaned.
    edit: {"function Advert": "import clean from 'dompurify';\nfunction Advert"}
  - why: Only its administrators write it.
    edit: {'"/jobs"': '"/admin/jobs"'}
