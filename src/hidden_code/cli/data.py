"""`hidden-code backup`, `restore` and `move-to-postgres`"""

from argparse import Namespace
from contextlib import aclosing
from pathlib import Path

from ..settings import PREFIX, read_settings
from .administering import carry_out, progress_lines, tell
from .common import Stop, Subcommands, add_data_folder


def register(subcommands: Subcommands) -> None:
    backup = subcommands.add_parser("backup", help="write a copy of all data, even while serving")
    restore = subcommands.add_parser("restore", help="fill an empty folder or database from one")
    move = subcommands.add_parser(
        "move-to-postgres", help=f"copy all data from SQLite to {PREFIX}DATABASE_URL"
    )
    for parser in (backup, restore):
        parser.add_argument("file", type=Path, metavar="FILE")
    for parser, work in ((backup, _back_up), (restore, _restore), (move, _move)):
        add_data_folder(parser)
        parser.set_defaults(run=lambda options, work=work: carry_out(work(options)))


async def _back_up(options: Namespace) -> None:
    from ..storage.backups import back_up

    settings = read_settings(vars(options))
    await back_up(settings.data_folder, settings.database_url, options.file, progress_lines())
    tell(f"The backup is in {options.file}. It holds the keys of games in play: keep it private.")


async def _restore(options: Namespace) -> None:
    from ..storage.backups import restore

    settings = read_settings(vars(options))
    await restore(options.file, settings.data_folder, settings.database_url, progress_lines())
    tell(f"Restored to {'PostgreSQL' if settings.database_url else settings.data_folder}.")


async def _move(options: Namespace) -> None:
    from ..storage.copying import copy_all
    from ..storage.opening import open_database
    from ..storage.sqlite import existing_file

    settings = read_settings(vars(options))
    if settings.database_url is None:
        raise Stop(f"set {PREFIX}DATABASE_URL to the PostgreSQL database that is to be filled")
    file = existing_file(settings.data_folder)
    # Not as a guest: a server that went on running would acknowledge moves that are left behind.
    async with (
        aclosing(open_database(settings.data_folder, None)) as source,
        aclosing(open_database(settings.data_folder, settings.database_url)) as target,
    ):
        copy_all(source, target, progress_lines())
    tell(f"All data is now in PostgreSQL too. {file} is as it was, and is no longer needed.")
