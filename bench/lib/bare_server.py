"""What the bridge is measured against: it commits each message as a row, and passes it on.

`bare_server.py DATABASE` prints its port. A socket's path is its room.
"""

import asyncio
import sqlite3
import sys
from collections import defaultdict

from websockets.asyncio.server import broadcast, serve

database = sqlite3.connect(sys.argv[1], isolation_level=None)
# As durable as the bridge's own.
database.executescript(
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE messages (room, text)"
)
rooms = defaultdict(set)


async def attend(socket):
    room = socket.request.path
    rooms[room].add(socket)
    async for text in socket:
        database.execute("INSERT INTO messages VALUES (?, ?)", (room, text))
        broadcast(rooms[room], text)


async def main():
    async with serve(attend, "127.0.0.1", 0, compression=None) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await server.serve_forever()


asyncio.run(main())
