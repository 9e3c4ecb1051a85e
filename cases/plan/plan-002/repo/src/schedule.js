const { cutOffHour } = require("./config");

function bakeDay(now) {
  const day = new Date(now);
  day.setUTCDate(day.getUTCDate() + (now.getUTCHours() < cutOffHour ? 1 : 2));
  return day.toISOString().slice(0, 10);
}

module.exports = { bakeDay };
