"""Automatic backups: checked copies of the whole database, thinned as they age."""

import logging
import os
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bridge.database import BACKUPS, CAMPAIGNS, Damaged, Database, make_private
from bridge.store import Campaigns, Store
from py_rules.errors import Refused
from py_rules.sync.digest import digest

EVERY_SECONDS = 15 * 60
_LATEST, _DAYS, _MONTHS = 8, 14, 12
_STAMP = "%Y-%m-%d-%H%M%S.%f"

log = logging.getLogger("bedroll")


def back_up(store: Store) -> Path | None:
    """Returns a backup of the store as it is, which is made unless the latest is one."""
    listings = store.listings()
    if not listings:
        return None
    # The name says what is in it, so restarting the bridge never crowds out older backups.
    contents = digest(repr(sorted((each.id, each.name, each.mark) for each in listings)))[:8]
    backups = store.backups()
    if backups and backups[0].stem.endswith(contents):
        return backups[0]
    folder = store.folder / BACKUPS
    folder.mkdir(mode=0o700, exist_ok=True)
    path = folder / f"{datetime.now(UTC).strftime(_STAMP)}-{contents}.sqlite3"
    partial = path.with_suffix(".partial")
    try:
        partial.touch(mode=0o600)
        store.verify()  # so that a flaw never takes the place of a sound backup
        with closing(Database(partial)) as copy:
            store.copy_to(copy)
            copy.rows("PRAGMA journal_mode = DELETE")  # one file, to be carried anywhere
        os.replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)
    cut_short = [p for p in folder.glob("*.partial*") if _age(p) > EVERY_SECONDS]
    for old in [*outdated(store.backups()), *cut_short]:
        old.unlink(missing_ok=True)
    return path


def back_up_if_due(folder: Path, after: float = EVERY_SECONDS) -> None:
    """A failure is logged, since play can go on without a backup."""
    try:
        with closing(Store(folder)) as store:
            if all(_age(latest) >= after for latest in store.backups()[:1]):
                back_up(store)
    except (Refused, OSError) as error:
        log.warning("No backup was made. %s", error)


def _age(path: Path) -> float:
    return abs(time.time() - path.stat().st_mtime)


def outdated(backups: list[Path]) -> list[Path]:
    """All but the latest few, and the last of each recent day and month of play."""
    kept = set(backups[:_LATEST])
    for letters, count in ((len("2000-01-01"), _DAYS), (len("2000-01"), _MONTHS)):
        last_of = {path.name[:letters]: path for path in reversed(backups)}
        kept.update(list(last_of.values())[-count:])
    return [path for path in backups if path not in kept]


def restore(folder: Path, backup: Path, *, replace: bool) -> Path | None:
    """Put a backup in place of the whole database. Returns where the old one has gone."""
    with closing(Campaigns(backup)) as source:
        if source.is_blank():
            raise Refused(f"{backup} is not a Bedroll backup.")
        source.verify()
        make_private(folder)
        # Making way may rotate this very backup out, so it is read first.
        with closing(Database(Path(":memory:"))) as copy:
            source.copy_to(copy)
            old = _make_way(folder, replace=replace)
            (folder / CAMPAIGNS).touch(mode=0o600)
            with closing(Database(folder / CAMPAIGNS)) as target:
                copy.copy_to(target)
    return old


def _make_way(folder: Path, *, replace: bool) -> Path | None:
    try:
        with closing(Store(folder)) as store:
            store.verify()
            if store.listings() and not replace:
                raise Refused(f"{folder} has campaigns, all of which would go back. Add --replace.")
            return back_up(store)
    except Damaged:
        aside = folder / f"{CAMPAIGNS}.damaged-{datetime.now(UTC).strftime(_STAMP)}"
        for ending in ("", "-wal", "-shm", "-journal"):
            if (part := folder / f"{CAMPAIGNS}{ending}").exists():
                part.rename(f"{aside}{ending}")
        return aside
