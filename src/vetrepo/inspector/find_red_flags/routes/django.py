"""Django and its REST framework: the views that a URL list names, and the settings that cover them all."""

import ast
import re
from collections.abc import Iterator, Mapping

from vetrepo.inspector.find_red_flags.routes.python_views import Function, Module, modules_holding
from vetrepo.inspector.find_red_flags.routes.route import CHANGING_METHODS, Route, acts_like_a_guard, named_like_a_guard

# The method by which each stock view changes the most. A view with any other base may inherit a guard.
_STOCK_VIEWS = {
    **dict.fromkeys(("CreateView", "CreateAPIView", "ListCreateAPIView"), "POST"),
    **dict.fromkeys(("UpdateView", "UpdateAPIView", "RetrieveUpdateAPIView"), "PUT"),
    **dict.fromkeys(("DeleteView", "DestroyAPIView", "RetrieveDestroyAPIView"), "DELETE"),
    **dict.fromkeys(("RetrieveUpdateDestroyAPIView", "ModelViewSet"), "DELETE"),
    **dict.fromkeys(("View", "APIView", "GenericAPIView"), ""),
}
_URL_LIST = re.compile(r"urlpatterns|router\.register\(")
_VIEWS = re.compile(r"request|View")
_DEFAULT_PERMISSION = re.compile(r"DEFAULT_PERMISSION_CLASSES[^\])]{0,400}")
_ALLOWS_ANYONE = re.compile(r"permission_classes ?[=(] ?[\[(]\s{0,20}(?:permissions\.)?AllowAny,?\s{0,20}[\])]")
_OWN_MIDDLEWARE = re.compile(r"get_response|def process_(?:request|view)")


def read_routes(code: Mapping[str, str]) -> Iterator[Route]:
    urls = dict(entry for module in modules_holding(_URL_LIST, code) for entry in _entries(module))
    everywhere = any(
        "LoginRequiredMiddleware" in text or (_OWN_MIDDLEWARE.search(text) and acts_like_a_guard(text))
        for text in code.values()
    )
    defaults = [setting for text in code.values() for setting in _DEFAULT_PERMISSION.findall(text)]
    api_is_closed = any("AllowAny" not in setting for setting in defaults)
    for module in modules_holding(_VIEWS, code):
        covered = everywhere or (api_is_closed and "rest_framework" in code[module.path])
        for node in module.tree.body:
            if isinstance(node, Function | ast.ClassDef) and node.name in urls:
                path, wrapped = urls[node.name]
                guarded = covered or wrapped or module.may_be_guarded(node)
                for method, handler, inherits in _handlers(module, node):
                    yield Route(method, path, module.path, node.lineno, guarded or inherits, handler, node.name)


def _entries(module: Module) -> Iterator[tuple[str, tuple[str, bool]]]:
    """Each name in a URL's view, with that URL and whether the list wraps the view in a guard."""
    for call in ast.walk(module.tree):
        if isinstance(call, ast.Call) and len(call.args) >= 2 and isinstance(url := call.args[0], ast.Constant):
            parts = list(ast.walk(call.args[1]))
            callees = [module.text_of(part.func) for part in parts if isinstance(part, ast.Call)]
            wrapped = any(not callee.endswith((".as_view", "csrf_exempt")) for callee in callees)
            wrapped |= any(isinstance(part, ast.keyword) and named_like_a_guard(part.arg or "") for part in parts)
            for part in parts:
                if name := getattr(part, "attr", None) or getattr(part, "id", None):
                    yield name, ("/" + str(url.value).strip("^$/"), wrapped)


def _handlers(module: Module, view: Function | ast.ClassDef) -> Iterator[tuple[str, str, bool]]:
    """Each method with its code, and whether the class may bring a guard."""
    code = _ALLOWS_ANYONE.sub("", module.code_of(view))
    if not isinstance(view, ast.ClassDef):
        yield "POST", code, False
        return
    bases = [module.text_of(base).rpartition(".")[2] for base in view.bases]
    methods = [node for node in view.body if isinstance(node, Function)]
    inherits = not _STOCK_VIEWS.keys() >= set(bases) or "http_method_names" in code
    inherits |= any(module.may_be_guarded(method) for method in methods)
    own = [method.name.upper() for method in methods if method.name.upper() in CHANGING_METHODS]
    stock = [_STOCK_VIEWS[base] for base in bases if _STOCK_VIEWS.get(base)]
    if changing := {*own, *stock}:
        # A stock view saves out of sight.
        yield max(changing, key=CHANGING_METHODS.index), code + ("\n.save()" if stock else ""), inherits
