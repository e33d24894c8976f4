"""The part of `json` that py_rules uses, on the browser's own parser."""

import _browser

JSONDecodeError = ValueError
loads = _browser.loads


def dumps(
    value: object,
    *,
    separators: tuple[str, str] = (", ", ": "),
    sort_keys: bool = False,
    ensure_ascii: bool = True,
) -> str:
    return _browser.dumps(value, *separators, sort_keys, ensure_ascii)
