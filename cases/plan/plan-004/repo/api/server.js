const { execFileSync } = require("child_process");
const fs = require("fs");
const express = require("express");
const { Pool } = require("pg");

const BOXES_PER_VAN = 60;
const pool = new Pool({ connectionString: process.env.DATABASE_URL });
const app = express();

app.get("/vans-needed", async (req, res) => {
  const { rows } = await pool.query("SELECT COUNT(*) AS boxes FROM orders WHERE due = CURRENT_DATE");
  res.json({ vans: Math.ceil(rows[0].boxes / BOXES_PER_VAN) });
});

app.post("/plan", async (req, res) => {
  const { rows } = await pool.query("SELECT id, address FROM orders WHERE due = CURRENT_DATE");
  fs.writeFileSync("/tmp/stops.json", JSON.stringify(rows));
  execFileSync("python3", ["../planner/plan.py"]);
  res.json(JSON.parse(fs.readFileSync("/tmp/routes.json", "utf8")));
});

app.listen(3000);
