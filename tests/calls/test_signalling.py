import base64
import hmac
from itertools import permutations

from tests.calls.callers import OFFER, ask, heard, join_call, refusal, roster_of, signal
from tests.support.visitors import SEATS, Visitor


async def test_ten_seats_exchange_all_that_a_full_mesh_needs(venue):
    people = await venue.lobby(10)
    for person, (team, role) in zip(people, [*SEATS, *[SEATS[1], SEATS[3]] * 3], strict=True):
        await person.do("sit", team=team, role=role)
    await people[0].do("start")
    await join_call(*people)

    def signals(sender, receiver):
        kind = "offer" if sender.peer < receiver.peer else "answer"
        candidate = {"candidate": receiver.peer, "sdpMid": "0", "usernameFragment": None}
        batch = {"type": "candidates", "candidates": [candidate]}
        return [{"type": kind, "round": 1, "sdp": receiver.peer * 400}, *[batch] * 5]

    for sender, receiver in permutations(people, 2):
        for content in signals(sender, receiver):
            assert await signal(sender, receiver, content) is None
    for receiver in people:
        assert [member["speaks"] for member in (await roster_of(receiver)).values()] == [True] * 10
        assert [(m["sender"], m["signal"]) for m in await heard(receiver, "call_received")] == [
            (sender.peer, content)
            for sender in people
            if sender is not receiver
            for content in signals(sender, receiver)
        ]


async def test_only_those_who_ask_hear_of_the_call_and_it_leaves_the_table_alone(venue):
    ann, bob, cat = await venue.lobby(3)
    version = cat.view["version"]
    await ask(bob, "call_follow")
    await join_call(ann)
    assert list(await roster_of(bob)) == [ann.id]
    assert await heard(cat, "call_roster") == []
    assert (await heard(cat, "view"))[-1]["version"] == version
    assert ann.welcome["ice_servers"] == []

    await ann.socket.close()
    await bob.next("call_roster", members=[])


async def test_signals_pass_only_between_members_of_one_call(venue):
    ann, bob, cat = await venue.lobby(3)
    [stranger] = await venue.lobby(1)
    await join_call(ann, bob, stranger)
    assert await signal(stranger, ann) == "not_in_call"
    assert await signal(cat, ann) == "not_in_call"
    await ask(bob, "call_leave")
    assert await signal(bob, ann) == await signal(ann, bob) == "not_in_call"
    assert await heard(ann, "call_received") == await heard(bob, "call_received") == []


async def test_signals_are_limited_in_shape_size_and_rate(venue):
    ann, bob = await venue.lobby(2)
    await join_call(ann, bob)
    assert await signal(ann, bob, {"type": "hint", "text": "top left"}) == "malformed"
    assert await signal(ann, bob, OFFER | {"sdp": "x" * 17_000}) == "too_large"

    codes = [await signal(ann, bob) for _ in range(700)]
    assert set(codes) == {None, "too_fast"}
    assert len(await heard(bob, "call_received")) == codes.count(None)
    assert await signal(bob, ann) is None
    await ann.do("sit", team="red", role="operative")
    assert await refusal(ann, "call_leave") is None
    assert "too_fast" in [await refusal(bob, "call_join") for _ in range(25)]


async def test_the_roster_follows_the_rules_on_speech(venue):
    game = await venue.game()
    await join_call(*game.people)
    spymaster, operative = game.spymaster, game.operative
    await ask(spymaster, "call_state", audio=True, video=True, muted=True)

    async def sends(person):
        member = (await roster_of(operative))[person.id]
        return [flag for flag in ("audio", "video", "muted") if member[flag]]

    assert await sends(spymaster) == ["audio", "video", "muted"]
    await game.clue()
    assert await sends(spymaster) == []
    await game.host.do("mute", user=operative.id, muted=True)
    assert await sends(operative) == ["video"]
    await game.move(operative, "end_turn")
    assert await sends(spymaster) == ["audio", "video", "muted"]


async def test_spectators_only_listen_and_only_so_many(venue):
    await venue.start(call_listeners=2)
    game = await venue.game(watchers=3)
    first, second, third = game.people[4:]
    await join_call(first, second, third, game.host)
    assert await heard(third, "call_ended") == [
        {"type": "call_ended", "reason": "full", "listener_limit": 2}
    ]
    members = await roster_of(game.host)
    assert {user: member["audio"] for user, member in members.items()} == {
        first.id: False,
        second.id: False,
        game.host.id: True,
    }
    assert await signal(first, game.host) is None
    assert await signal(first, second) == "not_in_call"


async def test_a_second_tab_takes_the_call_over_and_removal_ends_it(venue):
    ann, bob = await venue.lobby(2)
    second_tab = await Visitor(venue, bob.token).connect(bob.table_id)
    await join_call(ann, bob, second_tab)
    assert [ended["reason"] for ended in await heard(bob, "call_ended")] == ["elsewhere"]
    await bob.socket.close()
    assert (await roster_of(ann))[bob.id]["peer"] == second_tab.peer

    await ann.do("kick", user=bob.id)
    assert list(await roster_of(ann)) == [ann.id]
    assert await signal(ann, second_tab) == "not_in_call"


async def test_turn_credentials_are_short_lived_and_renewed_in_time(venue):
    await venue.start(
        stun_urls="stun:a.test, stun:b.test", turn_urls="turn:a.test", turn_secret="s3"
    )
    [ann] = await venue.lobby(1)
    await join_call(ann)
    stun, turn = ann.welcome["ice_servers"]
    assert (stun["urls"], turn["urls"]) == (["stun:a.test", "stun:b.test"], ["turn:a.test"])
    expiry = venue.time.now() // 1000 + 3600
    assert turn["username"] == f"{expiry}:{ann.id}"
    assert base64.b64decode(turn["credential"]) == hmac.digest(
        b"s3", turn["username"].encode(), "sha1"
    )

    venue.time.advance(1800)
    renewed = await ann.next("call_welcome", peer=ann.peer)
    assert renewed["ice_servers"][1]["username"] == f"{expiry + 1800}:{ann.id}"
