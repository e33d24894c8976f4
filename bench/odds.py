"""Exact odds through `Engine.call`, beside the faster of icepool and dyce; rolling, beside d20.

Ours goes from JSON text to JSON text. A peer is handed its objects ready-parsed, and stops at the
same fractions as strings, which are checked to be equal. Every cache is emptied before each run,
outside the timing. The contenders take turns, and each figure is a median.
"""

import functools
import gc
import json
import statistics
import time
import warnings
from fractions import Fraction

import d20
import icepool
from dyce import H, P

import py_rules

warnings.simplefilter("ignore")  # dyce calls parts of itself experimental

SECONDS_EACH = 1.5
FUNCTION_CACHES = [
    cached
    for cached in gc.get_objects()
    if type(cached) is type(functools.cache(len))
    and cached.__module__.startswith(("icepool", "dyce"))
]
EVALUATORS = [
    each for each in gc.get_objects() if issubclass(type(each), icepool.MultisetEvaluator)
]


def forget():
    for cached in FUNCTION_CACHES:
        cached.cache_clear()
    for evaluator in EVALUATORS:
        vars(evaluator).pop("_cache", None)
    icepool.math.comb_row_cache.clear()


def medians(contenders):
    """Milliseconds for each of them."""
    times = {name: [] for name in contenders}
    end = time.perf_counter() + SECONDS_EACH
    while len(times["ours"]) < 5 or time.perf_counter() < end:
        for name, run in contenders.items():
            forget()
            start = time.perf_counter()
            run()
            times[name].append((time.perf_counter() - start) * 1000)
    return {name: statistics.median(taken) for name, taken in times.items()}


def report(what, times, target, unit="ms"):
    ours = times.pop("ours")
    beside = min(times, key=times.get)
    figure = {"what": what, "ours": ours, "other": times[beside], "unit": unit, "beside": beside}
    figure |= {"ratio": times[beside] / ours, "target": f">= {target}"}
    print(json.dumps({k: float(f"{v:.3g}") if type(v) is float else v for k, v in figure.items()}))


def race(what, engine, question, peers, target):
    text = json.dumps(question)
    ours = json.loads(engine.call(text))
    for name, peer in peers.items():
        assert peer() == {"mean": ours["mean"], "odds": ours["odds"]}, f"{name} differs on {what}"
    report(what, medians({"ours": lambda: engine.call(text), **peers}), target)


def as_text(counts):
    """Both libraries' results are mappings from outcome to count."""
    pairs = list(counts.items())
    out_of = sum(ways for _, ways in pairs)
    return {
        "mean": str(Fraction(sum(total * ways for total, ways in pairs), out_of)),
        "odds": {str(total): str(Fraction(ways, out_of)) for total, ways in pairs if ways},
    }


def sums(dice, sides, plus=0):
    def total(die):
        return as_text(dice @ die(sides) + plus if plus else dice @ die(sides))

    return {"icepool": lambda: total(icepool.d), "dyce": lambda: total(H)}


def highest(dice, sides, keep):
    return {
        "icepool": lambda: as_text(icepool.d(sides).highest(dice, keep)),
        "dyce": lambda: as_text((dice @ P(sides)).at(slice(-keep, None))),
    }


def recovery(missing, plus):
    def days(die):
        day = die(3) + plus
        gained, well, odds = day, Fraction(0), {}
        for number in range(1, missing + 1):
            pairs = list(gained.items())
            now = Fraction(sum(ways for hp, ways in pairs if hp >= missing), 3**number)
            if now > well:
                odds[number], well = now - well, now
            if well == 1:
                break
            gained += day
        mean = sum(number * chance for number, chance in odds.items())
        return {"mean": str(mean), "odds": {str(n): str(chance) for n, chance in odds.items()}}

    return {"icepool": lambda: days(icepool.d), "dyce": lambda: days(H)}


def rolling():
    """Each pass gives d20 a new roller, whose cache has seen none of the expressions."""
    texts = [f"{n}d{s}+{plus}" for plus in range(60) for n in (1, 2, 3) for s in (4, 6, 8, 20)]

    def theirs():
        roller = rollers.pop()
        return [roller.roll(text).total for text in texts]

    rollers = [d20.Roller() for _ in range(500)]
    times = medians({"ours": lambda: [py_rules.roll(text).total for text in texts], "d20": theirs})
    each = {name: taken * 1000 / len(texts) for name, taken in times.items()}
    report("Parse and roll a new expression", each, 2, "µs")


def main():
    engine = py_rules.Engine()
    for text, peers, target in [
        ("2d6", sums(2, 6), 2),
        ("3d6", sums(3, 6), 2),
        ("8d6+4", sums(8, 6, 4), 2),
        ("4d6kh3", highest(4, 6, 3), 2),
        ("2d20kh1", highest(2, 20, 1), 2),
        ("20d20kh10", {"icepool": highest(20, 20, 10)["icepool"]}, 2),  # dyce is too slow to time
        ("100d6", sums(100, 6), 10),
        ("100d20", sums(100, 20), 10),
    ]:
        race(f"Odds of {text}", engine, {"ask": "dice", "expr": text}, peers, target)
    for missing, lodging, plus in [(10, "poor", 0), (30, "comfortable", 1), (200, "poor", 0)]:
        name = f"Missing {missing}"
        engine.do(py_rules.Add(name=name, hp=1, max_hp=missing + 1, save=12))
        question = {"ask": "recovery", "who": name, "lodging": lodging}
        race(f"Odds of regaining {missing} HP", engine, question, recovery(missing, plus), 2)
    rolling()


if __name__ == "__main__":
    main()
