title: Users can reach each other's data
severity: high
# `detail` is a deed: delete anyone's files
message: 'Any signed-in user can {detail}: `{subject}` never checks who owns the record.'
also: "{detail} (`{subject}`)"
reason: With no ownership check, one account is enough to spy on or harm every customer.
fix: Look the record up by its owner as well as its id.
rank: 12
applies_to: [application]
in_java_and_go: true
fires:
  - says: '`DELETE /books/{id}`'
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const Book = mongoose.model("Book", new mongoose.Schema({ title: String, owner: String, stock: Number }));
        const jwt = require("jsonwebtoken");
        function requireAuth(req, res, next) {
          req.user = jwt.verify(req.headers.authorization, process.env.KEY);
          if (!req.user) return res.sendStatus(401);
          next();
        }
        app.delete("/books/:id", requireAuth, async (req, res) => {
          await Book.deleteOne({ _id: req.params.id });
          res.end();
        });
        app.listen(3000);
  - says: delete anyone's `orders` records
    files:
      app.py: |
        import sqlite3
        from flask import Flask, redirect, session
        app, db = Flask(__name__), sqlite3.connect("shop.db")
        db.execute("create table orders (id int, user_id int)")
        @app.post("/cancel/<int:order_id>")
        def cancel(order_id):
            if "user_id" not in session:
                return redirect("/login")
            db.execute("delete from orders where id = ?", (order_id,))
  - says: delete any `Book` record, with no role needed
    edit:
      'owner: String, ': 'price: Number, '
      app.listen: "app.post(\"/register\", (req, res) => res.end());\napp.listen"
  - says: add `Book` records in anyone's name
    edit:
      app.delete("/books/:id": app.post("/books"
      'deleteOne({ _id: req.params.id })': 'create({ title: req.body.title, owner: req.body.userId })'
  - says: delete anyone's `Note` records
    files:
      app.py: |
        from fastapi import Depends, FastAPI
        from fastapi.security import OAuth2PasswordBearer
        from sqlalchemy import Column, Integer
        from sqlalchemy.orm import Session
        app = FastAPI()
        class Note(Base):
            __tablename__ = "notes"
            user_id = Column(Integer)
        @app.delete("/notes/{id}", dependencies=[Depends(OAuth2PasswordBearer("login"))])
        def drop(id: int, db: Session = Depends(connect)):
            db.query(Note).filter(Note.id == id).delete()
  - says: change anyone's `Profile`
    files:
      urls.py: |
        from django import forms
        from django.contrib.auth.decorators import login_required
        from django.db import models
        from django.shortcuts import get_object_or_404
        from django.urls import path
        class Profile(models.Model):
            user = models.ForeignKey("auth.User", models.CASCADE)
        class ProfileForm(forms.ModelForm):
            class Meta:
                model = Profile
                fields = ["phone"]
        @login_required
        def edit(request, pk):
            form = ProfileForm(request.POST, instance=get_object_or_404(Profile, id=pk))
            form.save()
        urlpatterns = [path("profile/<int:pk>", edit)]
  - says: read everyone's `User`
    files:
      app.js: |
        const express = require("express");
        const passport = require("passport");
        const mongoose = require("mongoose");
        const User = mongoose.model("User", new mongoose.Schema({ name: String, email: String }));
        const app = express();
        app.post("/register", async (req, res) => res.json(await User.create({ email: req.body.email })));
        app.get("/users", passport.authenticate("jwt"), async (req, res) => res.json(await User.find().select("name email")));
        app.listen(3000);
  - says: delete anyone's `User` records
    files:
      package.json: '{"private": true, "dependencies": {"next": "14", "@prisma/client": "5"}}'
      prisma/schema.prisma: "model User {\n id Int @id\n email String\n}"
      middleware.ts: export { default } from "next-auth/middleware";
      app/actions.ts: |
        "use server";
        import { PrismaClient } from "@prisma/client";
        import { logged } from "./logging";
        const prisma = new PrismaClient();
        export const leave = logged(async ({ email }) => {
          const found = await prisma.user.findFirst({ where: { email } });
          await prisma.user.delete({ where: { id: found.id } });
        });
      app/logging.ts: |
        export const logged = (action) => async (...given) => {
          console.log(given);
          return action(...given);
        };
      app/page.tsx: |
        "use client";
        import { leave } from "./actions";
        export default function Page({ email }) {
          return <button onClick={() => leave({ email })}>Leave</button>;
        }
  - says: "delete anyone's `Note` records: `drop`"
    files:
      package.json: '{"private": true, "dependencies": {"next": "14", "@prisma/client": "5", "@trpc/server": "11"}}'
      prisma/schema.prisma: "model Note {\n id Int @id\n userId Int\n}"
      app/page.tsx: import "./notes";
      app/notes.ts: |
        import { PrismaClient } from "@prisma/client";
        import { initTRPC, TRPCError } from "@trpc/server";
        const prisma = new PrismaClient(), t = initTRPC.create();
        const signedIn = t.procedure.use(({ ctx, next }) => {
          if (!ctx.session) throw new TRPCError({ code: "UNAUTHORIZED" });
          return next();
        });
        export const notes = t.router({
          drop: signedIn.mutation(async ({ ctx, input }) => {
            await prisma.note.delete({ where: { id: input.id } });
          }),
        });
  - says: change anyone's `Product` records
    files:
      app.js: |
        const express = require("express");
        const mongoose = require("mongoose");
        const Product = mongoose.model("Product", new mongoose.Schema({ name: String, owner: String }));
        const app = express();
        const only = (role) => (req, res, next) => (req.user && req.user.role === role ? next() : res.sendStatus(403));
        app.post("/products", only("seller"), async (req, res) => {
          res.json(await Product.create({ name: req.body.name, owner: req.user.id }));
        });
        app.put("/products/:id", only("seller"), async (req, res) => {
          res.json(await Product.findByIdAndUpdate(req.params.id, { name: req.body.name }));
        });
        app.listen(3000);
  - says: delete anyone's `Book`
    why: A test of the role that decides nothing is no guard.
    edit: {'  await Book': "  if (req.user.role !== \"admin\") {}\n  await Book"}
  - says: delete anyone's `Book`
    why: Everyone has this role.
    edit: {'requireAuth, async': 'requireAuth, hasRole("ROLE_USER"), async'}
  - says: "delete anyone's `Card` records: `DELETE /api/boards/{boardId}/cards/{cardId}`"
    files:
      package.json: '{"private": true, "dependencies": {"next": "14", "@prisma/client": "5"}}'
      prisma/schema.prisma: |
        model Board {
          id Int @id
          userId Int
        }
        model Card {
          id Int @id
          boardId Int
          board Board @relation(fields: [boardId], references: [id])
        }
      app/api/boards/[boardId]/cards/[cardId]/route.ts: |
        import { PrismaClient } from "@prisma/client";
        import { getServerSession } from "next-auth";
        const prisma = new PrismaClient();
        type Ids = { boardId: string; cardId: string };
        export async function DELETE(request: Request, context: { params: Ids }) {
          const session = await getServerSession();
          if (!session) return new Response(null, { status: 401 });
          const board = await prisma.board.findFirst({ where: { id: context.params.boardId, userId: session.user.id } });
          if (!board) return new Response(null, { status: 404 });
          await prisma.card.deleteMany({ where: { id: context.params.cardId } });
        }
  - says: add `Reply` records in anyone's name
    files:
      urls.py: |
        from django.db import models
        from rest_framework import permissions, routers, serializers, viewsets
        class Reply(models.Model):
            user = models.ForeignKey("auth.User", models.CASCADE)
            text = models.TextField()
        class ReplySerializer(serializers.ModelSerializer):
            class Meta:
                model = Reply
                fields = ["text", "user"]
        class Replies(viewsets.ModelViewSet):
            permission_classes = [permissions.IsAuthenticated, IsOwner]
            queryset = Reply.objects.all()
            serializer_class = ReplySerializer
        router = routers.DefaultRouter()
        router.register("replies", Replies)
        urlpatterns = router.urls
  - says: add `Reply`
    why: A view's own permissions take the place of the default ones.
    like: 13
    files:
      settings.py: 'REST_FRAMEWORK = {"DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAdminUser"]}'
  - says: delete anyone's `Book`
    why: The table of users is not the caller.
    edit:
      'const jwt': "const usersTable = mongoose.model(\"Member\", new mongoose.Schema({ name: String }));\nconst jwt"
      '  await Book': "  await usersTable.find();\n  await Book"
  - says: "change anyone's `Book` records: `POST /edit/{id}`"
    edit:
      'app.delete("/books/:id"': 'app.post("/edit/:id"'
      'await Book.deleteOne({ _id: req.params.id });': "const book = await Book.findById(req.params.id);\n  await Book.insertMany([copyOf(book)]);"
silent:
  - why: It goes by a one-time code.
    edit: {'  await Book': "  await confirm(req.body.otp);\n  await Book"}
  - why: The view narrows its rows to the caller's.
    like: 13
    edit:
      '["text", "user"]': '["text"]'
      ", IsOwner": ""
      "    serializer_class": "    def get_queryset(self): return self.request.user.replies.all()\n    serializer_class"
  - {why: The card must be on that board., like: 12, edit: {"id: context.params.cardId": "id: context.params.cardId, boardId: board.id"}}
  - {why: The client cannot name the author., like: 13, edit: {'["text", "user"]': '["text"]'}}
  - why: A count shows nobody's record.
    edit: {'app.delete("/books/:id"': 'app.put("/books/:id"', deleteOne: countDocuments}
  - why: It only adds to another table.
    edit:
      app.delete: "const Loan = mongoose.model(\"Loan\", new mongoose.Schema({ book: String }));\napp.put"
      'await Book.deleteOne({ _id: req.params.id });': 'await Loan.create({ book: await Book.findById(req.params.id) });'
  - {why: It is the caller's own., like: 8, edit: {"id: input.id": "id: input.id, userId: ctx.session.user.id"}}
  - {why: An administrator may change them all., like: 9, edit: {'"seller"': '"admin"'}}
  - why: The service is told whose they are, and narrows a query that another function began.
    files:
      app.js: |
        const express = require("express"), passport = require("passport"), mongoose = require("mongoose");
        const Order = mongoose.model("Order", new mongoose.Schema({ user: String, total: Number }));
        const app = express();
        function search(shop, narrow) {
          return narrow(Order.find({ shop }));
        }
        function ordersOf(user, shop) {
          return search(shop, (query) => query.where({ user }));
        }
        app.get("/orders", passport.authenticate("jwt"), async (req, res) => res.json(await ordersOf(req.user.id, req.query.shopId)));
        app.listen(3000);
  - why: All share one password, and there are no users.
    files:
      app.py: |
        import sqlite3
        from flask import Flask, request, session
        from flask_login import login_required
        app, db = Flask(__name__), sqlite3.connect("shop.db")
        db.execute("create table customers (id int, address text)")
        @app.post("/login")
        def log_in():
            attempt = request.form.get("password")
            session["in"] = attempt == "seaside99"
        @app.post("/customers/delete/<int:number>")
        @login_required
        def drop(number):
            db.execute("delete from customers where id = ?", (number,))
  - {like: 5, edit: {"id=pk": "id=pk, user=request.user"}}
  - {like: 6, edit: {name email: name}, why: It shows only names.}
  - like: 1
    edit: {'id = ?", (order_id,)': 'id = ? and user_id = ?", (order_id, session["user_id"])'}
  - edit:
      req.params.id }: 'req.params.id, owner: req.user.id }'
  - why: Nobody owns a book.
    edit:
      'owner: String, ': ''
  - edit:
      '  await Book': "  if (req.user.role !== \"admin\") return res.sendStatus(403);\n  await Book"
  - edit:
      '  await Book': "  const book = await Book.findById(req.params.id);\n  if (book.owner !== req.user.id) return res.sendStatus(403);\n\
        \  await Book"
  - why: It changes what is the caller's own.
    edit:
      'await Book.deleteOne({ _id: req.params.id });': "const book = await Book.findById(req.params.id);\n  await req.user.unfavourite(book);"
  - why: Only those who were given an account can sign in.
    edit: {'owner: String, ': 'price: Number, '}
  - edit:
      req.params.id }: 'req.params.id, owner: req.id }'
  - why: Its guard looks the record up.
    files:
      package.json: '{"dependencies": {"@nestjs/common": "10", "@nestjs/core": "10", "@prisma/client": "5"}}'
      prisma/schema.prisma: "model Event {\n  id Int @id\n  ownerId Int\n}\n"
      src/events.controller.ts: |
        import { Controller, Delete, Param, UseGuards } from "@nestjs/common";
        import { AuthGuard } from "@nestjs/passport";
        import { PrismaClient } from "@prisma/client";
        const prisma = new PrismaClient();
        export class HostGuard {
          async canActivate(context) {
            const request = context.switchToHttp().getRequest();
            return hosts(request.user, request.params.id);
          }
        }
        @Controller("events")
        export class Events {
          @UseGuards(AuthGuard("jwt"), HostGuard)
          @Delete(":id")
          drop(@Param("id") id: number) { return prisma.event.delete({ where: { id } }); }
        }
names:
  owners: >-
    user userid owner ownerid author authorid customer customerid client clientid tenant tenantid account accountid org* creator
    creatorid createdby createdbyid
  not_by_owner: "*admin* *hook* *verif* purchase buy"  # buying changes the seller's stock
  shared: "*post *posts *article* *comment* *review* *product* *listing* *profile* *event *events *course* *tweet* *follow* *like*"  # others may read them
  edits: delete* remove* edit* update*
