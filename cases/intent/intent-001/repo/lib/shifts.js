const router = require("express").Router();
const { toCalendar } = require("./calendar");
const { hoursOf } = require("./hours");
const { Shift } = require("./models");

router.get("/shifts", async (req, res) => {
  const shifts = await Shift.find({ week: String(req.query.week) }).lean();
  res.json(shifts.map((shift) => ({ ...shift, hours: hoursOf(shift) })));
});

router.get("/calendar/:staff", async (req, res) => {
  res.type("text/calendar").send(toCalendar(await Shift.find({ staff: req.params.staff })));
});

module.exports = router;
