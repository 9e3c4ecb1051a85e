import express from "express";
import { isEnabled, setFlag } from "./flags";

const app = express();
app.use(express.json());

app.get("/flags/:name", (req, res) => {
  res.json({ enabled: isEnabled(req.params.name, String(req.query.user)) });
});

app.put("/flags/:name", (req, res) => {
  const { percent } = req.body;
  if (typeof percent !== "number" || percent < 0 || percent > 100) {
    return res.status(400).json({ error: "percent must be from 0 to 100" });
  }
  setFlag(req.params.name, percent);
  res.sendStatus(204);
});

app.listen(4000);
