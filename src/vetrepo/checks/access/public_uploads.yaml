title: Uploaded documents are public
severity: medium
rank: 21
message: Users upload a `{subject}`, and the folder of uploads is served to anyone who has or guesses a file's address.
reason: Such documents hold personal data, and an address leaks through logs, mail and browser history.
fix: Serve them through a route that checks who is asking.
names:
  private: "resume* cv cvfile *passport* *prescription* *idcard* *idproof* *kyc* *aadha* *license* *licence* *medical* *payslip* *contract*"
  folders: "*upload*"
fires:
  - says: "`resume`"
    files:
      app.js: |
        const express = require("express");
        const upload = require("multer")({ dest: "uploads" });
        const app = express();
        app.use("/uploads", express.static("uploads"));
        app.post("/apply", upload.single("resume"), (req, res) => res.end());
        app.listen(3000);
silent:
  - edit: {resume: avatar}
  - edit: {'"/uploads", ': '"/uploads", requireOwner, '}
