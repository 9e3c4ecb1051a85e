"""The table of symptoms, and what it proposes by itself."""

import ast
from pathlib import Path

import pytest

import vetrepo
from vetrepo.ecosystems.ecosystem import Attempt, Check
from vetrepo.ecosystems.symptoms import remedies, symptom, symptoms
from vetrepo.inspector.trial.diagnosis import PROOFS
from vetrepo.records.running import Setup
from vetrepo.sandbox import Result


@pytest.mark.parametrize("name", [name for name, each in symptoms().items() if each.sign])
def test_a_sign_matches_its_example_and_not_a_run_that_went_well(name):
    assert symptom(name).search(symptom(name).example)
    assert not symptom(name).search("added 12 packages in 3s\n4 passed in 0.02s\n")


def test_the_table_and_the_code_know_the_same_names():
    root = Path(vetrepo.__file__).parent
    files = [*root.glob("ecosystems/**/*.py"), *root.glob("inspector/trial/*.py")]
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]
    calls = [node for node in nodes if isinstance(node, ast.Call) and node.args]
    asking = [call for call in calls if ast.unparse(call.func).endswith(("shows", "symptom", "packages_with"))]
    assert {call.args[0].value for call in asking if isinstance(call.args[0], ast.Constant)} <= symptoms().keys()
    inert = {name for name, each in symptoms().items() if not (each.cause or each.remedy.model_fields_set)}
    assert inert <= {node.value for node in nodes if isinstance(node, ast.Constant)}
    assert {each.proof for each in symptoms().values()} == PROOFS.keys()


def proposed(ecosystem, output):
    failed = Attempt(Setup(reason="its lock file", locked=True), Check(False, "", Result(1, output, 0)))
    return [(setup.options, setup.arguments, setup.locked) for setup in remedies(ecosystem, failed)][:1]


def test_all_the_libraries_that_one_failure_lacks_come_in_one_attempt():
    output = f"{symptom('no_libpq').example}\n{symptom('no_libffi').example}"
    assert proposed("python", output) == [(("library",), {"library": ("libpq", "libffi")}, True)]
    assert proposed("node", output) == []


def test_a_go_mod_that_is_out_of_step_is_tidied_and_no_longer_counts_as_locked():
    assert proposed("go", symptom("stale_go_sum").example) == [(("tidy",), {}, False)]
