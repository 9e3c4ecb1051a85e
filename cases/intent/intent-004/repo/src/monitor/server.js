const express = require("express");
const cron = require("node-cron");
const { notify } = require("./notify");
const { probe } = require("./probe");

exports.serve = (urls) => {
  const status = {};
  cron.schedule("* * * * *", async () => {
    for (const url of urls) {
      status[url] = await probe(url);
      if (!status[url].up) notify(url);
    }
  });
  express()
    .get("/status", (req, res) => res.json(status))
    .listen(process.env.MONITOR_PORT || 4100);
};
