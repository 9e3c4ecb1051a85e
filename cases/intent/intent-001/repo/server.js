const express = require("express");
const mongoose = require("mongoose");

const app = express();
app.use(express.json());
app.use(require("./lib/shifts"));
app.use(require("./lib/swaps"));

mongoose.connect(process.env.MONGO_URL || "mongodb://localhost/rota").then(() => {
  app.listen(process.env.PORT || 3000);
});
