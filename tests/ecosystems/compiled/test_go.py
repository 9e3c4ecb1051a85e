import json

from tests.assessing import assess, build_of, counts, only, suite_of
from tests.ecosystems.compiled.registries import add_go_module
from vetrepo.ecosystems.go.reports import cases_in
from vetrepo.records.lint import LintFacts
from vetrepo.records.strength import StrengthFacts

MODULE = "module example.org/ana/shop\n\ngo 1.24\n\nrequire example.org/bo/tax v1.0.0\n"
SHOP = """package shop

import (
	"fmt"

	"example.org/bo/tax"
)

func Total(price int) int {
	return price + tax.Flat
}

func Label(price int) string {
	price = price
	return fmt.Sprint(price)
}
"""
TESTS = """package shop

import "testing"

func TestTotal(t *testing.T) {
	t.Run("ten", func(t *testing.T) {
		if got := Total(10); got != 12 {
			t.Errorf("got %d", got)
		}
	})
}

func TestLater(t *testing.T) { t.Skip("not yet") }
"""


def test_a_module_passes_then_does_not_compile_then_lacks_a_module(tmp_path, registry, monkeypatch):
    add_go_module(registry, "example.org/bo/tax", "v1.0.0", {"tax.go": "package tax\n\nconst Flat = 2\n"})
    monkeypatch.setenv("GOPROXY", registry.url.replace("//", "//ana:open-sesame@"))

    sound = assess(tmp_path, {"go.mod": MODULE, "shop.go": SHOP, "shop_test.go": TESTS}, quick=False)
    assert counts(sound) == {"outcome": "passed", "passed": 2, "skipped": 1}
    assert suite_of(sound).planted_test == "failed"
    assert [each.text for each in build_of(sound).help] == ["`go mod tidy`"]  # it has no go.sum
    assert only(sound, LintFacts).by_rule == {"assign": 1}
    strength = only(sound, StrengthFacts)
    assert (strength.coverage_percent, strength.tried, strength.noticed_by_a_check) == (33.3, 1, 1)
    assert all(seen.authorization for seen in registry.seen)
    assert "open-sesame" not in sound.model_dump_json()

    unbuilt = assess(tmp_path, {"shop.go": SHOP.replace("price + tax", "cost + tax")})
    assert unbuilt.tests.outcome == "broken"
    assert (build_of(unbuilt).build.status, build_of(unbuilt).build.fault) == ("fails", "project")
    assert "undefined: cost" in build_of(unbuilt).build.summary

    lacking = assess(
        tmp_path, {"go.mod": MODULE.replace("bo/tax", "bo/levy"), "shop.go": SHOP.replace("bo/tax", "bo/levy")}
    )
    assert (lacking.tests.outcome, build_of(lacking).install.fault) == ("not_run", "incomplete_copy")


def test_a_failed_subtest_fails_the_test_around_it_by_an_assertion():
    events = [{"Action": "output", "Test": "TestA/ten", "Output": "    shop_test.go:8: got 8\n"}]
    events += [{"Action": "fail", "Test": name} for name in ("TestA/ten", "TestA")]
    output = "\n".join(json.dumps({"Package": "p", **event}) for event in events)
    cases = cases_in(output, lambda package, test: "", stopped=False)
    assert [(case.outcome, case.message, case.checked) for case in cases] == [("failed", "got 8", True)] * 2


def test_a_test_that_ends_the_process_has_not_passed():
    events = [("run", "TestA"), ("pass", "TestA"), ("run", "TestB"), ("fail", None)]
    output = "\n".join(json.dumps({"Action": action, "Package": "p", "Test": test}) for action, test in events)
    cases = cases_in(output, lambda package, test: "", stopped=False)
    assert [(case.id, case.outcome) for case in cases] == [("p::TestA", "passed"), ("p::TestB", "failed")]


def test_code_that_is_generated_and_a_bundle_that_is_embedded_are_made_before_any_blame(
    tmp_path, registry, monkeypatch
):
    writes = 'os.WriteFile("page_templ.go", []byte("package shop\\nconst page = 1"), 0o644)'
    generator = f'package main\nimport "os"\nfunc main() {{ {writes} }}\n'
    files = {"templ.go": "package templ\n", "cmd/templ/main.go": generator}
    add_go_module(registry, "github.com/a-h/templ", "v0.1.0", files)
    monkeypatch.setenv("GOPROXY", registry.url)
    shop = 'package shop\nimport ("embed"; _ "github.com/a-h/templ")\n//go:embed all:web/dist\nvar web embed.FS\n'

    assessment = assess(
        tmp_path,
        {
            "go.mod": "module example.org/ana/shop\n\ngo 1.24\n\nrequire github.com/a-h/templ v0.1.0\n",
            "shop.go": f"{shop}func Page() int {{ return page }}\n",
            "page.templ": "package shop\n",
        },
    )
    assert build_of(assessment).build.status == "passes"


def test_a_server_that_asks_for_a_secret_and_a_go_not_yet_packaged_is_served(tmp_path):
    main = """
        package main

        import ("flag"; "log"; "net/http"; "os")

        func main() {
            flag.Parse()
            if os.Getenv("SHOP_SECRET") == "" { log.Fatal("SHOP_SECRET or SHOP_SECRET_FILE must be set") }
            http.ListenAndServe(":4001", nil)
        }
    """
    newest = build_of(assess(tmp_path, {"go.mod": "module shop\n", "shop.go": "package main\n"})).runtime
    unreleased = newest.removeprefix("Go ").rpartition(".")[0] + ".99"
    build = build_of(assess(tmp_path, {"go.mod": f"module shop\n\ngo {unreleased}\n", "main.go": main}))
    assert "HTTP 404" in build.start.summary
