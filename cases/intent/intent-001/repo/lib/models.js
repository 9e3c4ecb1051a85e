const { Schema, model } = require("mongoose");

exports.Shift = model("Shift", new Schema({ staff: String, week: String, day: String, from: Number, to: Number }));

exports.Swap = model(
  "Swap",
  new Schema({ give: Schema.Types.ObjectId, take: Schema.Types.ObjectId, approved: { type: Boolean, default: false } })
);
