"""The server, put together and run."""

import asyncio
import errno
import logging
import signal
import socket
import ssl
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.routing import BaseRoute, Mount, WebSocketRoute
from starlette.websockets import WebSocket

from bridge.assets import built
from bridge.backups import back_up_if_due
from bridge.server import limits
from bridge.server.files import Files
from bridge.server.lines import HttpLine, SocketLine
from bridge.server.tables import Tables
from py_rules.errors import Refused

_LOOK_SECONDS = 0.2
_BACKUP_LOOK_SECONDS = 60

log = logging.getLogger("bedroll")


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise Refused(
            f"Port {port} is in use. Bedroll may be running already; if not, choose another --port."
        ) from None
    # asyncio sets this only on sockets that it made. Connections inherit it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def check_certificate(cert: Path, key: Path) -> None:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")
    except ssl.SSLError:
        raise Refused(
            f"{cert} and {key} are not a certificate and its key, in PEM form with no password."
        ) from None


def _app(tables: Tables, on_ready: Callable[[], None]) -> Starlette:
    async def look() -> None:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            try:
                tables.look_for_changes()
            except Refused as failure:
                log.error("%s", failure)
                await asyncio.sleep(_BACKUP_LOOK_SECONDS)

    async def back_up() -> None:
        while True:
            await asyncio.to_thread(back_up_if_due, tables.store.folder)
            await asyncio.sleep(_BACKUP_LOOK_SECONDS)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        chores = [asyncio.create_task(chore()) for chore in (look, back_up)]
        on_ready()
        yield
        for chore in chores:
            chore.cancel()
        back_up_if_due(tables.store.folder, after=0)

    routes: list[BaseRoute] = [
        WebSocketRoute("/socket", tables.attend),
        WebSocketRoute("/{elsewhere:path}", _no_such_socket),
    ]
    with suppress(Refused):  # a checkout may have built the site alone
        routes.append(Mount("/widget", Files(built("widget"), framed=True)))
    return Starlette(routes=[*routes, Mount("/", Files(built("site")))], lifespan=lifespan)


async def _no_such_socket(websocket: WebSocket) -> None:
    await websocket.close()


def _allow_enough_open_files() -> None:
    """macOS starts a program with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.CONNECTIONS + 4 * limits.STRANGERS
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard), hard))


def run(
    tables: Tables,
    listener: socket.socket,
    cert: Path | None,
    key: Path | None,
    on_ready: Callable[[], None],
) -> None:
    """Serve until told to stop."""
    _allow_enough_open_files()
    config = uvicorn.Config(
        _app(tables, on_ready),
        http=HttpLine,
        ws=SocketLine,
        ws_max_size=limits.SMALL_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ssl_certfile=cert,
        ssl_keyfile=key,
        log_level="error",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_graceful_shutdown=2,
    )
    server = uvicorn.Server(config)
    # Closing the terminal stops it as Ctrl+C does, with a backup. Under nohup it goes on.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, server.handle_exit)
    with suppress(KeyboardInterrupt):
        server.run([listener])
