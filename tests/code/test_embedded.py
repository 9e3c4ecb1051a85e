import json

import pytest


def places(found):
    return [(row.name, row.start, row.complexity) for row in found.values()]


@pytest.mark.parametrize("file", ["Cart.vue", "Cart.svelte"])
def test_a_components_scripts_keep_their_line_numbers(file, functions):
    component = """
        <template><b v-if="a && b">function no() {}</b></template>
        <script setup lang="ts" generic="T extends List<A>">
        function total(a: T): number { return a ? 1 : 0 }
        </script>
        <style>b { color: red }</style>
        <script>const close = () => {}</script>
    """
    assert places(functions(file, component)) == [("total", 3, 2), ("close", 6, 1)]


def test_a_page_gives_only_the_scripts_that_run(read, functions):
    page = f"""
        <!-- <script>function commented() {{}}</script> -->
        <script type="text/template">function template() {{}}</script>
        <script src="cart.js"></script>
        <script>{"function a(b){return b?c(1,2):d}" * 100}</script>
        <SCRIPT type="module">
          {{% if user %}} const user = {{{{ user|tojson }}}}; {{% endif %}}
          function greet() {{ if (user) alert(1) }}
        </SCRIPT>
    """
    assert places(functions("index.html", page)) == [("greet", 7, 2)]
    assert not read("index.html", page).syntax_error


NOTEBOOK = {
    "cells": [
        {"cell_type": "markdown", "source": ["def prose():\n", "    pass"]},
        {"cell_type": "code", "source": ["%%bash\n", "if true; then ls; fi"]},
        {"cell_type": "code", "outputs": [{"data": {"image/png": "A" * 50_000}}], "source": ["!pip install x\n", "x?"]},
        {
            "cell_type": "code",
            "source": ["def clean(rows):\n", "    if rows:\n", "        %time go()\n", "    return rows"],
        },
    ]
}


def test_a_notebooks_functions_are_placed_on_the_lines_of_its_file(read, functions):
    saved = json.dumps(NOTEBOOK, indent=1)
    line = next(number for number, text in enumerate(saved.split("\n"), 1) if "def clean" in text)
    assert places(functions("a.ipynb", saved)) == [("clean", line, 2)]
    assert not read("a.ipynb", saved).syntax_error


def test_a_notebook_saved_on_one_line_is_still_read(functions):
    assert list(functions("a.ipynb", json.dumps(NOTEBOOK))) == ["clean"]


def test_a_notebook_is_read_in_its_kernels_language(functions):
    cell = {"cell_type": "code", "source": "half <- function(x) {\n  if (x) x / 2\n}\n"}
    notebook = {"metadata": {"language_info": {"file_extension": ".r"}}, "cells": [cell]}
    assert places(functions("a.ipynb", json.dumps(notebook))) == [("half", 1, 2)]
