"""Runs inside Pyodide: compiles py_rules, and the part of the standard library that it uses.

The result is one zip of bytecode, which takes the place of Pyodide's own `python_stdlib.zip`.
"""

import sys

# What Pyodide imports to start, noted before this script adds its own.
STARTUP = set(sys.modules)

import ast  # noqa: E402
import importlib.util  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402
from collections.abc import Iterator  # noqa: E402
from pathlib import Path  # noqa: E402

#: Pyodide imports these only to report an exception.
FOR_ERRORS = ["traceback", "linecache", "tokenize", "_colorize", "ast", "encodings.utf_8_sig"]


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
    """The paths of all that Pyodide starts with, of py_rules, and of all that it may import."""
    paths = {module_name(path): path for path in sources}
    found = STARTUP & paths.keys()
    queue = [name for name in paths if name.startswith("py_rules")] + FOR_ERRORS
    while queue:
        name = queue.pop()
        if name in paths and name not in found:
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
        sources[file.relative_to(checkout).as_posix()] = file.read_bytes()
    with zipfile.ZipFile(target, "w") as library:
        for path in needed(sources):
            member = zipfile.ZipInfo(f"{path}c")
            library.writestr(member, bytecode(path, sources[path]), zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    stock_zip = next(path for path in sys.path if path.endswith(".zip"))
    build(stock_zip, Path("/checkout"), Path("/library.zip"))
