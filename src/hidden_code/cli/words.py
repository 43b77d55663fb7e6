"""`hidden-code words`"""

import sys
from argparse import Namespace
from pathlib import Path

from ..settings import read_settings
from .common import Stop, Subcommands, add_data_folder, add_language


def register(subcommands: Subcommands) -> None:
    words = subcommands.add_parser("words", help="list word sets and check custom lists")
    actions = words.add_subparsers(required=True, metavar="ACTION")

    listing = actions.add_parser("list", help="print a set's words")
    add_language(listing)
    listing.add_argument(
        "--set", metavar="NAME", help="a level, a theme or adult (default: all levels)"
    )
    add_data_folder(listing)
    listing.set_defaults(run=_list)

    check = actions.add_parser("check", help="print the words that a custom list yields")
    check.add_argument("file", type=Path, metavar="FILE")
    check.set_defaults(run=_check)


def _list(options: Namespace) -> None:
    from ..words.catalogue import LEVELS, Catalogue

    sets = Catalogue(read_settings(vars(options)).words_folder).sets(options.lang)
    if options.set is not None and options.set not in sets:
        raise Stop(f"there is no set {options.set!r} in {options.lang}; try: {', '.join(sets)}")
    for name in [options.set] if options.set else LEVELS:
        print(*sets[name].words, sep="\n")


def _check(options: Namespace) -> None:
    from ..words import lists

    try:
        with options.file.open("rb") as file:
            found = lists.read_file(file.read(lists.MAX_BYTES + 1))
    except OSError as error:
        raise Stop(f"cannot read {options.file}: {error.strerror}") from None
    except lists.Unreadable as error:
        raise Stop(error) from None
    print(*found.words, sep="\n")
    for skipped in found.skipped:
        print(skipped.explain(), file=sys.stderr)
    encoding = f", read as {found.encoding}" if found.encoding else ""
    print(f"Words: {len(found.words)}, skipped: {found.skipped_count}{encoding}", file=sys.stderr)
