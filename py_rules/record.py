"""Records: unchanging objects whose fields are declared once.

The declaration gives the typed constructor, the checks on JSON, the JSON Schema and so the
TypeScript types. This stands in for `dataclasses`, whose import alone costs Brython 0.7 s.
"""

from __future__ import annotations

from py_rules.kinds import Kind, Misfit, Object
from py_rules.words import listed, quoted

REQUIRED = object()


class Field:
    def __init__(self, kind: Kind, default: object) -> None:
        self.kind = kind
        self.default = default
        self.name = ""


def field(kind: Kind, *, default: object = REQUIRED) -> Any:
    """Declare a field. One whose default is None may also be given as null."""
    return Field(kind, default)


TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ClassVar, Self, dataclass_transform

    from py_rules.kinds import Json

    @dataclass_transform(kw_only_default=True, field_specifiers=(field,))
    class _Typed: ...
else:
    _Typed = object


class Record(_Typed):
    """An instance holds only the fields that it was given; defaults stay on the class."""

    # By JSON key. `class_` and `from_` lose their underscore there.
    fields: ClassVar[dict[str, Field]] = {}
    _keys: ClassVar[dict[str, str]] = {}
    _required: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls.fields = {}
        for base in reversed(cls.__bases__):
            if issubclass(base, Record):
                cls.fields.update(base.fields)
        for name, declared in list(vars(cls).items()):
            if isinstance(declared, Field):
                declared.name = name
                cls.fields[name.rstrip("_")] = declared
                setattr(cls, name, declared.default)
        cls._keys = {declared.name: key for key, declared in cls.fields.items()}
        cls._required = tuple(key for key, f in cls.fields.items() if f.default is REQUIRED)

    def __init__(self, **values: object) -> None:
        self._fill({name.rstrip("_"): value for name, value in values.items()})

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Check a JSON object against the declaration. Raises `Refused`."""
        if not isinstance(data, dict):
            raise _OBJECT.misfit(data)
        record = object.__new__(cls)
        record._fill(data)
        return record

    @classmethod
    def of(cls, **values: object) -> Self:
        """Build from values that the core made itself, unchecked."""
        record = object.__new__(cls)
        record.__dict__.update(values)
        return record

    def _fill(self, data: Json) -> None:
        fields = self.fields
        values = self.__dict__
        for key, value in data.items():
            declared = fields.get(key)
            if declared is None:
                known = listed(list(fields), most=20) or "none"
                raise Misfit(f"has an unknown field, {quoted(key)}. Its fields are {known}.")
            if value is not None or declared.default is not None:
                try:
                    value = declared.kind.check(value)
                except Misfit as misfit:
                    raise misfit.inside(f".{key}") from None
            values[declared.name] = value
        for key in self._required:
            if key not in data:
                raise Misfit(f"is missing. Give {fields[key].kind.wanted()}.").inside(f".{key}")
        self.check()

    def check(self) -> None:
        """Raise `Refused` if the fields, each right alone, do not fit together."""

    def given(self) -> Json:
        """The fields that were given, by attribute name."""
        return dict(self.__dict__)

    def by_key(self) -> Json:
        """The fields that were given, by JSON key. Records among them stay as they are."""
        keys = self._keys
        return {keys[name]: value for name, value in self.__dict__.items()}

    def but(self, **changes: object) -> Self:
        """A copy with these fields changed, unchecked."""
        record = object.__new__(type(self))
        record.__dict__.update(self.__dict__)
        record.__dict__.update(changes)
        return record

    def to_json(self, *, defaults: bool = False) -> Json:
        """The fields that were given or, with `defaults`, all of them."""
        keys = self._keys
        values = {name: getattr(self, name) for name in keys} if defaults else self.__dict__
        return {
            keys[name]: value if type(value) in _PLAIN else _as_json(value, defaults)
            for name, value in values.items()
        }

    @classmethod
    def schema(cls) -> Json:
        properties = {}
        for key, declared in cls.fields.items():
            schema = declared.kind.schema()
            if declared.default is None:
                schema = {"anyOf": [schema, {"type": "null"}]}
            properties[key] = schema
        return {
            "title": cls.__name__,
            "description": (cls.__doc__ or "").split("\n")[0],
            "type": "object",
            "properties": properties,
            "required": list(cls._required),
            "additionalProperties": False,
        }

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and (
            self.__dict__ == other.__dict__
            or all(getattr(self, name) == getattr(other, name) for name in self._keys)
        )

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"A {type(self).__name__} never changes. Use .but({name}=...).")

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in self.__dict__.items())
        return f"{type(self).__name__}({values})"


_PLAIN = (str, int, bool, type(None))
_OBJECT = Object()


def _as_json(value: Any, defaults: bool) -> Any:
    if isinstance(value, Record):
        return value.to_json(defaults=defaults)
    if isinstance(value, (tuple, list)):
        return [item if type(item) in _PLAIN else _as_json(item, defaults) for item in value]
    if isinstance(value, dict):
        return {key: _as_json(item, defaults) for key, item in value.items()}
    return value


class Nested(Object):
    """A field that holds another record."""

    def __init__(self, record: type[Record]) -> None:
        self.record = record
        self.types = (dict, record)

    def check(self, value: Any) -> Any:
        return value if type(value) is self.record else self.record.from_json(value)

    def schema(self) -> Json:
        return self.record.schema()
