"""Bedroll on the referee's computer: the `bedroll` command, the sync server and its store."""
