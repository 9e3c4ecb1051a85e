"""Static sites and bare scripts."""

from tests.ecosystems.node.benches import installed, outcomes, running

PAGE = """
    <link rel="stylesheet" href="css/Site%20One.css?v=2"><link rel="icon" href="gone.ico">
    <script src="//cdn.example/x.js"></script><script src="/app.js"></script>
"""


def test_a_static_site_starts_when_its_page_finds_its_files(tmp_path):
    with installed(tmp_path, {"index.html": PAGE, "css/site one.css": "", "app.js": ""}) as project:
        assert project.runner.start().summary == "index.html finds the 2 local files that it loads"
        assert (project.runner.build(), project.runner.test()) == (None, None)


def test_a_static_site_with_a_missing_script_does_not_start(tmp_path):
    with installed(tmp_path, {"index.html": PAGE, "css/site one.css": ""}) as project:
        check = project.runner.start()
        assert (check.ok, check.summary) == (False, "index.html loads /app.js, which the copy does not hold")


def test_bare_scripts_are_parsed_and_their_tests_run(tmp_path):
    files = {"-sum $(x).js": "exports.sum = 1;", "sum.test.js": 'require("node:test")("sums", () => {});'}
    with installed(tmp_path, files) as project:
        assert project.runner.start().summary == "Node parses 1 script"
        assert outcomes(project.runner.test()) == {"sum.test.js > sums": "passed"}


def test_a_package_that_nothing_declares_is_not_guessed_at(tmp_path):
    with running(tmp_path, {"bot.js": 'require("fs"); require("left-pad/index");'}) as project:
        [attempt] = project.install()
        assert attempt.install.summary == "it imports left-pad, and no package.json declares them"
        assert project.bench.steps == []
