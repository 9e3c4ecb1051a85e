import pytest

from vetrepo.ecosystems.node.app_variables import BACK_END, AppVariables

API = 'app.use("/api/notes", notes)'


def variables(code, provided=None, back_end=None, dependencies=()):
    return AppVariables({"a.js": code}, dependencies, provided or {}, (), back_end)


@pytest.mark.parametrize(
    ("code", "is_set"),
    [
        ("sign(user, process.env.JWT_SECRET)", True),
        ("const key = process.env.JWT_SECRET; if (!key) throw new Error(); sign(key)", True),
        ('sign(user, process.env.JWT_SECRET || "dev")', False),
        ("if (process.env.JWT_SECRET) throw new Error('no longer read')", False),
        ("const { JWT_SECRET } = process.env; if (!JWT_SECRET) process.exit(1)", True),
        ("const off = process.env.JWT_SECRET === 'off'", False),
        ("if (process.env.JWT_SECRET) guard(process.env.JWT_SECRET)", False),
        ("const key = process.env.JWT_SECRET; const client = key ? connect(key) : null", False),
    ],
)
def test_a_key_is_supplied_unless_the_code_does_without(code, is_set):
    assert ("JWT_SECRET" in variables(code).stand_ins()) is is_set


@pytest.mark.parametrize(
    ("code", "provided", "back_end", "expected"),
    [
        ("get(import.meta.env.VITE_API_URL + '/notes')", "", API, f"{BACK_END}/api"),
        ("get(import.meta.env.VITE_API_URL + '/api/notes')", "", API, BACK_END),
        ("get(import.meta.env.VITE_API_URL)", "https://notes.example/v1", API, f"{BACK_END}/v1"),
        ("get(import.meta.env.VITE_API_URL || 'https://notes.example/v1')", "", API, f"{BACK_END}/v1"),
        ("get(import.meta.env.VITE_API_URL)", "http://localhost:5000", API, None),
        ("get(import.meta.env.VITE_API_URL)", "https://notes.example/v1", None, None),
        ("get(import.meta.env.VITE_API_URL)", "", None, "https://api.stand-in.invalid"),
    ],
)
def test_pages_are_pointed_at_the_back_end_beside_them(code, provided, back_end, expected):
    assert variables(code, {"VITE_API_URL": provided}, back_end).stand_ins().get("VITE_API_URL") == expected


def test_a_hosted_services_stand_in_leads_nowhere():
    values = variables("createClient(import.meta.env.VITE_SUPABASE_URL, import.meta.env.VITE_STRIPE_PUBLIC_KEY)")
    assert values.stand_ins() == {
        "VITE_STRIPE_PUBLIC_KEY": "pk_test_standin",
        "VITE_SUPABASE_URL": "https://stand-in.supabase.invalid",
    }


def test_a_deployed_back_end_gives_way_to_the_local_one():
    code = 'fetch("https://notes.onrender.com/api")'
    assert list(variables(code, back_end=API).with_a_local_back_end()) == [("a.js", f'fetch("{BACK_END}/api")')]
    assert list(variables(code).with_a_local_back_end()) == []
