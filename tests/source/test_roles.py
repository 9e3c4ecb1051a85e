import pytest
from hypothesis import given
from hypothesis import strategies as st

from vetrepo.source.roles import assign_roles

ALONE = {
    "product": """
        latest.py contest/views.py attestation.js Latest.java src/Contest.java pkg/testing.py src/spec.ts
        src/main/java/com/example/demo/App.java app/src/main/kotlin/org/samples/vendor/Shop.kt
        src/main/java/org/junit/Test.java src/pages/vendor/Orders.jsx src/pages/test/Quiz.jsx app/docs/page.tsx
        src/components/Demo/index.tsx src/build/plan.ts src/bootstrap.js src/config/axios.js src/db.config.js
        static/js/app.js static/js/jquery_shop/cart.js shop/migrations/tools.py lab_tests/models.py index.html
        internal/coverage/report.go lib/shop/test_helpers.rb
    """,
    "test": """
        tests/data.json Tests/Shop.cs test/app.js src/__tests__/a.js src/a.spec.ts src/A.Test.tsx a_test.go
        src/test/java/com/example/Support.java conftest.py shop/tests.py shop/api_tests.py test_app.py
        src/setupTests.js FooTest.java e2e/login.ts cypress/support/commands.js Shop.Tests/Cart.cs spec/cart_spec.rb
        tests/examples/a.py tests/build/a.py integration-tests/a.js
    """,
    "example": "examples/a.py examples/shop/tests/test_a.py Demo/a.js src/Button.stories.tsx benchmarks/a.py "
    "perf-testing/a.js",
    "docs": "README.md LICENSE docs/conf.py Doc/guide.rst CHANGES.txt",
    "config": """
        setup.py noxfile.py manage.py vite.config.ts web/webpack.config.prod.js .eslintrc.js package.json Dockerfile
        requirements-dev.txt requirements/base.txt .github/scripts/a.py build.gradle.kts .env go.mod
    """,
    "vendored": """
        vendor/a.go src/pip/_vendor/six.py Third_Party/a.c static/js/jquery-3.x.js static/js/jquery-3.7.1.min.js
        public/css/bootstrap.css assets/bootstrap-5.3.0-dist/js/a.js wwwroot/lib/x/a.js tests/vendor/qunit.js
    """,
    "generated": """
        package-lock.json web/yarn.lock pnpm-lock.yaml go.sum dist/app.js web/BUILD/static/a.js static/app.min.js
        api/shop_pb2.py api/shop.pb.go shop/migrations/0001_initial.py alembic/versions/ab12_users.py
        docs/_build/a.js shop.egg-info/SOURCES.txt
    """,
    "binary": "logo.PNG tests/data/a.zip vendor/a.so",
}


@pytest.mark.parametrize(("path", "role"), [(path, role) for role, paths in ALONE.items() for path in paths.split()])
def test_a_path_has_the_role_that_convention_gives_it(path, role):
    assert assign_roles([path, "main.py"])[path] == role


@pytest.mark.parametrize(
    ("path", "neighbours", "role"),
    [
        ("django/test/client.py", "django/__init__.py", "product"),
        ("tornado/test/util.py", "tornado/__init__.py tornado/test/web_test.py", "test"),
        ("numpy/testing/asserts.py", "numpy/__init__.py numpy/testing/tests/test_asserts.py", "product"),
        ("werkzeug/test.py", "werkzeug/__init__.py", "product"),
        ("pip/build/wheel.py", "pip/build/__init__.py", "product"),
        ("boto/docs/method.py", "boto/__init__.py", "product"),
        ("shop/setup.py", "shop/__init__.py", "product"),
        ("vendor/models.py", "vendor/apps.py", "product"),
        ("demo/settings.py", "manage.py demo/__init__.py", "product"),
        ("doc/man.go", "doc/man_test.go", "product"),
        ("app/build/main.js", "app/package.json", "generated"),
        ("static/admin/js/core.js", "manage.py", "vendored"),
        ("admin/static/admin/js/core.js", "admin/apps.py", "product"),
    ],
)
def test_a_doubtful_name_is_settled_by_its_neighbours(path, neighbours, role):
    assert assign_roles([path, "main.py", *neighbours.split()])[path] == role


def test_a_project_that_lives_in_a_folder_named_demo_is_still_a_product():
    roles = assign_roles(["README.md", "demo/src/main/java/App.java", "demo/src/test/java/AppTests.java"])
    assert list(roles.values()) == ["docs", "product", "test"]


@given(st.lists(st.text(st.sampled_from("tesrc/._-İ\n"), min_size=1)))
def test_roles_do_not_depend_on_order(paths):
    assert assign_roles(paths) == assign_roles(paths[::-1])
