"""`hidden-code accounts`"""

import asyncio
import sys
from argparse import Namespace
from pathlib import Path

from ..settings import read_settings
from .common import Stop, Subcommands, add_data_folder


def register(subcommands: Subcommands) -> None:
    accounts = subcommands.add_parser("accounts", help="look after accounts")
    actions = accounts.add_subparsers(required=True, metavar="ACTION")
    reset = actions.add_parser("reset-password", help="give an account a new password and print it")
    reset.add_argument("username", metavar="USERNAME")
    add_data_folder(reset)
    reset.set_defaults(run=_reset_password)


def _reset_password(options: Namespace) -> None:
    from ..storage.database import CannotOpen, Unavailable
    from ..storage.sqlite import FILE_NAME

    folder = read_settings(vars(options)).data_folder
    if not (folder / FILE_NAME).exists():
        raise Stop(f"there is no Hidden Code data in {folder}; name the folder with --data")
    try:
        print(asyncio.run(_new_password(folder, options.username)))
    except (CannotOpen, Unavailable) as error:
        raise Stop(error) from None
    print("That is the new password. The account's sign-ins have ended.", file=sys.stderr)


async def _new_password(folder: Path, username: str) -> str:
    from .. import passwords
    from ..storage.sqlite import SqliteDatabase
    from ..storage.store import Store
    from ..words.names import username_key

    store = Store(SqliteDatabase(folder))
    try:
        if (user := await store.users.by_username(username_key(username))) is None:
            raise Stop(f"there is no account {username!r}")
        password = passwords.new_code()
        await store.users.set_password(user, await passwords.hash_password(password))
        return password
    finally:
        await store.close()
