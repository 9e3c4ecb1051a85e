from tests.assessing import assess, build_of, counts, only, suite_of
from tests.ecosystems.compiled.registries import add_crate, cargo_settings
from tests.projects import write
from vetrepo.records.lint import LintFacts
from vetrepo.records.strength import StrengthFacts

MANIFEST = '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n\n[dependencies]\ntaxes = "1"\n'
SHOP = """/// ```
/// assert_eq!(shop::total(1), 3);
/// ```
pub fn total(price: i32) -> i32 {
    price + taxes::FLAT
}

pub fn is_free(price: i32) -> bool {
    price == price
}

#[cfg(test)]
mod tests {
    #[test]
    fn ten() {
        assert_eq!(super::total(10), 12);
    }

    #[test]
    #[ignore]
    fn later() {}
}
"""


def test_a_crate_passes_then_fails_then_does_not_compile(tmp_path, registry, monkeypatch):
    add_crate(registry, "taxes", "1.0.0", "pub const FLAT: i32 = 2;")
    monkeypatch.setenv("CARGO_HOME", str(write(tmp_path / "cargo", {"config.toml": cargo_settings(registry)})))
    folder = tmp_path / "shop"

    sound = assess(folder, {"Cargo.toml": MANIFEST, "src/lib.rs": SHOP}, quick=False)
    assert counts(sound) == {"outcome": "passed", "passed": 2, "skipped": 1}
    assert (suite_of(sound).planted_test, suite_of(sound).written_tests) == ("failed", 2)
    assert build_of(sound).packages["taxes"] == "1.0.0"
    assert (only(sound, LintFacts).by_rule, only(sound, LintFacts).likely_bugs) == ({"clippy::eq_op": 1}, 1)
    strength = only(sound, StrengthFacts)
    assert (strength.coverage_percent, strength.tried, strength.noticed_by_a_check) == (50, 1, 1)

    failing = assess(folder, {"src/lib.rs": SHOP.replace("+ taxes", "- taxes")})
    assert counts(failing) == {"outcome": "failed", "failed": 2, "skipped": 1}

    unbuilt = assess(folder, {"src/lib.rs": SHOP.replace("price + taxes", "cost + taxes")})
    assert unbuilt.tests.outcome == "broken"
    assert (build_of(unbuilt).build.status, build_of(unbuilt).build.fault) == ("fails", "project")
    assert "cannot find value `cost`" in build_of(unbuilt).build.summary
