"""What the bot writes."""

from typing import NamedTuple

from ...game.settings import Language


class Texts(NamedTuple):
    invitation: str
    invitation_to: str
    join: str
    linked: str
    how_to_link: str


TEXTS: dict[Language, Texts] = {
    "en": Texts(
        invitation="{sender} invites you to play Hidden Code.",
        invitation_to="{sender} invites you to play Hidden Code at “{table}”.",
        join="Join",
        linked="Invitations for {name} will now come here.",
        how_to_link="To get invitations here, press Link Telegram on your page at the site.",
    ),
    "ru": Texts(
        invitation="{sender} зовёт вас сыграть в Hidden Code.",
        invitation_to="{sender} зовёт вас сыграть в Hidden Code за столом «{table}».",
        join="Присоединиться",
        linked="Приглашения для игрока {name} теперь будут приходить сюда.",
        how_to_link="Чтобы получать приглашения, нажмите «Привязать Telegram» в профиле на сайте.",
    ),
}
