"""The part of `unicodedata` that py_rules uses, on the browser's own tables."""

from _browser import normalize

__all__ = ["normalize"]
