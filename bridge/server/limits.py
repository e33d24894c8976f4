"""The bridge's limits, as docs/protocol.md states them."""

# Before `hello` is accepted, and for players and viewers.
SMALL_MESSAGE_BYTES = 8_000
REFEREE_MESSAGE_BYTES = 16_000_000

# A connection may send a burst at once. After that it is read no faster than the rate.
GUEST_RATE, GUEST_BURST = 5, 20
REFEREE_RATE, REFEREE_BURST = 200, 1_000
# So many frames in one read are a flood, and it is cut off.
FLOOD_FRAMES = 1_000

# A connection that lets this much pile up unread is cut off. It catches up when it returns.
BACKLOG_MESSAGES = 500
BACKLOG_LETTERS = 20_000_000

CONNECTIONS = 2_000
CONNECTIONS_OF_A_ROLE = 64  # in one campaign, so that players cannot crowd out their referee
# Of each kind, sockets with no `hello` yet and plain HTTP. One more drops the oldest.
STRANGERS = 256
STRANGER_SECONDS = 10
