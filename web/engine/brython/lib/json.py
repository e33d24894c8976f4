"""The part of `json` that py_rules uses, on the browser's own parser."""

import _browser

JSONDecodeError = ValueError
loads = _browser.loads


class JSONEncoder:
    def __init__(
        self,
        *,
        separators: tuple[str, str] = (", ", ": "),
        ensure_ascii: bool = True,
        check_circular: bool = True,
        default: object = None,
    ) -> None:
        self._options = (*separators, ensure_ascii, default)

    def encode(self, value: object) -> str:
        return _browser.dumps(value, *self._options)


def dumps(value: object, *, ensure_ascii: bool = True) -> str:
    return JSONEncoder(ensure_ascii=ensure_ascii).encode(value)
