const router = require("express").Router();
const store = require("../store");

router.get("/guests", (req, res) => {
  if (req.get("x-passphrase") !== process.env.ADMIN_PASSPHRASE) {
    return res.sendStatus(401);
  }
  res.json(store.all());
});

module.exports = router;
