"""No command replaces or deletes a file that vetrepo did not write, or one that was changed since."""

import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

import vetrepo
from tests.assessing import PRODUCT
from tests.projects import write
from tests.report.samples import sound_library
from vetrepo.cli import app
from vetrepo.pipeline import save
from vetrepo.settings import read_settings
from vetrepo.store import owned
from vetrepo.web.queue import open_queue

FORMAT_1 = Path(__file__).parents[1] / "released" / "format-1"
READING = ("--no-run", "--offline")
COMMANDS = {
    "assess": ("assess", "ana", *READING, "--out", "out"),
    "report": ("report", "saved", "--out", "out"),
    "compare": ("compare", "saved", "other", "--out", "out"),
    "batch": ("batch", "list.txt", *READING, "--out", "out"),
    "evaluate": ("evaluate", "set.json", *READING, "--out", "out"),
    "cases": ("cases", "run", "cases/plan/plan-001", "--model", "vetrepo", "--results", ".", "--run-id", "out"),
}


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def saved_once(tmp_path_factory):
    save(sound_library(), folder := tmp_path_factory.mktemp("saved"))
    return folder


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch, saved_once):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "ana", PRODUCT)
    write(tmp_path, {"list.txt": "ana\n", "set.json": json.dumps(SET)})
    for name in ("saved", "other"):
        shutil.copytree(saved_once, name)


SET = {"repositories": [{"id": "ana", "path": "ana", "score": 5, "category": "app"}]}


@pytest.mark.parametrize(
    ("command", "name"),
    [
        *(("assess", name) for name in ("report.md", "assessment.json", "logs/001-install.log", "logs")),
        *(("report", name) for name in ("report.html", "trajectory.json")),
        ("compare", "comparison.csv"),
        ("batch", "ranking.json"),
        ("batch", "reports"),
        ("evaluate", "comparison_report.md"),
        ("evaluate", "trajectories/agent/ana.json"),
    ],
)
def test_a_file_of_the_users_is_a_refusal_and_nothing_is_written(command, name):
    before = contents(write(Path("out"), {name: '{"mine": true}'}))
    with pytest.raises(vetrepo.InputError, match=f"{name} is"):
        run(*COMMANDS[command])
    assert contents("out") == before


def test_the_refusal_comes_before_any_work():
    write(Path("out"), {"report.md": "mine"})
    updates = []
    with pytest.raises(vetrepo.InputError, match="Move it away"):
        vetrepo.assess("ana", out="out", progress=updates.append)
    assert updates == []


@pytest.mark.parametrize("command", ["assess", "compare", "batch", "evaluate"])
def test_a_command_renews_its_own_files_with_or_without_their_ledger_but_not_an_edited_one(command):
    run(*COMMANDS[command])
    for ledger in Path("out").rglob(owned.LEDGER):
        ledger.unlink()
    assert run(*COMMANDS[command], *["--fresh"] * (command in ("batch", "evaluate"))).exit_code == 0
    page = next(path for path in sorted(Path("out").iterdir()) if path.suffix in (".md", ".html"))
    page.write_bytes(page.read_bytes().replace(b"e", b"E", 1))
    before = contents("out")
    with pytest.raises(vetrepo.InputError, match="has been changed since"):
        run(*COMMANDS[command])
    assert contents("out") == before


@pytest.mark.parametrize("ledger", [True, False])
def test_our_old_logs_go_and_the_users_stay(ledger):
    mine = {"logs/2024-server.log": "mine", "logs/404-errors.log": "mine", "logs/mine.log": "mine"}
    assert list(Path("saved/logs").iterdir())
    write(Path("saved"), mine)
    if not ledger:
        Path("saved", owned.LEDGER).unlink()
    run("assess", "ana", *READING, "--out", "saved")
    assert {f"logs/{path.name}" for path in Path("saved/logs").iterdir()} == mine.keys()


@pytest.mark.parametrize(
    ("link", "to", "options"),
    [("report.md", "other/report.md", ()), ("report.html", "nowhere", ()), ("no-code", "other", ("--no-code",))],
)
def test_a_link_is_neither_followed_nor_replaced(link, to, options):
    Path("saved", link).unlink(missing_ok=True)
    Path("saved", link).symlink_to(Path(to).absolute())
    before = contents(".")
    with pytest.raises(vetrepo.InputError, match="is a link"):
        run("report", "saved", *options)
    assert contents(".") == before and Path("saved", link).is_symlink()


def test_logs_are_not_cleared_through_a_link():
    Path("out").mkdir()
    Path("out/logs").symlink_to(Path("saved/logs").absolute())
    before = contents("saved")
    with pytest.raises(vetrepo.InputError, match="is a link"):
        run(*COMMANDS["assess"])
    assert contents("saved") == before


def test_an_empty_file_and_other_line_ends_are_no_loss():
    Path("saved/report.html").write_text("")
    Path("saved/report.md").write_bytes(Path("saved/report.md").read_bytes().replace(b"\n", b"\r\n"))
    run("report", "saved")
    assert "585 of 590" in Path("saved/report.html").read_text(encoding="utf-8")


def test_an_earlier_releases_folder_is_renewed_and_no_edit_to_it_is_lost():
    folder = shutil.copytree(next(FORMAT_1.glob("data/assessments/*")), Path("old"))
    first, last = "# shop: 6.0 out of 10 (range 5.0 to 7.0)\n", "\n- Made by: vetrepo 0.1.0, rubric 1\n"
    write(folder, {"report.md": f"{first}{last}\nAsk Ben."})
    with pytest.raises(vetrepo.InputError, match=r"report\.md is not as vetrepo writes it"):
        run("report", folder)
    write(folder, {"report.md": f"{first}Ask Ben.{last}"})
    run("report", folder)
    assert "## About this assessment" in (folder / "report.md").read_text(encoding="utf-8")
    assert any(b"Ask Ben." in copy for copy in contents(read_settings().data_dir / "replaced").values())
    assert run("assess", "ana", *READING, "--out", folder).exit_code == 0


def test_another_tools_evaluation_of_a_case_is_kept():
    run("cases", "new", "plan-001")
    theirs = {"plan-001/evaluation.json": '{"case_id": "plan-001", "composite_score": 0.5}'}
    before = contents(
        write(Path("out"), theirs | {"plan-001/response.json": '{"case_id": "plan-001", "sections": {}}'})
    )
    done = run("cases", "score", "out")
    assert (done.exit_code, contents("out")) == (2, before) and "evaluation.json is not as" in done.stderr
    Path("out/plan-001/response.json").unlink()
    done = run(*COMMANDS["cases"])
    assert (done.exit_code, len(contents("out"))) == (2, 1) and "evaluation.json is not as" in done.stderr


def test_the_web_app_clears_only_its_own_uploads():
    uploads = write(read_settings().data_dir / "web/uploads", {"avatars/ana.png": "mine", f"{'5e' * 8}/a.zip": "stray"})
    with open_queue(read_settings()):
        assert [path.name for path in uploads.iterdir()] == ["avatars"]
