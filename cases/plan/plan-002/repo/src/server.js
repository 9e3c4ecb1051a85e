const express = require("express");
const config = require("./config");
const { pool, prepare } = require("./db");
const { bakeDay } = require("./schedule");

const app = express();
app.use(express.json());

app.post("/orders", async (req, res, next) => {
  const { cafe, loaf, quantity, sliced = false } = req.body;
  if (!cafe || !loaf || !Number.isInteger(quantity) || quantity < 1) {
    return res.status(400).json({ error: "An order needs a cafe, a loaf and a quantity." });
  }
  try {
    const day = bakeDay(new Date());
    const values = [cafe, loaf, quantity, sliced, day];
    await pool.query("INSERT INTO orders (cafe, loaf, quantity, sliced, bake_on) VALUES ($1, $2, $3, $4, $5)", values);
    console.log("order from " + cafe);
    res.status(201).json({ bakeOn: day });
  } catch (error) {
    next(error);
  }
});

app.get("/bake-list/:day", async (req, res, next) => {
  try {
    const sql = "SELECT loaf, SUM(quantity) AS quantity FROM orders WHERE bake_on = $1 GROUP BY loaf";
    res.json((await pool.query(sql, [req.params.day])).rows);
  } catch (error) {
    next(error);
  }
});

app.use((error, req, res, next) => {
  console.log("oops", error.message);
  res.sendStatus(500);
});

prepare().then(() => app.listen(config.port, () => console.log("up")));
