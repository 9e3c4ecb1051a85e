import sys

from tests.projects import write
from vetrepo.programs import on_path


def runnable(folder, name):
    write(folder, {name: ""}).joinpath(name).chmod(0o755)
    return folder / name


def test_a_program_in_the_current_folder_is_never_taken_for_the_users(tmp_path, monkeypatch):
    runnable(tmp_path, "npm")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", ".:")
    assert on_path("npm") is None


def test_on_windows_a_program_has_an_ending_and_its_shell_script_is_passed_over(tmp_path, monkeypatch):
    runnable(tmp_path, "npm")
    wanted = runnable(tmp_path, "npm.cmd")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "win32")
    assert on_path("npm") == wanted
