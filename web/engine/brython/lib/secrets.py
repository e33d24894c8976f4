"""The part of `secrets` that py_rules uses, on the browser's own entropy."""

from _browser import random32


def randbelow(limit: int) -> int:
    # Draws from the last, partial run of `limit` values would favour low faces.
    fair = 2**32 - 2**32 % limit
    while (drawn := random32()) >= fair:
        pass
    return drawn % limit


def token_hex(count: int) -> str:
    return "".join(f"{randbelow(256):02x}" for _ in range(count))
