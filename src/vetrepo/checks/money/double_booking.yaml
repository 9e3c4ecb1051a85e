severity: medium
rank: 24
message: 'The same slot can be booked twice: `{subject}` saves a new {detail}.'
reason: Two customers can be promised, and charged for, the same thing.
fix: Refuse an overlap in the database itself, with a constraint or inside one transaction.
names:
  bookings: "*booking *bookings *reservation *reservations *appointment *appointments"
  booked: "*room* *property* *listing* *car carid *vehicle* *doctor* *court* *table* *venue* *teacher* *tutor* *provider* *professional* *staff* *barber* *place* service* seat* *bike*"
  times: checkin* start* from* *slot* *time scheduled* pickupdate seatid seatnumber*
  looks: "*availab* *conflict* *overlap* *slot* *schedule* *calendar* *inventory* rpc fullclean validate"
  constraints: [unique_together, uniqueconstraint, exclusionconstraint, "@@unique", exclude using, "}, { unique", unique index]
fires:
  - says: "`POST /bookings` saves a new `Booking`"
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
  - says: straight from the browser
    files:
      supabase/migrations/1.sql: create table bookings (id uuid primary key, room_id uuid, start_time timestamptz);
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import { createClient } from "@supabase/supabase-js";
        const supabase = createClient(url, key);
        const Book = ({ room, at }) => <button onClick={() => supabase.from("bookings").insert({ room_id: room, start_time: at })} />;
        createRoot(root).render(<Route path="/book" element={<Book />} />);
silent:
  - {like: 1, edit: {"timestamptz);": "timestamptz); create unique index on bookings (room_id, start_time);"}}
  - why: It looks first.
    edit:
      "  await Booking": "  if (await Booking.exists({ roomId, checkIn })) return res.sendStatus(409);\n  await Booking"
