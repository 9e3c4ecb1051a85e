import subprocess

from hypothesis import given
from hypothesis import strategies as st

from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.recipe import Recipe
from vetrepo.sandbox import PROJECT, SCRATCH


@given(st.text(" '\"`$\\;&|()*#!ab", max_size=12))
def test_the_targets_text_stays_text_in_the_script(tmp_path_factory, text):
    recipe = Recipe()
    recipe.comment(f"{text}\necho escaped")
    recipe.write(f"{SCRATCH}/list.txt", f"<{text}>")
    recipe.export({"NAME": text, "echo escaped;X": "1"})
    recipe.run(["cat", f"{SCRATCH}/list.txt"], PROJECT, {}, None)
    recipe.run(["printenv", "NAME", "OTHER"], PROJECT, {"OTHER": text}, text)
    folder = tmp_path_factory.mktemp("recipe")
    done = subprocess.run(["sh", "-c", recipe.script()], env={"TMPDIR": str(folder)}, cwd=folder, capture_output=True)
    assert done.stdout.decode() == f"<{text}>\n{text}\n{text}\n"


def test_the_line_that_says_why():
    assert error_line("Traceback:\n  File \"x.py\"\nKeyError: 'HOST'\nexit code 1 error\n") == "KeyError: 'HOST'"
    assert (
        error_line("x.c:1: fatal error: pq.h: No such file\nerror: gcc failed")
        == "x.c:1: fatal error: pq.h: No such file"
    )
    assert error_line("") == "it printed nothing"
