"""Why a command was not carried out. Codes are stable; clients translate them."""

from typing import Literal

from .verdict import Verdict

Code = Literal[
    "not_at_table",
    "removed",
    "table_full",
    "password_needed",
    "bad_table_name",
    "not_host",
    "not_over",
    "cannot_chat",
    "no_such_player",
    "not_yourself",
    "not_connected",
    "not_in_lobby",
    "not_playing",
    "already_in_lobby",
    "stale_game",
    "stale_turn",
    "paused",
    "not_paused",
    "seat_empty",
    "no_such_seat",
    "seat_taken",
    "seats_full",
    "seats_locked",
    "seat_fixed",
    "operatives_only",
    "saw_key",
    "no_opening",
    "cannot_be_moved",
    "too_few_players",
    "team_too_small",
    "too_few_words",
    "no_such_set",
    "adult_unconfirmed",
    "not_your_move",
    "wrong_step",
    "clue_refused",
    "clue_doubtful",
    "clue_needs_rival",
    "clue_rejected_twice",
    "bad_targets",
    "no_challenge",
    "card_unavailable",
    "not_rival_agent",
    "guess_first",
]

MESSAGES: dict[Code, str] = {
    "not_at_table": "You have not joined this table.",
    "removed": "The host removed you from this table.",
    "table_full": "This table already has 100 spectators.",
    "password_needed": "This table has a password.",
    "bad_table_name": "A table's name has at most 32 characters.",
    "not_over": "The game is not over.",
    "cannot_chat": "Whoever has seen the key cannot write until the game ends.",
    "not_host": "Only the host can do that.",
    "no_such_player": "That person is not at this table.",
    "not_yourself": "You cannot do that to yourself.",
    "not_connected": "That person is not connected.",
    "not_in_lobby": "That can only be done in the lobby.",
    "not_playing": "No game is being played.",
    "already_in_lobby": "The lobby is already open.",
    "stale_game": "That was meant for an earlier game.",
    "stale_turn": "That was meant for another turn.",
    "paused": "The game is paused.",
    "not_paused": "The game is not paused.",
    "seat_empty": "The game cannot go on until the empty seat is filled.",
    "no_such_seat": "This mode has no such seat.",
    "seat_taken": "That team already has a spymaster.",
    "seats_full": "All ten seats are taken.",
    "seats_locked": "The host has locked the seats.",
    "seat_fixed": "You cannot switch team or role during a game.",
    "operatives_only": "During a game you can only sit down as an operative.",
    "saw_key": "Whoever has seen this board's key cannot be an operative on it.",
    "no_opening": "That seat is not open.",
    "cannot_be_moved": "That person cannot be moved to that seat.",
    "too_few_players": "Too few players: teams need 4 connected, a shared operative 3, co-op 2.",
    "team_too_small": "Each team needs a spymaster and at least one operative.",
    "too_few_words": "The chosen words do not make a board of 25.",
    "no_such_set": "There is no such word set in this language.",
    "adult_unconfirmed": "Switching on the 18+ words needs confirmation.",
    "not_your_move": "That is not your move.",
    "wrong_step": "That cannot be done at this step of the turn.",
    "clue_refused": "That clue is not allowed.",
    "clue_doubtful": "That clue is doubtful. Confirm it to give it anyway.",
    "clue_needs_rival": "That clue is doubtful, and no rival spymaster is here to allow it.",
    "clue_rejected_twice": "That clue is doubtful, and two were already rejected this turn.",
    "bad_targets": "A clue can only be meant for your own unrevealed agents.",
    "no_challenge": "A clue can be challenged once, before the first guess, under classic rules.",
    "card_unavailable": "That card is not one of the unrevealed ones.",
    "not_rival_agent": "Cover one of the rival's agents.",
    "guess_first": "Under classic rules you must guess once before ending the turn.",
}


class Refusal(Exception):
    """Raised within the rules; `apply` returns it as a value."""

    def __init__(self, code: Code, verdict: Verdict | None = None) -> None:
        reason = f" Reason: {verdict.explain()}." if verdict else ""
        super().__init__(MESSAGES[code] + reason)
        self.code = code
        self.verdict = verdict
