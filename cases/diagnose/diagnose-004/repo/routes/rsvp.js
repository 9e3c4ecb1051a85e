const router = require("express").Router();
const invitations = require("../invitations.json");
const { sendConfirmation } = require("../mail");
const store = require("../store");

router.post("/:code", async (req, res) => {
  const invitation = invitations[req.params.code.toUpperCase()];
  if (!invitation) {
    return res.status(404).json({ error: "We do not know that code." });
  }
  const reply = { name: invitation.name, seats: req.body.seats, meal: req.body.meal, email: req.body.email };
  store.save(req.params.code.toUpperCase(), reply);
  await sendConfirmation(reply);
  res.json({ message: "Thank you! A confirmation is on its way." });
});

module.exports = router;
