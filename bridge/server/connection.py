"""One websocket: read at a fair pace, and written to without ever making anyone else wait."""

import asyncio
import time
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from bridge.server import limits
from bridge.server.lines import SocketLine
from py_rules.sync.hub import REFEREE, VIEWER, Guest, error_message

_POLICY_VIOLATION = 1008


class Connection(Guest):
    def __init__(self, socket: WebSocket) -> None:
        super().__init__(VIEWER)
        self.token = ""
        self.is_closing = False
        self._socket = socket
        self._line: SocketLine = socket.state.line
        self._outgoing: asyncio.Queue[str | None] = asyncio.Queue()
        self._backlog = 0
        self._rate, self._burst = limits.GUEST_RATE, limits.GUEST_BURST
        self._paid_until = 0.0

    def admit(self, role: str, key: str, token: str) -> None:
        super().__init__(role, key)
        self.token = token
        if role == REFEREE:
            self._rate, self._burst = limits.REFEREE_RATE, limits.REFEREE_BURST
            self._paid_until = 0.0  # `hello` was charged at a stranger's rate
        size = limits.REFEREE_MESSAGE_BYTES if role == REFEREE else limits.SMALL_MESSAGE_BYTES
        self._line.admit(size)

    async def receive(self) -> str | None:
        """The next message, once the rate allows it, or None when there will be no more."""
        now = time.monotonic()
        self._paid_until = max(self._paid_until, now) + 1 / self._rate
        # Even no wait at all lets the other connections have their turn.
        await asyncio.sleep(max(0, self._paid_until - now - self._burst / self._rate))
        message = await self._socket.receive()
        gone = self.is_closing or self._line.transport.is_closing()
        if gone or message["type"] != "websocket.receive":
            return None
        return message.get("text") or ""

    def send(self, text: str) -> None:
        if self.is_closing:
            return
        waiting = self._outgoing.qsize()
        if waiting > limits.BACKLOG_MESSAGES or self._backlog > limits.BACKLOG_LETTERS:
            self.is_closing = True
            self._line.transport.abort()
            return
        self._backlog += len(text)
        self._outgoing.put_nowait(text)

    def turn_away(self, code: str, why: str) -> None:
        """Say why, and close. From now on it is told nothing and not listened to."""
        self.send(error_message(code, why))
        self.close()

    def close(self) -> None:
        if not self.is_closing:
            self.is_closing = True
            self._outgoing.put_nowait(None)
            if not self._line.transport.is_closing():
                self._line.lobby.enter(self._line.transport)  # in case it never reads the rest

    async def write(self) -> None:
        """Carry what is sent, until `close`."""
        # Starlette and uvicorn raise `RuntimeError` once the other end has closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            while (text := await self._outgoing.get()) is not None:
                await self._socket.send_text(text)
                self._backlog -= len(text)
            await self._socket.close(_POLICY_VIOLATION)
