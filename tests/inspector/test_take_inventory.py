import json

import pytest

from tests.inspector.examining import examine
from vetrepo.inspector import take_inventory
from vetrepo.knowledge import schema
from vetrepo.knowledge.inventory import known

BUILT_BY_LOVABLE = {
    "README.md": "# Welcome to your Lovable project\n\nThere are several ways of editing your application.\n",
    "index.html": '<title>Groove</title><meta name="description" content="Buy and sell rare vinyl records.">',
    "package.json": json.dumps(
        {
            "dependencies": {"react": "^18.3.1", "react-dom": "^18", "@supabase/supabase-js": "^2", "twilio": "^5"},
            "devDependencies": {"vite": "5.4.1", "lovable-tagger": "^1"},
        }
    ),
    "vercel.json": '{"rewrites": [{"source": "/api", "destination": "https://groove.onrender.com"}]}',
    ".env.example": "VITE_SUPABASE_URL=\nSTRIPE_SECRET_KEY=\nJWT_SECRET=\n",
    "src/main.js": """
        import { createClient } from "@supabase/supabase-js"
        // fetch("https://api.openai.com/v1/chat")
        fetch("https://api.pressings.io/v1/prices")
        export const donate = "https://www.paypal.com/donate"
    """,
    "supabase/functions/pay/index.ts": 'import Stripe from "https://esm.sh/stripe@14"\n',
    "supabase/migrations/1.sql": "create table profiles (id uuid primary key, email text, theme text);",
}


def test_an_application_that_a_generator_built(tmp_path):
    found, _ = examine(take_inventory, tmp_path, BUILT_BY_LOVABLE)
    assert (found.generator, found.purpose) == ("Lovable", "Buy and sell rare vinyl records.")
    assert {("React", "^18.3.1"), ("Vite", "5.4.1")} <= {(it.name, it.version) for it in found.frameworks}
    services = {it.name: it for it in found.services}
    assert list(services) == ["Supabase", "Stripe", "Vercel", "Render", "api.pressings.io"]
    assert (services["Stripe"].keys, found.other_keys) == (("STRIPE_SECRET_KEY",), ("JWT_SECRET",))
    assert services["Stripe"].locations[0].path == "supabase/functions/pay/index.ts"
    assert [(it.name, it.personal) for it in found.tables] == [("profiles", ("email",))]


def test_a_frameworks_stock_files_name_no_service_and_no_purpose(tmp_path):
    files = {
        "artisan": "",
        "README.md": "# About\n\nLaravel is a web application framework with expressive, elegant syntax.\n",
        "config/services.php": "<?php return ['endpoint' => 'api.mailgun.net'];\n",
        "app/Sms.php": "<?php Http::post('https://api.twilio.com/2010-04-01');\n",
        "CLAUDE.md": "Be brief.\n",
    }
    found, _ = examine(take_inventory, tmp_path, files)
    assert ([it.name for it in found.services], found.purpose, found.generator) == (["Twilio"], None, None)
    assert "Laravel" in [it.name for it in found.frameworks]


def test_a_note_or_a_link_is_no_purpose(tmp_path):
    notes = "> [!NOTE]\n> The manual has moved to a site of its own.\n\nThe slides are here: [the talk](talk.pdf)"
    found, _ = examine(take_inventory, tmp_path, {"README.md": f"# Quill\n\n{notes}\n\nNaked blogging platform.\n"})
    assert found.purpose == "Naked blogging platform."


@pytest.mark.parametrize(("host", "named"), [("smtp.gmail.com", "Gmail"), ("mail.shop.test", "SMTP")])
def test_a_mail_server_is_named_where_it_is_known(tmp_path, host, named):
    found, _ = examine(take_inventory, tmp_path, {"mail.py": f"import smtplib\nsmtplib.SMTP('{host}')\n"})
    assert [it.name for it in found.services] == [named]


def test_each_service_is_listed_once_and_is_of_a_known_kind():
    assert {it.kind for it in schema.services()} <= known().holds.keys()
    assert len({it.name for it in schema.services()}) == len(schema.services())
