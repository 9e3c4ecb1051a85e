severity: low
applies_to: [application]
is_finding: false
message: In {within}, each request loads the whole `{subject}` table into memory, then filters it in code.
reason: It is a full scan, which slows down linearly with the data.
fix: Filter in the database, with an index.
fires:
  - says: whole `User` table
    files:
      shop/models.py: |
        from django.db import models
        class User(models.Model):
            name = models.TextField()
      shop/urls.py: |
        from django.core.paginator import Paginator
        from django.urls import path
        from shop.models import User
        def listing(request):
            users = User.objects.all()
            return [user for user in users if user.name]
        urlpatterns = [path("users", listing)]
      shop/settings.py: ROOT_URLCONF = "shop.urls"
silent:
  - why: The conditions are added one by one.
    files:
      server.js: |
        const mongoose = require("mongoose");
        const app = require("express")();
        const Room = mongoose.model("Room", new mongoose.Schema({ city: String }));
        app.get("/rooms", async (req, res) => {
          const wanted = {};
          wanted.city = req.query.city;
          const rooms = await Room.find(wanted);
          res.json(rooms.filter((room) => room.isFree));
        });
  - edit: {all(): filter(is_active=True)}
  - why: The condition is in an earlier call of the chain.
    files:
      server.js: |
        const mongoose = require("mongoose");
        const app = require("express")();
        const Room = mongoose.model("Room", new mongoose.Schema({ city: String }));
        app.get("/rooms", async (req, res) => {
          const rooms = await Room.find({ city: req.query.city }).sort({ city: 1 }).lean();
          res.json(rooms.filter((room) => room.isFree));
        });
  - why: A queryset is lazy, and only one page of it is loaded.
    edit: {"    return [": "    users = Paginator(users, 50).get_page(1)\n    return ["}
  - edit: {"    return [": "    if request.GET:\n        users = users.filter(name='a')\n    return ["}
  - edit: {in users if: "in users[:50] if"}
