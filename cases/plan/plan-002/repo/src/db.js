const { Pool } = require("pg");
const config = require("./config");

const pool = new Pool(config.database);

async function prepare() {
  await pool.query(`CREATE TABLE IF NOT EXISTS orders (
    id SERIAL PRIMARY KEY, cafe TEXT NOT NULL, loaf TEXT NOT NULL, quantity INTEGER NOT NULL, bake_on DATE NOT NULL
  )`);
  await pool.query("ALTER TABLE orders ADD COLUMN IF NOT EXISTS sliced BOOLEAN DEFAULT false");
}

module.exports = { pool, prepare };
