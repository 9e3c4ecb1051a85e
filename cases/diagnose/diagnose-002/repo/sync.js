const fs = require("fs");
const Database = require("better-sqlite3");

const MARGIN = 1.35;
const LOCK = "/tmp/price-sync.lock";

const db = new Database("history.db");
db.exec("CREATE TABLE IF NOT EXISTS prices (sku TEXT, name TEXT, price REAL, sent_at TEXT)");

function readPriceList(path) {
  const lines = fs.readFileSync(path, "utf8").trim().split("\n").slice(1);
  return lines.map((line) => {
    const [sku, name, cost] = line.split(",");
    return { sku, name, cost: parseInt(cost, 10) };
  });
}

function shopPrice(cost) {
  return Math.round(cost * MARGIN * 100) / 100;
}

async function pushPrice(sku, price) {
  while (true) {
    const response = await fetch(`${process.env.STORE_URL}/api/products/${sku}`, {
      method: "PATCH",
      headers: {
        Authorization: `Bearer ${process.env.STORE_TOKEN}`,
        "Content-Type": "application/json",
      },
      body: JSON.stringify({ price }),
    });
    if (response.ok) {
      return;
    }
    console.log(`${sku}: ${response.status}, trying again`);
  }
}

function recordPrice(item, price) {
  db.exec(`INSERT INTO prices VALUES ('${item.sku}', '${item.name}', ${price}, datetime('now'))`);
}

async function main() {
  if (fs.existsSync(LOCK)) {
    console.log("Already running.");
    return;
  }
  fs.writeFileSync(LOCK, String(process.pid));

  const items = readPriceList(process.argv[2]);
  items.forEach(async (item) => {
    const price = shopPrice(item.cost);
    await pushPrice(item.sku, price);
    try {
      recordPrice(item, price);
    } catch (error) {}
  });

  fs.unlinkSync(LOCK);
  console.log(`Updated ${items.length} prices.`);
}

main();
