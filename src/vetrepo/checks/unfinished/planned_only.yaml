title: Much of it exists only as tables
severity: medium
harm: hollow
rank: 27
applies_to: [application]
message: 'Much of the product was planned and not built: no code reads or writes {detail} tables, such as {subject}.'
reason: The data model suggests features that a buyer would have to pay to have written.
fix: Value it by the features that exist, and build or drop the others.
fires:
  - says: 3 of its 6
    files:
      app.js: |
        const express = require("express");
        const { Pool } = require("pg");
        const [app, pool] = [express(), new Pool()];
        app.get("/", async (req, res) => res.json(await pool.query("select * from users, hotels, rooms")));
        app.listen(3000);
      schema.sql: |
        create table users (id int);
        create table hotels (id int);
        create table rooms (id int);
        create table bookings (id int);
        create table invoices (id int);
        create table reviews (id int);
silent:
  - edit: {"hotels, rooms": "hotels, rooms, bookings"}
