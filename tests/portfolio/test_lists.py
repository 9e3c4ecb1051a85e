import pytest

from tests.projects import commit, write
from vetrepo.errors import InputError
from vetrepo.portfolio.candidates import distinct, gather, passed_over, state
from vetrepo.records.portfolio import Candidate

URL = "https://example.org/ben/shop"
NAMED = [("Ana Müller", "repos/ana, final"), ("Ben", URL)]


@pytest.fixture
def read(tmp_path):
    write(tmp_path, {"repos/ana, final/app.py": "x = 1", "repos/cy/app.py": "x = 1"})

    def read_text(text, encoding="utf-8"):
        (tmp_path / "list.csv").write_bytes(text.encode(encoding))
        found = gather(tmp_path / "list.csv", ())
        return [(it.name, it.target.removeprefix(f"{tmp_path}/"), *filter(None, [it.ref])) for it in found]

    return read_text


@pytest.mark.parametrize(
    "text",
    [
        f"repos/ana, final\n{URL}",
        f"# This week\r\n\r\n  repos/ana, final/  \r\n{URL}  # late\r\n",
        f'"repos\\ana, final"\n<{URL}>\n',
        f"1. repos/ana, final\n2. [Ben's]({URL})\n",
        f"Repositories\n- repos/ana, final\n- \u200b{URL}\u00a0\n",
    ],
)
def test_a_typed_list(read, text):
    assert read(text) == [("", "repos/ana, final"), ("", URL)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        f'name,target\nAna Müller,"repos/ana, final"\nBen,{URL}\n',
        f"sep=;\r\nAll repositories;\r\n;\r\n REPO ;Name\r\nrepos/ana, final;Ana Müller\r\n;\r\n{URL};Ben\r\n",
        f"#\tFirst name\tLast name\tGitHubLink\n1\tAna\tMüller\trepos/ana, final\n2\tBen\t\t{URL}\n",
        f'Ana Müller,"repos/ana, final",yes\nBen,{URL},yes\n',
        f"| Name | URL |\n|---|---|\n| Ana Müller | repos/ana, final |\n| Ben | {URL} |\n",
        f'Your name,Blog URL,Link to your repository\nAna Müller,{URL}/a,"repos/ana, final"\nBen,{URL}/b,{URL}\n',
    ],
)
def test_a_table_as_spreadsheets_and_forms_save_it(read, text, encoding):
    assert read(text, encoding) == NAMED


@pytest.mark.parametrize(
    "text",
    [
        f"{URL},Ben\n{URL}2,Cy\n",
        f"```\n- Ben: {URL}\n- {URL}2 (Cy)\n```\n",
        f"URL;Name;Last commit\n{URL};Ben;2026-01-05\n{URL}2;Cy;2026-01-06\n",
    ],
)
def test_what_stands_beside_a_url_is_no_part_of_it(read, text):
    assert read(text) == [("Ben", URL), ("Cy", f"{URL}2")]


def test_a_row_that_is_mistyped_or_blank_is_kept_so_that_the_ranking_can_say_so(read):
    assert read("repos/anna\nrepos/cy\n") == [("", "repos/anna"), ("", "repos/cy")]
    assert read("name,repo,branch\nAna,repos/anna,\nBen,N/A,\nCy,repos/cy,final\n") == [
        ("Ana", "repos/anna"),
        ("Ben", ""),
        ("Cy", "repos/cy", "final"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n# none yet\n", "is empty"),
        ("name,target\n", "no rows below its heading"),
        ("Dear all,\nsee you.\n", "names nothing that exists. It begins: Dear all"),
        ("PK\x03\x04\x14\x00\x06\x00\x08\x00", "Save a workbook as CSV"),
    ],
)
def test_a_file_that_is_no_list_is_refused(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_folder_holds_one_submission_in_each_folder_or_archive(tmp_path):
    others = ["brief.pdf", ".git/HEAD", "__MACOSX/a", "starter/a.py", "earlier/ranking.json"]
    write(tmp_path, dict.fromkeys(["ana/a.py", "ana.zip", "ben.tar.gz", "cy.rar", "dee.py", *others], ""))
    listed, _ = distinct(gather(tmp_path, [tmp_path / "starter"]))
    assert [each.name for each in listed] == ["ana", "ana.zip", "ben", "cy", "dee.py"]
    assert passed_over(tmp_path) == ["Left out, as neither a folder, an archive nor code: brief.pdf."]
    with pytest.raises(InputError, match="one project"):
        gather(write(tmp_path, {"package.json": "{}"}), ())


def test_each_repository_counts_once_and_forks_are_told_apart():
    targets = [
        URL,
        "git@example.org:Ben/shop.git",
        "https://me:hunter2@example.org/ben/shop/",
        f"{URL}".replace("ben", "cy"),
    ]
    listed, notes = distinct([Candidate(name="", target=target) for target in targets])
    assert [each.name for each in listed] == ["ben/shop", "cy/shop"]
    assert notes == [f"{URL} is listed more than once, and is ranked once."]


def test_a_folders_state_follows_its_files_and_commits_and_not_its_litter(tmp_path):
    candidate = Candidate(name="", target=str(tmp_path))
    commit(tmp_path, {"a.py": "x = 1"})
    first = state(candidate.target)
    write(tmp_path, {"node_modules/a.js": "", ".DS_Store": "", ".git/FETCH_HEAD": ""})
    assert state(candidate.target) == first
    commit(tmp_path, {})
    second = state(candidate.target)
    write(tmp_path, {"a.py": "x = 22"})
    assert len({first, second, state(candidate.target)}) == 3


def test_a_hash_in_a_folders_name_is_no_comment(tmp_path):
    write(tmp_path, {"ana/a.py": "", "ana # 2/a.py": "", "list.txt": "ana # 2\nana # the first\n"})
    assert [it.target for it in gather(tmp_path / "list.txt", ())] == [str(tmp_path / it) for it in ("ana # 2", "ana")]
