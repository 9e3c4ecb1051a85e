import subprocess

from hypothesis import given
from hypothesis import strategies as st

from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.plan import Comment, Export, Plan, Run, Write
from vetrepo.ecosystems.recipe import script
from vetrepo.sandbox import PROJECT, SCRATCH


@given(st.text(" '\"`$\\;&|()*#!ab", max_size=12))
def test_the_targets_text_stays_text_in_the_script(tmp_path_factory, text):
    plan = Plan.of(
        Comment(text=f"{text}\necho escaped"),
        Write(path=f"{SCRATCH}/list.txt", text=f"<{text}>"),
        Export(variables={"NAME": text, "echo escaped;X": "1"}),
        Run(command=("cat", f"{SCRATCH}/list.txt"), folder=PROJECT),
        Run(command=("printenv", "NAME", "OTHER"), env={"OTHER": text}, source=text),
    )
    folder = tmp_path_factory.mktemp("recipe")
    done = subprocess.run(["sh", "-c", script(plan)], env={"TMPDIR": str(folder)}, cwd=folder, capture_output=True)
    assert done.stdout.decode() == f"<{text}>\n{text}\n{text}\n"


def test_the_line_that_says_why():
    logged = '{"time":"06:21","level":"ERROR","msg":"Failed to migrate","error":"no such type"}'
    assert error_line(logged) == "Failed to migrate: no such type"
    assert error_line("Traceback:\n  File \"x.py\"\nKeyError: 'HOST'\nexit code 1 error\n") == "KeyError: 'HOST'"
    assert (
        error_line("x.c:1: fatal error: pq.h: No such file\nerror: gcc failed")
        == "x.c:1: fatal error: pq.h: No such file"
    )
    at_exit = "Exception ignored in: <function f>\nTraceback (most recent call last):\n  File\nRuntimeError: Late"
    assert error_line(f"KeyError: 'HOST'\n{at_exit}\n") == "KeyError: 'HOST'"
    assert error_line("") == "it printed nothing"
    warned = "WARNINGS:\n?: (templates.E003) Used twice.\ndjango.db.migrations.exceptions.BadHistory: Out of order"
    assert error_line(warned).endswith("BadHistory: Out of order")
    assert error_line("SystemCheckError: Issues:\n\nERRORS:\nshop.Item: (fields.E210) No Pillow.").endswith("Pillow.")
