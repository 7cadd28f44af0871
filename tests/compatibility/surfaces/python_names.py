"""The public Python names, and the changes to them that break a game or a host."""

import ast
import inspect
from importlib import import_module
from pkgutil import walk_packages

from tests.compatibility.surfaces import python_classes, signatures

_GONE = object()
_WRITTEN_BY_GAMES = {
    *("Game", "Command", "Step", "Question", "Event", "Importer", "Record"),
    *("Advancement", "Collector", "Entry", "Glossary", "Library", "ReadyMade"),
    *("Activate", "Creation", "Details", "Rules", "Shared", "Sheet", "State"),
}


def current():
    paths = ["arbitre.server", "arbitre.settings"]
    for package in map(import_module, ("arbitre.engine", "arbitre.testing")):
        inner = (each.name for each in walk_packages(package.__path__, f"{package.__name__}."))
        paths += [package.__name__, *(path for path in inner if "._" not in path)]
    return describe(paths)


def describe(paths):
    """Each module, and as `module:name` what it defines or lists in `__all__`."""
    keys = [f"{path}:{name}" for path in paths for name in _public_names(import_module(path))]
    values = {key: _resolve(key) for key in keys}
    classes = {value: key for key, value in values.items() if inspect.isclass(value)}
    entries = {path: {"kind": "module"} for path in paths}
    for key, value in values.items():
        assert value is not _GONE, f"{key} is declared, but cannot be imported."
        entries[key] = _describe(value)
        if inspect.isclass(value):
            entries[key]["bases"] = list(_bases(value, classes))
    return entries


def _public_names(module):
    # The source tells a constant that is defined here from one that is imported.
    defined = _defined(ast.parse(inspect.getsource(module)))
    names = {name for name in defined if name in vars(module)} | {*getattr(module, "__all__", ())}
    return sorted(name for name in names if not name.startswith("_"))


def _defined(node):
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            yield child.name
        elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
            yield child.id
        else:
            yield from _defined(child)


def _bases(cls, classes):
    for base in cls.__mro__[1:-1]:
        if base in classes:
            yield classes[base]
        elif base.__module__ == "builtins":
            yield f"builtins:{base.__name__}"


def _describe(value):
    if inspect.isclass(value):
        return {"kind": "class", **python_classes.describe(value)}
    if callable(value) and inspect.isroutine(value):
        return _function(value)
    return {"kind": "value"}


def _function(value):
    parameters = signatures.describe(value) or []
    return {
        "kind": "function",
        "parameters": parameters,
        "async": inspect.iscoroutinefunction(value),
    }


def _resolve(key):
    path, _, name = key.partition(":")
    try:
        module = import_module(path)
        return getattr(module, name) if name else module
    except (ImportError, AttributeError):
        return _GONE


def breaks(released):
    """A name is looked up by its released path, wherever and as whatever it is now defined."""
    for key, old in released.items():
        value = _resolve(key)
        if value is _GONE:
            yield f"{key} cannot be imported."
        elif old["kind"] == "function" and callable(value):
            yield from python_classes.function_breaks(key, old, _function(value))
        elif old["kind"] == "class" and inspect.isclass(value):
            yield from python_classes.breaks(key, old, python_classes.describe(value))
            for path in old["bases"]:
                if inspect.isclass(base := _resolve(path)) and not issubclass(value, base):
                    yield f"{key} is no longer a subclass of {path}."
        elif old["kind"] in ("function", "class"):
            yield f"{key} is no longer a {old['kind']}."


def widened_hooks(released):
    """Even an optional parameter breaks a game that overrides the method without it."""
    for key, old in released.items():
        if old["kind"] == "class" and key.partition(":")[2] in _WRITTEN_BY_GAMES:
            now = python_classes.describe(_resolve(key))["methods"]
            for name, method in old["methods"].items():
                if name in now and len(now[name]["parameters"]) > len(method["parameters"]):
                    yield f"{key}.{name} has a new parameter, which games' overrides lack."
