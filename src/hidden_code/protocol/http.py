"""The bodies of HTTP requests and replies."""

from msgspec import Struct

from ..game.settings import Language, SettingsChange


class Profile(Struct):
    id: str
    name: str


class Me(Struct):
    user: Profile | None


class NewGuest(Struct):
    name: str


class SignedIn(Struct):
    user: Profile
    token: str


class NewTable(Struct):
    settings: SettingsChange = SettingsChange()
    confirm: bool = False


class TableLink(Struct):
    id: str
    url: str


class Door(Struct):
    """What anyone with a table's link may know before joining."""

    adult: bool
    joined: bool
    removed: bool


class WordSetOffer(Struct):
    name: str
    language: Language
    titles: dict[str, str]
    adult: bool
    size: int


class WordSets(Struct):
    sets: list[WordSetOffer]


class CustomWords(Struct):
    words: tuple[str, ...]
