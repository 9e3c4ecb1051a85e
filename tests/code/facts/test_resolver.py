import pytest

from vetrepo.code.facts import reached

DB = "import sqlite3\ndef connect():\n    made = sqlite3.connect('a')\n    return made\n"
ROUTER = "import express from 'express'\nexport const router = express.Router()"
EXECUTE, GET = "sqlite3.connect().execute", "express.Router().get"

MEANINGS = [
    (
        {
            "b.ts": ROUTER + "\nexport type router = typeof router",
            "a.ts": "import { router } from './b'\nprobe(router.get)",
        },
        GET,
    ),
    ({"a.py": "import os.path as p\nprobe(p.join)"}, "os.path.join"),
    ({"a.py": "import os.path\nprobe(os.path.join)"}, "os.path.join"),
    ({"a.py": "from os import system as run\ngo = run\nprobe(go)"}, "os.system"),
    ({"a.py": "import os\ndef f():\n    os = 'text'\n    probe(os.system)"}, "?.system"),
    ({"a.py": "import os\ndef f(os):\n    probe(os.system)"}, "?.system"),
    ({"a.py": "import os\nx = [os for os in y]\nprobe(os.system)"}, "os.system"),
    ({"a.py": "import os\nclass A:\n    os = 1\n    def f(self): probe(os.system)"}, "os.system"),
    ({"a.py": "probe(open('a').read)"}, "open().read"),
    (
        {"a.py": "try:\n    import json\nexcept ImportError:\n    import simplejson as json\nprobe(json.loads)"},
        "json.loads",
    ),
    ({"db.py": DB, "a.py": "from db import connect\ndb = connect()\nprobe(db.execute)"}, EXECUTE),
    ({"db.py": DB, "a.py": "from db import *\nwith connect() as db:\n    probe(db.execute)"}, EXECUTE),
    ({"p/db.py": DB, "p/__init__.py": "", "p/a.py": "from . import db\nprobe(db.connect().execute)"}, EXECUTE),
    (
        {"p/db.py": DB, "p/__init__.py": "from .db import connect", "a.py": "import p\nprobe(p.connect().execute)"},
        EXECUTE,
    ),
    ({"p/db.py": DB, "a.py": "from p import db\nprobe(db.connect().execute)"}, EXECUTE),
    ({"p/db.py": DB, "a.py": "import p.db\nprobe(p.db.connect().execute)"}, EXECUTE),
    ({"a.py": DB + "def run(db): probe(db.execute)\nrun(db=connect())"}, EXECUTE),
    ({"a.py": DB + "db = None\ndef start():\n    global db\n    db = connect()\ndef f(): probe(db.execute)"}, EXECUTE),
    (
        {
            "a.py": DB
            + "class A:\n  def __init__(me, db): me.db = db\n  def f(self): probe(self.db.execute)\nA(connect())"
        },
        EXECUTE,
    ),
    ({"a.py": DB + "class A:\n  @property\n  def db(self): return connect()\nprobe(A().db.execute)"}, EXECUTE),
    (
        {"a.py": DB + "from flask import g\ndef get():\n  g.db = connect()\n  return g.db\nprobe(get().execute)"},
        EXECUTE,
    ),
    ({"a.py": DB + "def same(it): return it\nsame(1)\nprobe(same(connect()).execute)"}, EXECUTE),
    (
        {"a.py": "from orm import Session\nDep = Annotated[Session | None, 1]\ndef f(db: Dep): probe(db.add)"},
        "orm.Session().add",
    ),
    (
        {"a.py": "from django.db import models\nclass U(models.Model): pass\nprobe(U.objects.all)"},
        "django.db.models.Model.objects.all",
    ),
    ({"a.py": "import web\nclass V(web.View):\n  def f(self): probe(self.request.GET)"}, "web.View().request.GET"),
    ({"a.py": "class A:\n  def f(self): pass\nclass B(A):\n  def f(self): probe(super().f)"}, "a.py:A.f"),
    ({"a.js": "const {exec: run} = require('node:child_process'); probe(run)"}, "child_process.exec"),
    ({"a.js": "import * as fs from 'fs'; { const fs = 'text'; probe(fs.rm) }"}, "?.rm"),
    ({"a.js": "import * as fs from 'fs'; { const fs = 'text' } probe(fs?.['rm'])"}, "fs.rm"),
    ({"a.ts": "import {make} from 'https://esm.sh/@a/b@2.1?target=deno'; probe(make)"}, "@a/b.make"),
    ({"a.ts": "import Pay from 'npm:pay@14'; probe(new Pay().charge)"}, "pay().charge"),
    ({"a.py": "import orm\nq = orm.all()\nif a:\n    q = q.filter()\nprobe(q.first)"}, "orm.all().first"),
    ({"a.py": "from time import *\nfrom flask import *\nprobe(request.form)"}, "flask.request.form"),
    ({"a.py": "from flask import *\nprobe(open)"}, "open"),
    ({"nuxt.config.ts": "", "server/utils/r.ts": ROUTER, "server/api/a.ts": "probe(router.get)"}, GET),
    ({"nuxt.config.ts": "", "server/utils/r.ts": ROUTER, "pages/a.ts": "probe(router.get)"}, "router.get"),
    ({"a.js": "probe(window.fetch)"}, "fetch"),
    ({"r.js": ROUTER, "a.js": "import {router as r} from './r'; probe(r.get)"}, GET),
    (
        {"r.ts": ROUTER, "index.ts": "export * from './r'", "a.ts": "import * as all from '.'; probe(all.router!.get)"},
        GET,
    ),
    (
        {
            "r.ts": ROUTER,
            "b.ts": "export {router as default} from './r.js'",
            "a.vue": "<script>import r from './b'; probe(r.get)</script>",
        },
        GET,
    ),
    ({"r.js": "module.exports = require('express').Router()", "a.js": "probe(require('./r').get)"}, GET),
    (
        {
            "r.js": "const r = require('express').Router(); module.exports = {r}",
            "a.js": "const {r} = require('./r'); probe(r.get)",
        },
        GET,
    ),
    ({"r.js": "exports.r = require('express').Router()", "a.js": "probe(require('./r').r.get)"}, GET),
    (
        {"r.js": "module.exports = app => probe(app.get)", "a.js": "require('./r')(require('express')())"},
        "express().get",
    ),
    (
        {"a.js": "import pg from 'pg'; let p; function f() { probe(p.query) } function g() { p = new pg.Pool() }"},
        "pg.Pool().query",
    ),
    ({"a.ts": "import {C} from 'c'; const c = (globalThis as any).c ?? new C(); probe(c.find)"}, "c.C().find"),
    (
        {"a.ts": "import {R} from 'orm'; class S { constructor(private r: R<U>) {} f = () => probe(this.r.find) }"},
        "orm.R().find",
    ),
    (
        {"a.ts": "import {Request} from 'express'; const f = ({body}: Request) => probe(body.id)"},
        "express.Request().body.id",
    ),
    ({"a.ts": "class A { f() {} } class B extends A { g() { probe(this.f) } }"}, "a.ts:A.f"),
    ({"a.js": "const o = {f() {}, g() { probe(this.f.bind(this)) }}"}, "a.js:f"),
    ({"a.js": "const a = b, b = a; probe(a.x)"}, "?.x"),
]


