title: Uploaded pages run as the site's own
severity: medium
harm: wrong
rank: 26
message: '`{subject}` takes a file of any kind, and the site serves it, so an uploaded page can run scripts as whoever opens it.'
reason: One link to such a file can take over a user's or an administrator's session.
fix: Take only the kinds of file that are needed, and serve them from another address.
applies_to: [application]
names:
  folders: "*upload*"
  checks: "*allowed* mimetype contenttype endswith png jpg jpeg pdf .png .jpg .pdf image/* thumbnail resize sharp imghdr fileallowed validateonsubmit"
fires:
  - says: POST /photo
    files:
      app.js: |
        const express = require("express");
        const multer = require("multer");
        const app = express();
        const storage = multer.diskStorage({ destination: "uploads", filename: (req, file, done) => done(null, file.originalname) });
        const upload = multer({ storage });
        app.use("/uploads", express.static("uploads"));
        app.post("/photo", upload.single("photo"), (req, res) => res.json(req.file.path));
        app.listen(3000);
  - files:
      app.py: |
        import os
        from flask import Flask, request
        from werkzeug.utils import secure_filename
        app = Flask(__name__)
        @app.post("/photo")
        def photo():
            file = request.files["photo"]
            file.save(os.path.join("static/uploads", secure_filename(file.filename)))
            return "saved"
silent:
  - edit: {"{ storage }": "{ storage, fileFilter: onlyPictures }"}
  - edit: {'express.static("uploads")': 'express.static("public")'}
  - {like: 1, edit: {"    file.save": "    if not allowed_file(file.filename):\n        return \"no\", 400\n    file.save"}}
  - {like: 1, edit: {static/uploads: private}}
