"""The shapes of answers about odds. Only mypy and the TypeScript generator import this file."""

from typing import Literal, TypedDict


class Figure(TypedDict):
    exact: str  # a fraction in lowest terms
    about: str  # rounded for people: `29.8%`, `3.5`
    value: float  # for drawing


class DiceOdds(TypedDict):
    min: int
    max: int
    mean: str
    odds: dict[str, str]


class ChartBar(TypedDict):
    label: str  # `7`, `40 to 44`, `90 or more`
    least: int
    most: int
    chance: Figure
    or_more: str  # the chance of `least` or more, rounded


class DiceChart(TypedDict):
    min: int
    max: int
    mean: Figure
    summary: str
    bars: list[ChartBar]


class DeathOdds(TypedDict):
    chance: str
    about: str


class RowOdds(TypedDict):
    least: int
    most: int
    chance: Figure


class DeathRows(TypedDict):
    falling: list[RowOdds]
    further: list[RowOdds]


class TargetOdds(TypedDict):
    id: str
    name: str
    falls: Figure  # comes to the death table at least once
    dies: Figure


class HitOdds(TypedDict):
    targets: list[TargetOdds]


class FireOdds(TypedDict):
    dead_after: list[Figure]  # 1 round, 2 rounds and so on


class Course(TypedDict):
    hp: str
    time: str


class AidChoice(TypedDict):
    id: str
    name: str
    aid: Course
    wait: Course


class AidOrWait(TypedDict):
    patients: list[AidChoice]


class KitOdds(TypedDict):
    die: int
    uses: Figure


class RecoveryOdds(TypedDict):
    mean: str
    odds: dict[str, str]
    later: str  # the chance left out of `odds`: "0" unless a day can heal nothing


class Invalid(TypedDict):
    id: str
    name: str
    missing: int


class RestOdds(TypedDict):
    lodging: str
    kind: Literal["night", "bed"]
    name: str
    heals: int | str
    mean: Figure | None  # None if this rest never heals
    nine_in_ten: int | None
    cost: Figure | None
    exact: bool  # False if `mean` and `cost` leave out a tail rarer than one in 10**12


class RecoveryPlan(TypedDict):
    resting: int
    hurt: list[Invalid]
    rests: list[RestOdds]


class Measure(TypedDict):
    label: str
    figures: list[Figure | str]  # one for each rule set, or a word such as `never`


class MeasureGroup(TypedDict):
    topic: Literal["falling", "more_hits", "classes", "aid", "recovery"]
    heading: str
    unit: Literal["chance", "number"]
    measures: list[Measure]


class RuleOdds(TypedDict):
    names: list[str]
    groups: list[MeasureGroup]
