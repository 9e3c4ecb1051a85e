from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.drift._documents import manifests_of, readme_of
from vetrepo.checks.unfinished._reach import WORD


def find(code: Codebase) -> Iterator[Seen]:
    if not (readme := code.view(readme_of)):
        return
    said = [it for it in readme.passages if "licen" in " ".join(it.headings)]
    given = [str(table.get("license", "")) for table in code.view(manifests_of).values()]
    given += [code.text(path)[:200] for path in code.paths("licen[cs]e*") if "/" not in path]
    told, real = _licences_in([it.text for it in said]), _licences_in(given)
    if told and real and not told & real:
        yield Seen(readme.path, said[0].line, " or ".join(sorted(told)), " or ".join(sorted(real)))


def _licences_in(texts: list[str]) -> set[str]:
    words = set(WORD.findall(" ".join(texts).upper().replace("-", " ")))
    return {name for name, spellings in names_of(__name__).items() if words.intersection(spellings)}
