"""A short fingerprint of some text. It tells accidents apart, and is no defence against forgery."""

from py_rules.errors import Refused

_PRIME = 0xB504F333F9DE6B43


def digest(text: str) -> str:
    """Sixteen hex digits, the same on every runtime. Browsers' Python has no `hashlib`."""
    try:
        return f"{int.from_bytes(text.encode(), 'big') % _PRIME:016x}"
    except UnicodeEncodeError:
        raise Refused("Text must be valid Unicode.") from None
