const router = require("express").Router();
const { Shift, Swap } = require("./models");

router.post("/swaps", async (req, res) => {
  res.status(201).json(await Swap.create({ give: req.body.give, take: req.body.take }));
});

router.post("/swaps/:id/approve", async (req, res) => {
  const swap = await Swap.findOneAndUpdate({ _id: req.params.id, approved: false }, { approved: true });
  if (!swap) return res.sendStatus(404);
  const give = await Shift.findById(swap.give);
  const take = await Shift.findById(swap.take);
  [give.staff, take.staff] = [take.staff, give.staff];
  await give.save();
  await take.save();
  res.sendStatus(204);
});

module.exports = router;
