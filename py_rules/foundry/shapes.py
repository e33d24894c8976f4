"""The shapes of answers to the Foundry module. Only mypy and the TypeScript generator read this."""

from typing import Any, Literal, NotRequired, TypedDict


class KitWrite(TypedDict):
    id: str
    die: int
    quantity: int


class ActorWrite(TypedDict):
    """Absolute values, so writing one twice does no harm."""

    uuid: str
    clear: list[str]  # the notes that have been played
    fields: dict[str, int]  # by path in the actor's data
    statuses: dict[str, bool]
    defeated: NotRequired[bool]
    kit: NotRequired[KitWrite]
    mark: NotRequired[str]


class Telling(TypedDict):
    entry: str
    step: str  # the entry itself, or the one that it undoes or redoes
    verb: str
    title: str
    has_card: bool
    told: list[dict[str, Any]]  # Line, without secrets
    secrets: list[str]


class Doubt(TypedDict):
    """Something that only the GM can settle. Until then, that actor's notes wait."""

    about: Literal["save", "roll"]
    key: str
    uuid: str
    name: str


class Mirroring(TypedDict):
    """Bring Foundry up to the campaign, in this order."""

    writes: list[ActorWrite]
    advance: int
    tellings: list[Telling]
    memory: dict[str, Any]


class Playing(TypedDict):
    key: str  # to be listed as played from then on, whatever comes of it
    action: NotRequired[dict[str, Any]]
    throw: NotRequired[bool]  # Foundry throws the dice
    error: NotRequired[str]


class Granting(TypedDict):
    """The request as it may be played, or why it may not."""

    message: NotRequired[dict[str, Any]]
    throw: NotRequired[bool]
    proposal: NotRequired[str]  # what it would do, for the GM to agree to
    after: NotRequired[Doubt]  # ask again once this is settled
    error: NotRequired[str]


class Job(TypedDict):
    """The next thing to do. With nothing but `doubts`, both sides are in step."""

    doubts: list[Doubt]
    mirror: NotRequired[Mirroring]
    play: NotRequired[Playing]
    grant: NotRequired[Granting]


class KitOffer(TypedDict):
    owner: str
    name: str
    die: int


class AidOffer(TypedDict):
    patients: list[str]
    warnings: list[str]
    kits: list[KitOffer]
