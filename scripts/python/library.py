"""Runs inside Pyodide: compiles py_rules, and the part of the standard library that it uses.

The result is one zip of bytecode, which takes the place of Pyodide's own `python_stdlib.zip`.
"""

import ast
import importlib.machinery
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

#: Python imports these by name, or from inside functions, where `needed` does not look.
UNSEEN = ["encodings.utf_8", "encodings.utf_8_sig", "warnings"]

#: The module that web/engine/pyodide/worker.ts starts from.
WORKER = """
import {modules}
call = py_rules.device.Device().call
"""


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports(node: ast.AST, package: str, *, in_functions: bool) -> Iterator[str]:
    """The names that may be imported under `node`, whether or not they are modules."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield base
        yield from (f"{base}.{alias.name}" for alias in node.names)
    elif isinstance(node, ast.If) and ast.unparse(node.test).startswith(
        ("TYPE_CHECKING", "__name__ ==")
    ):
        for other in node.orelse:
            yield from imports(other, package, in_functions=in_functions)
    elif in_functions or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        for child in ast.iter_child_nodes(node):
            yield from imports(child, package, in_functions=in_functions)


def needed(sources: dict[str, bytes]) -> list[str]:
    """The paths of the worker's module and of all that it may import."""
    paths = {module_name(path): path for path in sources}
    built_in = importlib.machinery.FrozenImporter.find_spec
    found = set()
    queue = ["worker", *UNSEEN]
    while queue:
        name = queue.pop()
        if name in paths and name not in found and not built_in(name):
            found.add(name)
            path = paths[name]
            package = path.rpartition("/")[0].replace("/", ".")
            ours = name.startswith("py_rules")
            queue += [package, *imports(ast.parse(sources[path]), package, in_functions=ours)]
    return sorted(paths[name] for name in found)


def bytecode(path: str, source: bytes) -> bytes:
    # Docstrings are dead weight in the standard library, but ours may be read as help.
    level = 0 if path.startswith("py_rules") else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=level)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def build(standard_library: str, checkout: Path, target: Path) -> None:
    with zipfile.ZipFile(standard_library) as stock:
        sources = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
    for file in checkout.glob("py_rules/**/*.py"):
        if file.name != "shapes.py":  # types only
            sources[file.relative_to(checkout).as_posix()] = file.read_bytes()
    ours = sorted(module_name(path) for path in sources if path.startswith("py_rules"))
    sources["worker.py"] = WORKER.format(modules=", ".join(ours)).encode()
    with zipfile.ZipFile(target, "w") as library:
        for path in needed(sources):
            member = zipfile.ZipInfo(f"{path}c")
            library.writestr(member, bytecode(path, sources[path]), zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    stock_zip = next(path for path in sys.path if path.endswith(".zip"))
    build(stock_zip, Path("/checkout"), Path("/library.zip"))
