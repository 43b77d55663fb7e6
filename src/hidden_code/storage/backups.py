"""A backup is one SQLite database, whichever kind it was made from, with the word sets inside."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import aclosing, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from .copying import Progress, copy_all
from .database import CannotOpen
from .opening import open_database
from .sqlite import FILE_NAME, SqliteDatabase, existing_file

WORDS = "words"


async def back_up(folder: Path, url: str | None, file: Path, progress: Progress) -> None:
    """The file appears whole or not at all, and replaces nothing but an earlier backup."""
    with _workshop(file.parent) as workshop:
        if not _may_replace(file, folder):
            raise CannotOpen(f"{file} is not a backup, so it was left alone")
        draft = workshop / FILE_NAME
        if url is None:
            # Whatever its version: the backup before an upgrade is the one that matters.
            with closing(sqlite3.connect(existing_file(folder))) as db:
                db.execute("VACUUM INTO ?", [str(draft)])
        else:
            async with (
                aclosing(open_database(folder, url, guest=True)) as source,
                aclosing(SqliteDatabase(workshop)) as target,
            ):
                copy_all(source, target, progress)
        _pack_words(folder, draft)
        draft.chmod(0o600)
        with draft.open("r+b") as written:
            os.fsync(written)
        draft.replace(file)


async def restore(file: Path, folder: Path, url: str | None, progress: Progress) -> None:
    if not _is_backup(file):
        raise CannotOpen(f"{file} is not a backup of Hidden Code, or is damaged")
    # From a copy, since an older backup must be migrated first.
    with _workshop(folder, create=True) as workshop:
        draft = Path(shutil.copyfile(file, workshop / FILE_NAME))
        async with (
            aclosing(SqliteDatabase(workshop)) as source,
            aclosing(open_database(folder, url)) as target,
        ):
            copy_all(source, target, progress)
        _unpack_words(draft, folder)


@contextmanager
def _workshop(parent: Path, *, create: bool = False) -> Iterator[Path]:
    try:
        if create:
            parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".hidden-code-", dir=parent) as workshop:
            yield Path(workshop)
    except OSError as error:
        raise CannotOpen(f"cannot copy the data to {parent}: {error.strerror}") from None
    except sqlite3.Error as error:
        raise CannotOpen(f"cannot copy the data to {parent}: {error}") from None


def _may_replace(file: Path, folder: Path) -> bool:
    if file.name.startswith(FILE_NAME) and file.parent.resolve() == folder.resolve():
        return False
    return not file.exists() or (file.is_file() and (not file.stat().st_size or _is_backup(file)))


def _is_backup(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?immutable=1", uri=True)) as db:
            db.execute("SELECT count(*) FROM word_files")
    except sqlite3.Error:
        return False
    return True


def _pack_words(folder: Path, backup: Path) -> None:
    files = (path for path in sorted((folder / WORDS).glob("*/*")) if path.is_file())
    with closing(sqlite3.connect(backup)) as db, db:
        db.execute("PRAGMA journal_mode=DELETE")
        db.execute("DROP TABLE IF EXISTS word_files")  # A backup can be served as it is.
        db.execute("CREATE TABLE word_files (language BLOB, name BLOB, content BLOB)")
        db.executemany(
            "INSERT INTO word_files VALUES (?, ?, ?)",
            ((os.fsencode(p.parent.name), os.fsencode(p.name), p.read_bytes()) for p in files),
        )


def _unpack_words(backup: Path, folder: Path) -> None:
    words = (folder / WORDS).resolve()
    with closing(sqlite3.connect(backup)) as db:
        for language, name, content in db.execute("SELECT * FROM word_files"):
            path = (words / os.fsdecode(language) / os.fsdecode(name)).resolve()
            if path.is_relative_to(words) and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
