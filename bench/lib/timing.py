"""What the Python benchmarks share."""

import json
import time


def milliseconds(work):
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def report(what, ours, other=None, beside=None, target=None, unit="ms"):
    """Print one figure for `npm run bench`. The ratio is ours to the other's."""
    figure = {"what": what, "ours": ours, "unit": unit, "target": target}
    if other is not None:
        figure |= {"other": other, "beside": beside, "ratio": ours / other}
    print(
        json.dumps({key: value for key, value in figure.items() if value is not None}), flush=True
    )
