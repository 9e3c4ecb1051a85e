const express = require("express");
const rsvp = require("./routes/rsvp");

const app = express();
app.use(express.json());
app.use("/rsvp", rsvp);

app.listen(3000);
