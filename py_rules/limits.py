"""The stated limits. Past any of them the core refuses; it never clamps."""

NUMBER = 1_000_000
PARTY = 1_000
TEXT = 200
DICE = 1_000
SIDES = 1_000
BRACKETS = 20
TIMES = 1_000
REST_DAYS = 3_650
MISSING_HP = 1_000
STEPS = 100_000
ACTION_BYTES = 1_000_000
FILE_BYTES = 200_000_000
# Totals and the clock stay within what JavaScript counts exactly.
EXACT = 10**15
