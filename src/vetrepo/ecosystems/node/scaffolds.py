"""The tests that project generators write."""

import re

from vetrepo.ecosystems.ecosystem import Case

# The end of a test's id, and what its file holds as long as nobody has touched it.
_SCAFFOLDS = (
    (r"App\.test\.[jt]sx? > renders learn react link", r"learn react"),  # Create React App
    (r"App\.test\.[jt]sx? > renders without crashing", r"ReactDOM\.render\(<App />, div\)"),
    (r"App[.-]test\.[jt]sx? > renders correctly", r"[rR]enderer\.create\(<App />\)"),  # React Native
    (r'app\.controller\.spec\.ts > AppController > root > should return "Hello World!"', r"getHello"),  # Nest
    (r"app\.e2e-spec\.ts > AppController \(e2e\) > / \(GET\)", r"Hello World!"),
    (r"\.spec\.ts > \w+ > should be defined", r"Test\.createTestingModule"),
    (r"\.spec\.ts > \w+ > should (create( the app| an instance)?|be created)", r"toBeTruthy"),  # Angular
    (r"\.spec\.[jt]s > HelloWorld(\.vue)? > renders (properly|props\.msg when passed)", r"HelloWorld"),  # Vue
    (r"\.(test|spec)\.[jt]s > sum test > adds 1 \+ 2 to equal 3", r"expect\(1 \+ 2\)"),  # SvelteKit
)


def is_scaffold(case: Case, text: str) -> bool:
    """`text` is the test's file. One that did not load named no tests, so its titles are read from the text."""
    titles = re.findall(r"""\b(?:describe|it|test)\(\s*(['"`])(.*?)\1""", text) if case.unloaded else []
    name = " > ".join([case.id, *(title for _, title in titles)])
    return any(re.search(f"{ending}$", name) and re.search(body, text) for ending, body in _SCAFFOLDS)
