import pytest

from vetrepo.application import Application, Part
from vetrepo.use.operations.endpoint import Endpoint
from vetrepo.use.operations.fields import leaves
from vetrepo.use.operations.inputs import read_inputs

EXPRESS = """
const app = require("express")(), mongoose = require("mongoose"), Joi = require("joi");
const { body } = require("express-validator"), { z } = require("zod");
const Book = mongoose.model("Book", new mongoose.Schema({
  title: String, pages: Number, state: { type: String, enum: ["new", "used"] }, owner: String }));
const validate = (schema) => (req, res, next) => next();
%s
app.listen(3000);
"""
CASES = {
    "keys that a helper reads": (
        "function save(it) { return [it.title, Number(it.year)] }\n"
        'app.post("/books", (req, res) => save(req.body.book))',
        ["book.title:string", "book.year:number"],
    ),
    "a body that a shared helper reads": (
        "function read(it) { try { return JSON.parse(it.body) } catch { return {} } }\n"
        'app.post("/x", (req, res) => res.send(read(req).text));\n'
        'app.put("/y", (req, res) => res.send(read(req).other))',
        ["text:"],
    ),
    "a validator that is given to a shared helper": (
        "const read = (it, schema) => schema.parse(it.body);\n"
        'app.post("/x", (req, res) => read(req, z.object({ to: z.string().email() })));\n'
        'app.put("/y", (req, res) => read(req, z.object({ size: z.number() })))',
        ["to:email"],
    ),
    "a body that is stored whole": (
        'app.post("/books", (req, res) => Book.create(req.body))',
        ["title:string", "pages:number", "state:string=new"],
    ),
    "a key that the server overwrites": (
        'app.post("/x", (req, res) => { req.body.by = req.user; res.send(req.body.text) })',
        ["text:"],
    ),
    "the items of a list": (
        'app.post("/x", (req, res) => req.body.lines.map((it) => it.sku))',
        ["lines.sku:"],
    ),
    "a file that is taken from the uploads by its name": (
        'app.post("/x", (req, res) => { const { photo } = req.files; res.send(req.files.length + req.file.path) })',
        ["photo:file"],
    ),
    "files that a middleware names": (
        'app.post("/x", require("multer")().fields([{ name: "cover" }, { name: "plan" }]), (req, res) => res.end())',
        ["cover:file", "plan:file"],
    ),
    "zod": (
        'const S = z.object({ to: z.string().email(), size: z.enum(["s", "m"]) });\n'
        'app.post("/x", (req, res) => S.parse(req.body))',
        ["to:email", "size:=s"],
    ),
    "Joi for the whole request": (
        'app.post("/x", validate({ body: Joi.object().keys({ age: Joi.number() }) }), (req, res) => res.end())',
        ["age:number"],
    ),
    "express-validator": (
        'app.post("/x", body("mail").isEmail(), body("count").isInt(), (req, res) => res.end())',
        ["mail:email", "count:integer"],
    ),
}


def inputs(files, packages):
    application = Application.of(files, [Part(".", frozenset(packages.split()))])
    route = next(it for it in application.routes if it.method == "POST")
    read_inputs(application, endpoint := Endpoint(None, "POST", route.template), route)
    return [
        f"{'.'.join(keys)}:{it.type}" + "".join(f"={each}" for each in it.choices[:1])
        for keys, it in leaves(endpoint.fields)
    ]


@pytest.mark.parametrize(("code", "fields"), CASES.values(), ids=CASES)
def test_the_body_of_an_express_route(code, fields):
    assert sorted(inputs({"app.js": EXPRESS % code}, "express mongoose")) == sorted(fields)


def test_a_serializer_takes_the_writable_columns_that_it_lists():
    code = """
from django.db import models
from django.urls import path
from rest_framework import generics, serializers
class Trip(models.Model):
    miles = models.IntegerField()
    day = models.DateField()
    rate = models.FloatField()
class TripSerializer(serializers.ModelSerializer):
    claim = serializers.SerializerMethodField()
    class Meta:
        model = Trip
        fields = ["miles", "day", "rate", "claim"]
        read_only_fields = ["rate"]
class Trips(generics.CreateAPIView):
    serializer_class = TripSerializer
urlpatterns = [path("trips/", Trips.as_view())]
"""
    files = {"urls.py": code, "settings.py": 'ROOT_URLCONF = "urls"'}
    assert inputs(files, "django djangorestframework") == ["miles:integer", "day:date"]
