import asyncio

from tests.support.visitors import PATIENCE


async def until(condition, patience=PATIENCE):
    """For what has no event to wait on."""
    async with asyncio.timeout(patience):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def as_time_passes(time, outcome, *, seconds):
    """Moves the clock by steps until the outcome is there."""
    outcome = asyncio.ensure_future(outcome)
    while not (await asyncio.wait([outcome], timeout=0.05))[0]:
        time.advance(seconds)
    return outcome.result()
