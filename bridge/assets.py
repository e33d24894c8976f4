"""Where the built site, widget and Foundry module are."""

from pathlib import Path

from py_rules.errors import Refused

_PACKAGE = Path(__file__).parent


def built(name: str) -> Path:
    """A wheel carries them inside the package; a checkout builds them into `dist`."""
    for folder in (_PACKAGE / "static", _PACKAGE.parent / "dist"):
        if (folder / name).exists():
            return folder / name
    raise Refused(f"dist/{name} is not built yet. Run `npm run build` in the checkout.")
