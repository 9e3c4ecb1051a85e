import pytest

from vetrepo.ecosystems.node.scripts import essential_parts
from vetrepo.source.manifest import Manifest


@pytest.mark.parametrize(
    ("scripts", "expected"),
    [
        ({"test": "jest"}, ["npm run test"]),
        ({"test": "xo && ava && tsd"}, ["ava"]),
        ({"pretest": "npm run lint", "lint": "./check", "test": "mocha"}, ["mocha"]),
        ({"pretest": "tsc", "test": "mocha", "posttest": "nyc report"}, ["tsc", "mocha"]),
        ({"test": "tsc --noEmit && yarn unit -- -i", "unit": "jest"}, ["npm run unit -- -i"]),
        ({"test": "run-s lint test:*", "lint": "xo", "test:a": "ava", "test:types": "tsc"}, ["npm run test:a"]),
        ({"test": "npx prettier -c . && jest -t 'a && b'"}, ["jest -t 'a && b'"]),
        ({"test": "jest --coverage | coveralls"}, ["jest --coverage"]),
        ({"test": "set NODE_ENV=test&& mocha"}, ["export NODE_ENV=test", "mocha"]),
        ({"test": "cd inner && npm test"}, ["cd inner", "npm test"]),
        ({"test": "mocha && cd web && npm test"}, ["mocha"]),
        ({"test": "pnpm run /^test:/", "test:lint": "oxlint", "test:unit": "bnt"}, ["npm run test:unit"]),
        ({"test": "npm test"}, []),
        ({"test": "bun test"}, ["npm run test"]),
        ({"test": "cross-env A=1 yarn all", "all": "jest && ava"}, ["cross-env A=1 jest", "cross-env A=1 ava"]),
    ],
)
def test_a_script_keeps_what_builds_and_tests(scripts, expected):
    parts = essential_parts(Manifest("package.json", "", {"scripts": scripts}), "test", "npm", elsewhere=["web"])
    assert [part.line for part in parts] == expected
