title: Users can make themselves administrators
severity: critical
rank: 8
# `detail` is the field, without ticks: role
message: 'A user can make themselves an administrator: `{subject}` stores whatever `{detail}` the request gives.'
reason: Every check of roles elsewhere counts for nothing, since callers choose their own.
fix: Set the role on the server, and let only an administrator change it.
names:
  roles: role roles userrole usertype
  kinds: accounttype type  # where one is compared with an administrator's
  accounts: "*user *users *profile *profiles account accounts *usuario *usuarios userrole userroles"
  flags: isadmin admin isstaff issuperuser
  signs_up: "*regist* *signup* createuser"
  lists: enum nativeenum literal isin isenum oneof valid choicefield
in_java_and_go: true
fires:
  - says: "`POST /register` stores whatever `role`"
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const User = mongoose.model("User", new mongoose.Schema({ email: String, password: String, role: String }));
        const ROLES = ["member", "admin"];
        app.post("/register", async (req, res) => {
          const { email, role } = req.body;
          await User.create({ email, role });
          res.end();
        });
        app.listen(3000);
  - says: "`is_admin`"
    files:
      app.py: |
        from fastapi import FastAPI
        from pydantic import BaseModel
        from sqlmodel import Field, Session, SQLModel
        app = FastAPI()
        class User(SQLModel, table=True):
            email: str = Field(primary_key=True)
            is_admin: bool = False
        class NewUser(BaseModel):
            email: str
            is_admin: bool
        @app.post("/signup")
        def sign_up(given: NewUser):
            Session().add(User(**given.model_dump()))
  - says: "`is_staff`"
    files:
      urls.py: |
        from django.db import models
        from django.urls import path
        from rest_framework import generics, serializers
        class User(models.Model):
            is_staff = models.BooleanField()
        class NewUser(serializers.ModelSerializer):
            class Meta:
                model = User
                fields = "__all__"
        class Register(generics.CreateAPIView):
            serializer_class = NewUser
        urlpatterns = [path("register/", Register.as_view())]
  - why: That the reply names the role does not keep it out.
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const User = mongoose.model("User", new mongoose.Schema({ email: String, role: { type: String, enum: ["member", "admin"] } }));
        app.post("/register", async (req, res) => {
          const user = await User.create(req.body);
          res.json({ role: user.role });
        });
        app.listen(3000);
  - like: 3
    edit: {"create(req.body)": "findOneAndUpdate({ _id: req.user.id }, req.body.profile)"}
  - says: "`PUT /me` stores whatever `is_staff`"
    files:
      urls.py: |
        from django.contrib.auth import get_user_model
        from django.contrib.auth.models import AbstractUser
        from django.db import models
        from django.urls import path
        from rest_framework import serializers
        from rest_framework.views import APIView
        class User(AbstractUser):
            phone = models.TextField()
        class UserSerializer(serializers.ModelSerializer):
            class Meta:
                model = get_user_model()
                fields = ["phone", "is_staff"]
        class Me(APIView):
            def put(self, request):
                serializer = UserSerializer(request.user, data=request.data)
                serializer.save()
        urlpatterns = [path("me", Me.as_view())]
silent:
  - why: It copies only the fields of a fixed list.
    edit:
      "const { email, role } = req.body;": "const kept = {};\n  for (const key of [\"email\"]) kept[key] = req.body[key];"
      "{ email, role }": kept
  - why: The server sets it.
    like: 3
    edit: {"create(req.body)": 'create({ ...req.body, role: "member" })'}
  - why: The project's own permission decides who may.
    like: 2
    edit:
      class Register(generics.CreateAPIView): |-
        class IsHR(BasePermission):
            def has_permission(self, request, view):
                return request.user.team == "hr"
        class Register(generics.CreateAPIView)
      "    serializer_class": "    permission_classes = [IsHR]\n    serializer_class"
  - like: 2
    edit: {'fields = "__all__"': 'exclude = ["is_staff"]'}
  - why: It refuses other roles.
    edit:
      "  await User": "  if (![\"member\", \"host\"].includes(role)) return res.sendStatus(400);\n  await User"
  - why: Only an administrator may call it.
    edit:
      "\"/register\", ": "\"/register\", requireAdmin, "
  - why: The schema leaves the field out.
    like: 1
    edit:
      "    is_admin: bool\n": ""
  - why: The serializer takes only the fields that it lists.
    files:
      urls.py: |
        from django.contrib.auth.models import AbstractUser
        from django.db import models
        from django.urls import path
        from rest_framework import generics, serializers
        class User(AbstractUser):
            is_staff = models.BooleanField()
        class Joining(serializers.ModelSerializer):
            class Meta:
                model = User
                fields = ["email"]
            def create(self, given):
                return User.objects.create(**given)
        class Register(generics.CreateAPIView):
            serializer_class = Joining
        urlpatterns = [path("register", Register.as_view())]
