"""Bedroll's rules: death, first aid and rest, in pure Python with no I/O.

Send JSON to `Engine().call`, or use the typed classes: `Engine().do(Damage(who=..., amount=...))`.
"""

from importlib import import_module

__version__ = "0.1.0"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.public import *  # noqa: F403
else:

    def __getattr__(name):
        # Loaded on first use, so that a browser or `bedroll roll` pays only for what it calls.
        if name == "Engine":
            return import_module("py_rules.engine").Engine
        if name[0].isupper() or name in ("apply", "decide", "roll"):
            return globals().setdefault(name, getattr(import_module("py_rules.public"), name))
        raise AttributeError(f"module 'py_rules' has no attribute {name!r}")
