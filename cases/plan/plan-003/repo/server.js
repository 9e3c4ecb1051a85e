const { randomUUID } = require("crypto");
const express = require("express");
const Jimp = require("jimp");
const items = require("./items");

const app = express();
app.use("/photos", express.static("photos"));

app.get("/items", (req, res) => {
  res.json(items.search(String(req.query.q ?? "")));
});

app.post("/items", express.raw({ type: "image/*", limit: "15mb" }), async (req, res, next) => {
  try {
    const id = randomUUID();
    const photo = await Jimp.read(req.body);
    await photo.scaleToFit(800, 800).writeAsync(`photos/${id}.jpg`);
    items.add({ id, description: String(req.query.description ?? ""), found: new Date() });
    res.status(201).json({ id });
  } catch (error) {
    next(error);
  }
});

app.listen(3000);
