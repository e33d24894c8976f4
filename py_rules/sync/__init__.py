"""One campaign on many devices. Messages go in and come out; nothing here waits or does I/O.

`merge` is the one function by which both ends join a queue to a log. A referee's device has an
`outbox`; the bridge has a `hub`, which keeps the one true order in a `ledger`.
"""
