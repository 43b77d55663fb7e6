import pytest

from tests.support.local_venue import on_both_back_ends

pytestmark = on_both_back_ends


@pytest.fixture
async def ann(venue):
    ann = await venue.account("ann")
    return await ann.connect(await ann.create_table(password="sesame"))


@pytest.fixture
async def bob(venue):
    return await venue.account("bob")


def invite(sender, **invitee):
    return sender.ask(
        "POST", f"tables/{sender.table_id}/invitations", invitee or {"username": "@Bob"}
    )


async def waiting(person):
    return (await person.get("me/invitations"))["invitations"]


async def may_join(person, table):
    return (await person.ask("POST", f"tables/{table}/join")).status == 200


async def test_an_invitation_is_a_live_notice_and_admits_once_to_a_private_table(ann, bob):
    await bob.listen()
    assert (await invite(ann)).json == {"telegram": "not_linked"}
    await bob.next("changed", what="invitations")
    assert [(each["sender"]["id"], each["table"]["id"]) for each in await waiting(bob)] == [
        (ann.id, ann.table_id)
    ]

    await bob.join(ann.table_id)
    assert (await invite(ann)).error == (409, "already_at_table")
    await bob.send("leave")
    assert not await may_join(bob, ann.table_id)


async def test_an_invitation_waits_through_a_restart_but_not_past_a_day(venue, ann, bob):
    await invite(ann)
    await venue.start()
    venue.time.advance(23 * 3600)
    assert len(await waiting(bob)) == 1
    venue.time.advance(3600)
    assert await waiting(bob) == []
    assert not await may_join(bob, ann.table_id)


async def test_a_declined_invitation_admits_nobody(ann, bob):
    await invite(ann)
    path = f"me/invitations/{(await waiting(bob))[0]['id']}"
    assert (await ann.ask("DELETE", path)).status == 404
    assert (await bob.ask("DELETE", path)).status == 200
    assert not await may_join(bob, ann.table_id)


async def test_a_removed_players_invitations_lapse(venue, ann, bob):
    cat = await (await venue.guest()).join(ann.table_id, password="sesame")
    await invite(cat)
    await ann.do("kick", user=cat.id)
    assert not await may_join(bob, ann.table_id)


async def test_a_blocked_sender_is_not_heard_and_not_told(ann, bob):
    before = (await invite(ann)).json
    await bob.ask("PUT", f"me/blocked/{ann.id}")
    assert (await invite(ann)).json == before
    assert await waiting(bob) == []
    await bob.ask("DELETE", f"me/blocked/{ann.id}")
    await invite(ann)
    assert len(await waiting(bob)) == 1


async def test_pestering_is_limited(ann, bob):
    assert [(await invite(ann)).status for _ in range(5)] == [201] * 4 + [429]
    assert len(await waiting(bob)) == 1


async def test_only_a_co_player_can_be_invited_by_id_and_hears_of_it_at_their_table(venue, bob):
    game = await venue.game()
    await game.win()
    host, guest = game.host, game.people[1]
    assert {p["id"] for p in (await host.get("me/co-players"))["people"]} == {
        p.id for p in game.people[1:]
    }

    host.table_id = await host.create_table()
    assert (await invite(host, user=bob.id)).error == (404, "no_such_user")
    assert (await invite(host, user=guest.id)).status == 201
    await guest.next("changed", what="invitations")
