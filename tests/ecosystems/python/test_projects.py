import pytest

from vetrepo.ecosystems import python
from vetrepo.ecosystems.python.locks import lock_of
from vetrepo.ecosystems.python.projects import private_packages
from vetrepo.ecosystems.python.tables import specifier


@pytest.fixture
def declared(read):
    def declared(files):
        manifests, code = read(files)
        return python.declared(manifests.snapshot, manifests.project, code)

    return declared


def listed(declared, runtime=True):
    return {each.name: each.constraint for each in declared.dependencies if each.runtime == runtime}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_requirements_file_reads_the_same_however_it_was_saved(declared, encoding):
    text = "httplib2==0.22.0\r\n\r\n# a note\r\nClick==8.1.7  # another\r\n".encode(encoding)
    found = declared({"Requirements.txt": text})
    assert [(each.name, each.bound, each.location.line) for each in found.dependencies] == [
        ("httplib2", "pinned", 1),
        ("click", "pinned", 4),
    ]


def test_includes_hashes_options_and_urls_are_followed(declared):
    found = declared(
        {
            "requirements.txt": """
                --index-url https://mirror.example/simple
                -r requirements/base.txt
                rich==13.0 \\
                    --hash=sha256:00ff
                git+https://ana:hunter2@git.example/team/tool.git@v1#egg=tool
                numpy @ file:///home/conda/build/numpy_1/work
            """,
            "requirements/base.txt": "flask>=2\n-r ../requirements.txt\n",
        }
    )
    assert listed(found) == {
        "flask": ">=2",
        "rich": "==13.0",
        "tool": "git+https://git.example/team/tool.git@v1",
        "numpy": "",
    }


def test_a_package_in_two_files_counts_once(declared):
    found = declared({"requirements.txt": "jinja2==2.10\n", "requirements-dev.txt": "jinja2==2.10\npytest\n"})
    assert (listed(found), listed(found, runtime=False)) == ({"jinja2": "==2.10"}, {"pytest": ""})


def test_an_examples_requirements_are_not_the_projects(declared):
    files = {
        "pyproject.toml": '[project]\nname = "tiny"\ndependencies = []\n',
        "examples/demo/requirements.txt": "jinja2",
    }
    assert declared(files).dependencies == ()


@pytest.mark.parametrize(
    "files",
    [
        {"setup.py": "A = ['attrs>=22']\nsetup(install_requires=A, tests_require=['mock'])"},
        {"setup.cfg": "[options]\ninstall_requires =\n attrs>=22\n[options.extras_require]\nt = mock"},
        {"pyproject.toml": '[project]\nname = "x"\ndependencies = ["attrs>=22"]\n[dependency-groups]\ntest = ["mock"]'},
        {
            "pyproject.toml": '[tool.poetry.dependencies]\nattrs = ">=22"\n'
            '[tool.poetry.group.test.dependencies]\nmock = "*"'
        },
        {"pyproject.toml": '[project]\ndependencies = ["attrs>=22"]\n[tool.pdm.dev-dependencies]\ntest = ["mock"]'},
        {"Pipfile": '[packages]\nattrs = {version = ">=22"}\n[dev-packages]\nmock = "*"'},
        {
            "environment.yml": "dependencies:\n- python=3.9\n- cudatoolkit\n- pip:\n  - attrs>=22",
            "dev-requirements.txt": "mock",
        },
    ],
    ids=["setup.py", "setup.cfg", "groups", "poetry", "pdm", "pipenv", "conda"],
)
def test_every_installers_notation_gives_the_same_list(declared, files):
    found = declared(files)
    assert (listed(found), listed(found, runtime=False)) == ({"attrs": ">=22"}, {"mock": ""})


@pytest.mark.parametrize(
    ("poetry", "pip"),
    [
        ("^1.2.3", ">=1.2.3,<2"),
        ("^0.2.3", ">=0.2.3,<0.3"),
        ("~1.2", ">=1.2,<1.3"),
        ("1.4", "==1.4"),
        ("*", ""),
        (">= 1, < 3", ">=1,<3"),
        ("^1.0 || ^2.0", ">=2.0,<3"),
    ],
)
def test_poetrys_constraints(poetry, pip):
    assert specifier(poetry) == pip


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("uv.lock", '[[package]]\nname = "Six"\nversion = "1.15.0"\nsource = {registry = "x"}\n'),
        ("poetry.lock", '[[package]]\nname = "six"\nversion = "1.15.0"\n'),
        ("pdm.lock", '[[package]]\nname = "six"\nversion = "1.15.0"\n'),
        ("Pipfile.lock", '{"default": {"six": {"version": "==1.15.0"}, "from-git": {"git": "x"}}}'),
    ],
)
def test_every_lock_file_becomes_constraints(read, name, text):
    assert lock_of(read({name: text})[0]).constraints == ("six==1.15.0",)


