"""The part of `secrets` that py_rules uses, on the browser's own entropy."""

from _browser import randbelow


def token_hex(count: int) -> str:
    return "".join(f"{randbelow(256):02x}" for _ in range(count))
