"""The limits that must act below ASGI, on uvicorn's own connections."""

import asyncio
from collections.abc import Callable
from typing import Any, cast

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from bridge.server import limits

_SLICE_BYTES = 16_384


class Lobby:
    """Connections that have shown no token. A crowd of them pushes out its own oldest, so it
    cannot keep out a guest, who needs only a moment here."""

    def __init__(self) -> None:
        self._timers: dict[asyncio.Transport, asyncio.TimerHandle] = {}

    def enter(self, transport: asyncio.Transport, busy: Callable[[], bool] = bool) -> None:
        """Cut the connection off in a while, unless it has left or is `busy` then."""

        def time_up() -> None:
            if busy():
                self.enter(transport, busy)
            else:
                self._evict(transport)

        self.leave(transport)
        loop = asyncio.get_running_loop()
        self._timers[transport] = loop.call_later(limits.STRANGER_SECONDS, time_up)
        if len(self._timers) > limits.STRANGERS:
            self._evict(next(iter(self._timers)))

    def leave(self, transport: asyncio.Transport) -> None:
        if timer := self._timers.pop(transport, None):
            timer.cancel()

    def _evict(self, transport: asyncio.Transport) -> None:
        self.leave(transport)
        transport.abort()


class HttpLine(H11Protocol):
    lobby = Lobby()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.lobby.enter(transport, self._is_sending)

    def _is_sending(self) -> bool:
        answering = self.cycle is not None and not self.cycle.response_complete
        return answering or self.transport.get_write_buffer_size() > 0

    def on_response_complete(self) -> None:
        if not self.transport.is_closing():
            self.lobby.enter(self.transport, self._is_sending)
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: Any) -> None:
        self.lobby.leave(self.transport)
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self.lobby.leave(self.transport)
        super().connection_lost(exc)


class SocketLine(WebSocketsSansIOProtocol):
    """The app finds it in its scope, as `state["line"]`."""

    lobby = Lobby()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = {**self.app_state, "line": self}
        self.lobby.enter(cast(asyncio.Transport, transport))

    def admit(self, message_bytes: int) -> None:
        self.lobby.leave(self.transport)
        self.conn.max_message_size = message_bytes

    def data_received(self, data: bytes) -> None:
        self._frames_read = 0
        for start in range(0, len(data), _SLICE_BYTES):
            if not self.transport.is_closing():
                super().data_received(data[start : start + _SLICE_BYTES])

    def handle_events(self) -> None:
        # Pings are answered here, unseen by the app, and so are empty fragments gathered.
        self._frames_read += len(self.conn.events)
        backlog = self.transport.get_write_buffer_size()
        if (
            self._frames_read + len(self.frames) > limits.FLOOD_FRAMES
            or backlog > limits.BACKLOG_LETTERS
        ):
            self.transport.abort()
        else:
            super().handle_events()

    def connection_lost(self, exc: Exception | None) -> None:
        self.lobby.leave(self.transport)
        super().connection_lost(exc)
