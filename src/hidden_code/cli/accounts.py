"""`hidden-code accounts`"""

import time
from argparse import Namespace
from typing import TYPE_CHECKING

from .administering import tell, with_store
from .common import Stop, Subcommands, add_data_folder

if TYPE_CHECKING:
    from ..storage.store import Store
    from ..storage.users import User


def register(subcommands: Subcommands) -> None:
    accounts = subcommands.add_parser("accounts", help="look after accounts")
    actions = accounts.add_subparsers(required=True, metavar="ACTION")
    for name, action, summary in (
        ("reset-password", _reset_password, "give an account a new password and print it"),
        ("ban", _ban, "sign an account or a guest out, and keep them out"),
        ("unban", _unban, "let a banned account sign in again"),
    ):
        parser = actions.add_parser(name, help=summary)
        parser.add_argument("who", metavar="WHO", help="a user name, or an id from `tables show`")
        add_data_folder(parser)
        parser.set_defaults(run=with_store(action))


async def _find(store: "Store", who: str) -> "User":
    from ..words.names import username_key

    # The id first: anyone could take another's id as their user name.
    if user := await store.users.by_id(who) or await store.users.by_username(username_key(who)):
        return user
    raise Stop(f"there is no account {who!r}")


async def _reset_password(store: "Store", options: Namespace) -> None:
    from .. import passwords
    from ..storage.users import Banned

    if (user := await _find(store, options.who)).username is None:
        raise Stop(f"{options.who!r} is a guest, and has no password")
    password = passwords.new_code()
    try:
        await store.users.set_password(user, await passwords.hash_password(password))
    except Banned:
        raise Stop(f"{options.who!r} is banned; use `accounts unban` first") from None
    print(password)
    tell("That is the new password. The account's sign-ins have ended.")


async def _ban(store: "Store", options: Namespace) -> None:
    user = await _find(store, options.who)
    await store.oversight.ban(user.id, int(time.time() * 1000))
    tell(f"{user.username or user.name} is banned. Their open pages will be cut off in seconds.")


async def _unban(store: "Store", options: Namespace) -> None:
    user = await _find(store, options.who)
    await store.oversight.unban(user.id)
    tell(f"{user.username or user.name} may sign in again.")
