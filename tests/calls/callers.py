"""Scripts in a call, by the documented messages and with no media."""

import json

OFFER = {"type": "offer", "round": 1, "sdp": "v=0"}


async def ask(person, kind, /, **fields):
    request = {"id": f"call-{len(person.frames)}", "type": kind} | fields
    await person.socket.send_json(request)
    return await person.next("call_noted", "refused", id=request["id"])


async def refusal(person, kind, /, **fields):
    return (await ask(person, kind, **fields)).get("code")


async def heard(person, kind):
    """Every message of this type so far. The ping makes sure that none is still on its way."""
    await person.socket.send_json({"type": "ping"})
    await person.next("pong")
    return [message for message in map(json.loads, person.frames) if message["type"] == kind]


async def join_call(*people):
    for person in people:
        assert await refusal(person, "call_join") is None
        person.welcome = (await heard(person, "call_welcome"))[-1]
        person.peer = person.welcome["peer"]
        await ask(person, "call_state", audio=True, video=True)


async def roster_of(person):
    latest = (await heard(person, "call_roster"))[-1]
    return {member["user"]: member for member in latest["members"]}


async def signal(sender, receiver, content=OFFER):
    """The code of the refusal, if there is one."""
    return await refusal(sender, "call_send", to=receiver.peer, signal=content)
