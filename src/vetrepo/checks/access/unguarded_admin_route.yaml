title: Administration is open to others
severity: high
# `detail` is who: anyone, any signed-in user
message: '`{subject}` is meant for administrators, yet {detail} can use it.'
reason: Anyone who finds the address can use it.
fix: Require an administrator's credentials, or remove it.
rank: 20
in_java_and_go: true
fires:
  - says: '`GET /admin/members`'
    files:
      app.py: |
        from flask import Flask, request
        app = Flask(__name__)
        from flask_login import login_required
        MEMBERS = []
        @app.get("/admin/members")
        def handle():
            return {"members": MEMBERS}
  - says: any signed-in user
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const Member = mongoose.model("Member", new mongoose.Schema({ name: String }));
        const signedIn = require("passport").authenticate("jwt");
        app.post("/signup", (req, res) => res.end());
        app.get("/admin/members", signedIn, require("express-validator").query("kind").isIn(["user"]), async (req, res) => res.json(await Member.find()));
        app.listen(3000);
  - says: any signed-in user
    files:
      src/main.ts: |
        import { Controller, Get, Module, UseGuards } from "@nestjs/common";
        import { NestFactory } from "@nestjs/core";
        import { AuthGuard } from "@nestjs/passport";
        import { Roles, RolesGuard } from "./roles";
        @Controller("users")
        class Users {
          @Get()
          @UseGuards(AuthGuard("jwt"))
          @Roles("admin")
          list() {}
        }
        @Module({ controllers: [Users] })
        class App {}
        NestFactory.create(App);
      src/roles.ts: |
        import { SetMetadata } from "@nestjs/common";
        import { Reflector } from "@nestjs/core";
        export const Roles = (...roles) => SetMetadata("roles", roles);
        export class RolesGuard {
          constructor(private reflector: Reflector) {}
        }
  - says: "`POST /test/orders`"
    files:
      app.js: |
        const app = require("express")(), mongoose = require("mongoose");
        const Order = mongoose.model("Order", new mongoose.Schema({ total: Number }));
        app.post("/test/orders", async (req, res) => res.json(await Order.create({ total: 400 })));
        app.listen(3000);
  - says: any signed-in user
    files:
      app.py: |
        import sqlite3
        from flask import Blueprint, Flask
        from flask_login import login_required
        app, admin_pages, db = Flask(__name__), Blueprint("admin", __name__), sqlite3.connect("shop.db")
        @app.post("/register")
        def register():
            return "Welcome"
        @admin_pages.get("/admin/orders")
        @login_required
        def orders():
            return db.execute("select * from orders").fetchall()
        app.register_blueprint(admin_pages)
silent:
  - {like: 2, edit: {'AuthGuard("jwt"))': 'AuthGuard("jwt"), RolesGuard)'}}
  - like: 1
    edit: {"signedIn, require": "signedIn, requireAdmin, require"}
  - edit:
      def handle: "@login_required\ndef handle"
  - edit:
      /admin/members: /admin/login
