"""What a field may hold. Each kind checks a JSON value and describes itself as JSON Schema."""

from __future__ import annotations

from py_rules import limits
from py_rules.errors import Refused
from py_rules.words import listed, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Json = dict[str, Any]


class Misfit(Refused):
    """A value that its field cannot hold. Each container on the way out adds to the path."""

    path = ""

    def inside(self, part: str) -> Misfit:
        self.path = part + self.path
        return self

    def __str__(self) -> str:
        subject = f'"{self.path.lstrip(".")}"' if self.path else "The request"
        return f"{subject} {self.args[0]}"


def shown(value: object) -> str:
    """A JSON value as an error message shows it."""
    if isinstance(value, str):
        return quoted(value)
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, int):
        return str(value) if abs(value) <= limits.EXACT else "so large a number"
    if isinstance(value, float):
        return "a decimal"
    return "a list" if isinstance(value, (list, tuple)) else "an object"


class Kind:
    """`takes` looks at the JSON type alone, so that `Either` can choose; `check` does the rest."""

    types: tuple[type, ...] = ()

    def takes(self, value: object) -> bool:
        return type(value) in self.types

    def check(self, value: Any) -> Any:
        """Return the value to keep, or raise `Misfit`."""
        if not self.takes(value):
            raise self.misfit(value)
        return value

    def misfit(self, value: object) -> Misfit:
        return Misfit(f"must be {self.wanted()}, not {shown(value)}.")

    def wanted(self) -> str:
        raise NotImplementedError

    def schema(self) -> Json:
        raise NotImplementedError


class Whole(Kind):
    types = (int,)

    def __init__(self, least: int = 0, most: int = limits.NUMBER) -> None:
        self.least = least
        self.most = most

    def check(self, value: Any) -> Any:
        if type(value) is int and self.least <= value <= self.most:
            return value
        raise self.misfit(value)

    def wanted(self) -> str:
        return f"a whole number from {self.least:,} to {self.most:,}"

    def schema(self) -> Json:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Flag(Kind):
    types = (bool,)

    def wanted(self) -> str:
        return "true or false"

    def schema(self) -> Json:
        return {"type": "boolean"}


class Text(Kind):
    """One line of someone's words, without the spaces around it."""

    types = (str,)

    def __init__(self, least: int = 1, most: int = limits.TEXT) -> None:
        self.least = least
        self.most = most

    def check(self, value: Any) -> Any:
        if type(value) is not str or not self.least <= len(text := value.strip()) <= self.most:
            raise self.misfit(value)
        if not text.isprintable() and any(_is_control(ord(letter)) for letter in text):
            raise Misfit("must be one line of text, with no control characters.")
        return text

    def wanted(self) -> str:
        return f"text of {self.least} to {self.most:,} characters"

    def schema(self) -> Json:
        return {"type": "string", "minLength": self.least, "maxLength": self.most}


def _is_control(code: int) -> bool:
    return code < 0x20 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000 or code in (0x2028, 0x2029)


class Prose(Kind):
    """Text of any length, kept as it is."""

    types = (str,)

    def wanted(self) -> str:
        return "text"

    def schema(self) -> Json:
        return {"type": "string"}


class Id(Prose):
    """Ids start with a letter, because Brython moves digit keys to the front of a dict."""

    def check(self, value: Any) -> Any:
        plain = type(value) is str and len(value) <= 40 and value.isascii() and value.isalnum()
        if plain and value[0].isalpha():
            return value
        raise self.misfit(value)

    def wanted(self) -> str:
        return "an id of up to 40 letters and digits that starts with a letter"


class Choice(Kind):
    def __init__(self, *options: str | int) -> None:
        self.options = options
        self.types = (type(options[0]),)

    def check(self, value: Any) -> Any:
        if type(value) in self.types and value in self.options:
            return value
        raise self.misfit(value)

    def wanted(self) -> str:
        return listed([shown(option) for option in self.options], "or")

    def schema(self) -> Json:
        return {"enum": list(self.options)}


class Either(Kind):
    def __init__(self, *kinds: Kind) -> None:
        self.kinds = kinds

    def takes(self, value: object) -> bool:
        return any(kind.takes(value) for kind in self.kinds)

    def check(self, value: Any) -> Any:
        for kind in self.kinds:
            if kind.takes(value):
                return kind.check(value)
        raise self.misfit(value)

    def wanted(self) -> str:
        return ", or ".join(kind.wanted() for kind in self.kinds)

    def schema(self) -> Json:
        return {"anyOf": [kind.schema() for kind in self.kinds]}


class ListOf(Kind):
    types = (list, tuple)

    def __init__(self, item: Kind, least: int = 0, most: int = limits.STEPS) -> None:
        self.item = item
        self.least = least
        self.most = most

    def check(self, value: Any) -> Any:
        if type(value) not in self.types:
            raise self.misfit(value)
        if not self.least <= len(value) <= self.most:
            raise Misfit(f"must hold {self.least} to {self.most:,} items, not {len(value):,}.")
        items: list[Any] = []
        check = self.item.check
        try:
            for item in value:
                items.append(check(item))
        except Misfit as misfit:
            raise misfit.inside(f"[{len(items)}]") from None
        return tuple(items)

    def wanted(self) -> str:
        return "a list"

    def schema(self) -> Json:
        items = self.item.schema()
        return {"type": "array", "items": items, "minItems": self.least, "maxItems": self.most}


class Object(Kind):
    """Any JSON object; whoever uses it looks inside."""

    types: tuple[type, ...] = (dict,)

    def wanted(self) -> str:
        return "an object"

    def schema(self) -> Json:
        return {"type": "object", "additionalProperties": True}


class ByName(Object):
    """An object whose keys are characters' names or ids."""

    def __init__(self, item: Kind) -> None:
        self.item = item

    def check(self, value: Any) -> Any:
        checked = {}
        for name, item in super().check(value).items():
            try:
                checked[name] = self.item.check(item)
            except Misfit as misfit:
                raise misfit.inside(f".{quoted(name)[1:-1]}") from None
        return checked

    def schema(self) -> Json:
        return {"type": "object", "additionalProperties": self.item.schema()}


BONUS = Whole(-limits.NUMBER)
SAVE = Whole(1, 30)
SECONDS = Whole(0, limits.EXACT)
NAMES = Either(Text(), ListOf(Text(), 1, limits.PARTY))
