severity: medium
rank: 24
message: 'The same slot can be booked twice: `{subject}` saves a `{detail}` without looking for one that overlaps.'
reason: Two customers can be promised, and charged for, the same thing.
fix: Refuse an overlap in the database itself, with a constraint or inside one transaction.
names:
  bookings: "*booking *bookings *reservation *reservations *appointment *appointments"
  booked: "*room* *property* *listing* *car carid *vehicle* *doctor* *court* *table* *venue* *teacher* *tutor* *provider* *professional* *staff* *barber* *place*"
  times: checkin* start* from* *slot* *time scheduled* pickupdate
  looks: "*availab* *conflict* *overlap* *slot* *schedule* *calendar* *inventory* rpc fullclean validate"
  constraints: [unique_together, uniqueconstraint, exclusionconstraint, "@@unique", exclude using, "}, { unique", unique index]
fires:
  - says: "`POST /bookings` saves a `Booking`"
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const Booking = mongoose.model("Booking", new mongoose.Schema({ roomId: String, checkIn: Date }));
        app.post("/bookings", async (req, res) => {
          const { roomId, checkIn } = req.body;
          await Booking.create({ roomId, checkIn: new Date(checkIn) });
          res.end();
        });
        app.listen(3000);
silent:
  - why: It looks first.
    edit:
      "  await Booking": "  if (await Booking.exists({ roomId, checkIn })) return res.sendStatus(409);\n  await Booking"