@pytest.mark.parametrize(("texts", "qualified"), MEANINGS)
def test_a_value_is_known_by_what_it_is(probed, texts, qualified):
    assert probed(texts).qualified == qualified


def test_two_routers_are_told_apart(read):
    facts = read(
        {
            "r.js": ROUTER + "\nexport const other = express.Router()\nrouter.get('/a')\nother.get('/b')",
            "a.js": "import {router as r} from './r'; app.use('/api', r)",
        }
    )
    mounted = facts.calls_named("use")[0].arguments[1].origin
    assert [call.receiver.origin is mounted for call in facts.calls(GET)] == [True, False]


def test_calls_are_found_under_their_real_names(read):
    facts = read({"a.py": "from os import system as go\ngo('a')\ndef system(): pass\nsystem()\nother.system()"})
    assert [call.line for call in facts.calls("os.system")] == [2]
    assert [call.line for call in facts.calls_named("system")] == [2, 4, 5]


def test_callers_and_callees(read):
    facts = read(
        {
            "s.ts": "export default class Service { constructor() {} find() { load() } }\nfunction load() {}",
            "c.ts": "import S from './s'; class C { constructor(private s: S) {} list() { this.s.find(); [].find() } }",
        }
    )
    [find] = [call for call in facts.calls_named("find") if call.target]
    assert find.target.callers == [find]
    assert [function.label for function in reached(find.function)] == ["C.list", "Service.find", "load"]


def test_classes_are_found_by_a_remote_base(read):
    facts = read(
        {
            "base.py": "from django.db.models import Model as M\nclass Base(M): pass",
            "a.py": "from base import Base\nclass User(Base): pass\nclass Model: pass\nprobe(User.objects.all())",
        }
    )
    user, base = facts.classes("django.db.models.Model")
    assert (user.name, base.name) == ("User", "Base")
    assert facts.calls_named("all")[0].chain[-1] is user
