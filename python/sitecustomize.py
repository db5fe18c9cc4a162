"""Python runs this before the first line of a bot, because Shannon puts this folder on PYTHONPATH.

A bot may print long before it calls shannon.serve(), even before it imports the module. So a script
that calls serve() loses its standard output here. Any other speaks the protocol itself, and is left
alone.
"""
import os
import sys


def calls_serve(path: str) -> bool:
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        source = file.read()
    if b"shannon" not in source:
        return False

    import ast
    nodes = list(ast.walk(ast.parse(source, path)))
    spellings: set[str] = set()
    for node in nodes:
        if isinstance(node, ast.Import):
            spellings.update(f"{it.asname or it.name}.serve" for it in node.names
                             if it.name == "shannon")
        elif isinstance(node, ast.ImportFrom) and node.module == "shannon":
            spellings.update(it.asname or "serve" for it in node.names if it.name in ("serve", "*"))
    return any(isinstance(node, ast.Call) and ast.unparse(node.func) in spellings for node in nodes)


def run_hidden_namesake() -> None:
    """The system or the user may have a sitecustomize too."""
    from importlib.machinery import PathFinder
    later = sys.path[sys.path.index(os.path.dirname(__file__)) + 1:]
    spec = PathFinder.find_spec(__name__, later)
    if spec is not None and spec.loader is not None:
        from importlib.util import module_from_spec
        sys.modules[__name__] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules[__name__])


try:
    if calls_serve(sys.argv[0]):
        from shannon._bot import take_streams
        take_streams()
except (OSError, SyntaxError, ValueError):
    pass  # Python reports it when it runs the script.
run_hidden_namesake()
