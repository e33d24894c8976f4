from hypothesis import settings

# Seeded, and with no deadline, so that a busy machine fails nothing.
settings.register_profile(
    "bedroll", derandomize=True, deadline=None, database=None, max_examples=300
)
settings.load_profile("bedroll")
