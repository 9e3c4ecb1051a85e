import ast

from vetrepo.code.mutation import read_sources
from vetrepo.inspector.trial.harmless import harmlessly_edited


def test_a_harmless_edit_changes_the_syntax_and_the_bytecode_and_not_the_behaviour():
    text = "def sign(n):\n\tif n < 0: return -1\n\telif n:\n\t\tn = 1; return n\n\treturn 0 if n == 0 else 9"
    [source] = read_sources({"sign.py": text}, 60)
    edited, before, after = harmlessly_edited(source, source.mutants), {}, {}
    exec(text, before)
    exec(edited, after)
    assert [after["sign"](n) for n in (-5, 0, 5)] == [-1, 0, 1]
    assert ast.dump(ast.parse(edited)) != ast.dump(ast.parse(text))
    assert after["sign"].__code__.co_code != before["sign"].__code__.co_code
    assert b"n < 0" not in edited
