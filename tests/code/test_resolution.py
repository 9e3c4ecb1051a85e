import json

import pytest


@pytest.fixture
def imported(index):
    """What the first of the files imports."""
    return lambda files: set(index(files, deep=True).import_graph[next(iter(files))])


def sources(*paths):
    return dict.fromkeys(paths, "")


def test_aliases_come_from_a_configuration_and_what_it_extends(imported):
    files = {
        "web/src/main.ts": "import '@ui/button'; import '@ui/deep/x'; import 'store'; import 'lib/a'; import 'react'",
        "web/tsconfig.json": '{"files": [], "references": [{"path": "./tsconfig.app.json"}]}',
        "web/tsconfig.app.json": '// ours\n{"extends": ["../base"], /* and */ "compilerOptions": {},}',
        "base.json": """{"compilerOptions": {"baseUrl": "web/src", "paths":
            {"@ui/*": ["gone/*", "parts/*"], "@ui/deep/*": ["../../far/*"], "store": ["state/index.ts"]}}}""",
    }
    wanted = {"web/src/parts/button.tsx", "far/x.ts", "web/src/state/index.ts", "web/src/lib/a.js"}
    assert imported(files | sources(*wanted, "web/src/parts/deep/x.ts")) == wanted


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"extends": "./tsconfig.json"}', '{"compilerOptions": {"paths": {"*": 1}}}']
)
def test_a_broken_configuration_loses_no_other_import(imported, text):
    files = {"src/a.ts": "import '@/b'; import 'c'", "tsconfig.json": text, "package.json": text}
    assert imported(files | sources("src/b.ts")) == {"src/b.ts"}


def test_packages_of_a_workspace_resolve_to_their_source(imported):
    exports = {".": {"types": "./dist/index.d.ts", "import": "./dist/index.js"}, "./*": "./src/parts/*.tsx"}
    files = {
        "apps/web/a.ts": "import '@shop/ui'; import '@shop/ui/button'; import 'db'; import 'db/schema'; import '#own'",
        "apps/web/package.json": json.dumps({"imports": {"#own": "./b.js"}}),
        "packages/ui/package.json": json.dumps({"name": "@shop/ui", "exports": exports}),
        "packages/db/package.json": json.dumps({"name": "db", "main": "build/client.js"}),
    }
    others = {
        f"packages/{path}"
        for path in ("ui/src/index.ts", "ui/src/parts/button.tsx", "db/src/client.ts", "db/src/schema.ts")
    }
    files |= sources("apps/web/b.ts", *others)
    assert imported(files) == {"apps/web/b.ts"}  # until they are linked, those names are published packages'
    assert imported(files | {"pnpm-workspace.yaml": "packages: ['*/*']"}) == {"apps/web/b.ts", *others}


def test_aliases_come_from_a_bundlers_script(imported):
    files = {
        "web/src/a.ts": "import '#db/schema'; import 'parts'; import 'partsbin'",
        "web/package.json": '{"name": "web"}',
        "web/vite.config.ts": """const alias = {'#db': fileURLToPath(new URL('./server/db/', import.meta.url)),
            parts: path.resolve(__dirname, 'src/ui')}; export default defineConfig({resolve: {alias}})""",
    }
    wanted = {"web/server/db/schema.ts", "web/src/ui/index.ts"}
    assert imported(files | sources(*wanted, "web/src/uibin.ts")) == wanted


def test_a_folder_resolves_to_what_its_manifest_names(imported):
    files = {"bin/run.js": "require('..')", "package.json": '{"main": "lib/shop"}'}
    assert imported(files | sources("lib/shop.js", "index.js")) == {"lib/shop.js"}


@pytest.mark.parametrize(
    ("code", "wanted"),
    [
        ("import.meta.glob('./w/**/*.js', {eager: true})", "a.js deep/b.js"),
        ("import.meta.glob(['/src/w/*.{js,vue}', '!./w/x.js'])", "a.js c.vue"),
        ("require.context('./w', true)", "a.js c.vue deep/b.js"),
        ("require.context('./w', false)", "a.js c.vue"),
        ("import(`./w/${name}.vue`)", "c.vue"),
        ("import(`${name}`); other.glob('./w/*.js')", ""),
    ],
)
def test_a_glob_imports_all_that_it_matches(imported, code, wanted):
    files = {"src/main.js": code, "src/w/c.vue": "<script>a()</script>"} | sources(
        "src/w/a.js", "src/w/deep/b.js", "src/x.js"
    )
    assert imported(files) == {f"src/w/{path}" for path in wanted.split()}


def test_go_imports_a_package_of_its_module(imported):
    files = {
        "api/main.go": 'package main\nimport (\n"fmt"\n"example.com/shop/cart"\n)',
        "api/go.mod": "// ours\nmodule example.com/shop\n",
    }
    wanted = {"api/cart/a.go", "api/cart/b.go"}
    assert imported(files | sources(*wanted, "api/cart/a_test.go", "api/cart/inner/c.go", "api/fmt/a.go")) == wanted


def test_rust_follows_modules_and_crates(imported):
    files = {
        "app/src/cart.rs": "mod line; use crate::{db::{self, Pool}, Error}; use super::tax::Rate as R;"
        "use shop_core::money::*; use std::fmt; mod tests { use super::*; }",
        "core/Cargo.toml": '[package]\nname = "shop-core"',
    }
    wanted = {"app/src/cart/line.rs", "app/src/db/mod.rs", "app/src/main.rs", "app/src/tax.rs", "core/src/money.rs"}
    assert imported(files | sources(*wanted, "core/src/lib.rs", "app/src/fmt.rs")) == wanted


def test_csharp_imports_the_types_that_it_mentions(imported):
    files = {
        "Web/Home.cs": "using System; using Shop.Core; using static Shop.Tax.Rates; class Home { Cart cart; }",
        "Core/Cart.cs": "namespace Shop.Core;\nclass Cart {}",
        "Core/Order.cs": "namespace Shop.Core\n{ class Order {} }",
        "Core/Rates.cs": "namespace Shop.Tax {\nclass Rates {} }",
        "Old/Cart.cs": "namespace Shop.Old;\nclass Cart {}",
    }
    assert imported(files) == {"Core/Cart.cs", "Core/Rates.cs"}


def test_php_follows_composer_and_require(imported):
    files = {
        "public/index.php": r"<?php use App\Models\{Cart, Order as O}; use Vendor\Cart;"
        "require __DIR__ . '/../boot.php';",
        "composer.json": json.dumps({"autoload": {"psr-4": {"App\\": "app/"}}}),
    }
    wanted = {"app/Models/Cart.php", "app/Models/Order.php", "boot.php"}
    assert imported(files | sources(*wanted, "app/Cart.php")) == wanted


def test_a_manifest_with_an_endless_key_is_not_read(imported):
    files = {"app/src/main.rs": "use shop::Cart;", "shop/src/lib.rs": "", "shop/Cargo.toml": "package.name = 'shop'\n"}
    assert imported(files) == {"shop/src/lib.rs"}
    assert imported(files | {"shop/Cargo.toml": files["shop/Cargo.toml"] + "a." * 200 + "b = 1"}) == set()


def test_modules_that_name_each_other_in_rust_are_no_cycle(index):
    found = index({"src/lib.rs": "mod a;", "src/a.rs": "use crate::Error;"}, deep=True)
    assert (found.import_graph, found.import_cycles) == ({"src/a.rs": ("src/lib.rs",), "src/lib.rs": ("src/a.rs",)}, ())
