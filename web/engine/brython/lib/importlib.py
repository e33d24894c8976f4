"""The part of `importlib` that py_rules uses."""


def import_module(name: str) -> object:
    return __import__(name, None, None, ["__name__"])
