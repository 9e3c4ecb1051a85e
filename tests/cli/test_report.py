import json

import pytest
from typer.testing import CliRunner

import vetrepo
from tests.report.samples import sound_library, troubled_shop
from vetrepo.cli import app
from vetrepo.pipeline import save


def report(*arguments):
    return CliRunner().invoke(app, ["report", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def saved(tmp_path):
    save(sound_library(), tmp_path / "saved")
    return tmp_path / "saved"


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", ["", "assessment.json"])
def test_it_renews_the_reports_where_they_lie(saved, name):
    before = contents(saved)
    (saved / "report.html").unlink()
    done = report(saved / name)
    assert "585 of 590 tests pass" in done.stdout and str(saved / "report.html") in done.stderr
    assert contents(saved) == before


def test_a_day_rate_prices_the_reports_and_leaves_the_assessment_alone(saved):
    before = (saved / "assessment.json").read_bytes()
    assert "€" in report(saved, "--day-rate", "€600").stdout
    assert "€600 a day" in (saved / "report.html").read_text(encoding="utf-8")
    assert (saved / "assessment.json").read_bytes() == before


def test_no_code_makes_a_copy_and_never_replaces_the_original(saved):
    before = contents(saved)
    report(saved, "--no-code")
    assert vetrepo.load(saved / "no-code").code_withheld and not list(saved.glob("no-code/logs/*"))
    with pytest.raises(vetrepo.InputError, match="would overwrite"):
        report(saved, "--no-code", "--out", saved)
    assert before.items() <= contents(saved).items()


def test_in_ci_it_prints_sarif_and_fails_under_a_score(tmp_path):
    save(troubled_shop(), tmp_path)
    (tmp_path / "report.html").unlink()
    done = report(tmp_path, "--format", "sarif", "--fail-under", 5)
    assert (done.exit_code, json.loads(done.stdout)["version"]) == (1, "2.1.0")
    assert report(tmp_path, "--format", "html", "--fail-under", 4).exit_code == 0
    assert not (tmp_path / "report.html").exists()


def test_a_file_that_a_shell_saved_gets_a_folder_of_its_own(saved, tmp_path):
    (tmp_path / "mine.json").write_bytes((saved / "assessment.json").read_text().encode("utf-16"))
    report(tmp_path / "mine.json")
    assert vetrepo.load(tmp_path / "mine-report").score == vetrepo.load(saved).score


def test_an_assessment_without_the_optional_fields_still_renders(saved):
    data = json.loads((saved / "assessment.json").read_text())
    required = {name: data[name] for name, field in vetrepo.Assessment.model_fields.items() if field.is_required()}
    del required["verdict"]["top_evidence"]
    (saved / "assessment.json").write_text(json.dumps(required))
    assert "€" in report(saved, "--day-rate", "€600").stdout
