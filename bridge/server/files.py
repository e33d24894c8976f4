"""The app's own files, and no others."""

import mimetypes
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

# Windows takes these from its registry, where they are often wrong.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_HASHED = ("assets", "python")


class Files(StaticFiles):
    def __init__(self, folder: Path, *, framed: bool = False) -> None:
        super().__init__(directory=folder, html=True)
        self._framed = framed
        for extension, media_type in _TYPES.items():
            mimetypes.add_type(media_type, extension)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        lasting = Path(path).parent.name in _HASHED
        response.headers["cache-control"] = "max-age=31536000, immutable" if lasting else "no-cache"
        response.headers["x-content-type-options"] = "nosniff"
        if not self._framed:
            response.headers["x-frame-options"] = "SAMEORIGIN"
        return response