@pytest.mark.parametrize("text", ["[project", "project = 3", '[project]\ndependencies = {a = 1}\nname = ["x"]'])
def test_a_manifest_of_the_wrong_shape_declares_nothing(declared, text):
    found = declared({"pyproject.toml": text})
    assert found.dependencies == ()
    assert found.unreadable == (("pyproject.toml",) if text == "[project" else ())


@pytest.mark.parametrize("text", ["setup(name='shop'", "-" * 100_000 + "1"], ids=["unclosed", "nested"])
def test_a_setup_script_that_does_not_parse_is_named(declared, text):
    assert declared({"setup.py": text}).unreadable == ("setup.py",)


@pytest.mark.parametrize(("more", "is_library"), [("", False), (", classifiers=['Framework :: Flask']", True)])
def test_a_site_that_is_made_into_a_package_is_no_library(declared, more, is_library):
    site = {"blog/__init__.py": "def create_app():\n    app = Flask(__name__)\n", "blog/templates/home.html": "Hi"}
    assert declared(site | {"setup.py": f"setup(name='blog'{more})"}).library is is_library


@pytest.mark.parametrize(("entry", "is_library"), [("blog/wsgi.py", False), ("demo/wsgi.py", True)])
def test_a_published_package_that_is_deployed_itself_is_no_library(declared, entry, is_library):
    script = "setup(name='blog', classifiers=[], install_requires=['flask'])"
    assert declared({"setup.py": script, "Dockerfile": "FROM python", entry: ""}).library is is_library


def test_a_published_package_with_a_site_and_a_container_is_no_library(declared):
    files = {
        "setup.py": "setup(name='rooms', classifiers=[])",
        "requirements.txt": "fastapi",
        "Dockerfile": "FROM python\nRUN pip install -r requirements.txt",
        "app/main.py": "app = FastAPI()",
        "templates/home.html": "Hi",
    }
    assert not declared(files).library


@pytest.mark.parametrize(
    ("more", "beside", "is_library"),
    [("", {}, False), (", classifiers=[]", {".env": ""}, False), (", classifiers=[]", {}, True)],
)
def test_a_package_that_holds_an_app_is_no_library_unless_it_is_only_published(declared, more, beside, is_library):
    files = {"setup.py": f"setup(name='trips'{more})", "src/trips/main.py": "app = FastAPI()"}
    assert declared(files | beside).library is is_library


def test_bare_scripts_show_what_they_import_and_never_declare(declared):
    found = declared({"main.py": "import os, requests, app\nfrom yaml import safe_load\n"})
    assert found.undeclared == ("requests", "yaml")


def test_sub_projects_are_found_wherever_their_manifests_lie(read):
    code = "x = 1\n"
    manifests, _ = read(
        {
            "services/api/requirements.txt": "flask",
            "services/api/main.py": code,
            "services/api/tools/requirements.txt": "rich",
            "services/api/tools/seed.py": code,
            "packages/sdk/pyproject.toml": '[project]\nname = "sdk"',
            "packages/sdk/sdk.py": code,
            "docs/requirements.txt": "sphinx",
            "docs/conf.py": code,
            "examples/demo/setup.py": "setup()",
        }
    )
    assert [project.manifest for project in python.find_projects(manifests.snapshot)] == [
        "packages/sdk/pyproject.toml",
        "services/api/requirements.txt",
    ]


def test_a_manifest_that_lists_nothing_does_not_swallow_the_one_below_it(read):
    manifests, _ = read(
        {"Pipfile": "[packages]", "server/Pipfile": '[packages]\nflask = "*"', "server/main.py": "x = 1"}
    )
    assert "server/Pipfile" in [project.manifest for project in python.find_projects(manifests.snapshot)]


def test_a_package_from_the_projects_own_index_is_private(read):
    table = '[tool.poetry.dependencies]\nbilling = {source = "acme"}\ntorch = {source = "pytorch-cpu"}\nsix = "*"'
    assert private_packages(read({"pyproject.toml": table})[0]) == {"billing"}


def test_a_list_that_is_left_over_beside_uvs_lock_is_not_installed(read):
    files = {"pyproject.toml": '[project]\nname = "shop"\ndependencies = ["six"]', "uv.lock": "", "manage.py": ""}
    manifests = read(files | {"requirements.txt": "six==1.10.0\nmock\n"})[0]
    assert [str(it.requirement) for it in manifests.runtime.packages] == ["six"]
