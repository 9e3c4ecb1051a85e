from vetrepo.code.import_graph import graph_and_cycles
from vetrepo.records.code import CodeFile, Import
from vetrepo.records.files import Role


def edges(found):
    return {path: imported for path, imported in found.import_graph.items() if imported}


def test_python_modules_resolve_in_a_src_layout(index):
    files = {
        "src/shop/__init__.py": "",
        "src/shop/json.py": "import json, requests\n",
        "src/shop/cart.py": "from shop import json, VERSION\nimport shop.web.views\n",
        "src/shop/web/__init__.py": "from .views import home\n",
        "src/shop/web/views.py": "import json\nfrom .. import json as ours\nfrom ....far import away\n",
        "tools/run.py": "import beside\n",
        "tools/beside.py": "",
        "other/run.py": "import beside\n",
        "test/test_cart.py": "import shop.cart\n",
    }
    assert edges(index(files, deep=True)) == {
        "src/shop/cart.py": ("src/shop/__init__.py", "src/shop/json.py", "src/shop/web/views.py"),
        "src/shop/web/__init__.py": ("src/shop/web/views.py",),
        "src/shop/web/views.py": ("src/shop/json.py",),
        "tools/run.py": ("tools/beside.py",),
    }


def test_a_src_folder_is_a_root_even_with_an_init_file(index):
    files = {
        "src/__init__.py": "",
        "src/main.py": "import json\nimport ui.ink\nfrom src import price\n",
        "src/json.py": "",
        "src/price.py": "",
        "src/ui/__init__.py": "",
        "src/ui/ink.py": "import pen\n",
        "src/ui/pen.py": "",
    }
    assert edges(index(files, deep=True)) == {"src/main.py": ("src/price.py", "src/ui/ink.py")}


def test_the_target_may_itself_be_a_package(index):
    files = {"__init__.py": "", "cart.py": "from shop.price import net\n", "price.py": ""}
    assert edges(index(files, folder="shop", deep=True)) == {"cart.py": ("price.py",)}


def test_scripts_resolve_by_suffix_index_file_and_alias(index):
    main = (
        "import './cart'; import '../src/ui'; import './price.js'; import '@/App.vue'; import 'cart'; import './a.css'"
    )
    imported = ("web/src/App.vue", "web/src/cart.jsx", "web/src/price.ts", "web/src/ui/index.tsx")
    assert edges(index({"web/src/main.ts": main, **dict.fromkeys(imported, "")}, deep=True)) == {
        "web/src/main.ts": imported
    }


def test_classes_headers_and_ruby_files_resolve(index):
    files = {
        "src/a/App.java": "import a.shop.Cart.Line; import static a.Price.net; import java.util.*;",
        "src/a/shop/Cart.java": "",
        "src/a/Price.kt": "",
        "c/main.c": '#include "shop/cart.h"\n#include <stdio.h>\n',
        "include/shop/cart.h": "",
        "lib/shop.rb": "require 'shop/cart'\n",
        "lib/shop/cart.rb": "",
    }
    assert edges(index(files, deep=True)) == {
        "src/a/App.java": ("src/a/Price.kt", "src/a/shop/Cart.java"),
        "c/main.c": ("include/shop/cart.h",),
        "lib/shop.rb": ("lib/shop/cart.rb",),
    }


def test_only_imports_that_run_at_load_make_a_cycle(index):
    files = {
        "a.py": "import b, late, typed\n",
        "b.py": "import c\n",
        "c.py": "import a\n",
        "late.py": "def load():\n    import a\n",
        "typed.py": "if TYPE_CHECKING:\n    import a\n",
    }
    found = index(files, deep=True)
    assert found.import_cycles == (("a.py", "b.py", "c.py"),)
    assert found.import_graph["late.py"] == ("a.py",)


def test_a_cycle_may_be_longer_than_the_stack():
    ring = [
        CodeFile(f"m{n}.py", "python", Role.PRODUCT, 1, 100, 10, imports=(Import(f"m{(n + 1) % 3000}", 1),))
        for n in range(3000)
    ]
    assert [len(cycle) for cycle in graph_and_cycles("ring", ring)[1]] == [3000]
