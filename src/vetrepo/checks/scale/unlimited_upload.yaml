severity: low
is_finding: false
message: In {within}, uploads are accepted with no size limit.
reason: One large request can exhaust memory or disk.
fix: Set a maximum size.
lacks:
  of: server
  needed_with: {calls: "flask.request.files*.save flask.request.files*.read multer fastapi.UploadFile().read"}
  unless: {words: content_length content-length filesize file_size max_upload maxupload max_body max_size maxsize}
fires:
  - files:
      server.js: |
        const multer = require("multer");
        const app = require("express")();
        app.post("/photos", multer({ dest: "photos" }).single("photo"), (req, res) => res.end());
silent:
  - edit: {"{ dest": "{ limits: { fileSize: 1e6 }, dest"}
