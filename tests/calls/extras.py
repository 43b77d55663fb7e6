"""Fills a table's other seats with scripts that join the call but never answer an offer.

Run on the island as `python -m tests.calls.extras LINK COUNT`. It ends when its input closes.
"""

import asyncio
import sys

from tests.calls.callers import join_call
from tests.support.visitors import Venue

NAMES = ["Константин", "Dan", "Eve", "Жанна", "Maximiliana", "Hal", "Ия", "Jo", "Kim"]


async def main(link, count):
    url, table = link.split("/t/")
    venue = Venue(url)
    async with venue.http, asyncio.TaskGroup() as readers:
        for number, name in enumerate(NAMES[:count]):
            extra = await (await venue.guest(name)).join(table)
            await extra.do("sit", team=("blue", "red")[number % 2], role="operative")
            await join_call(extra)
            readers.create_task(keep_reading(extra.socket))
        print("ready", flush=True)
        await asyncio.to_thread(sys.stdin.read)
        await venue.http.close()


async def keep_reading(socket):
    """Reading is what answers the server's heartbeat."""
    async for _ in socket:
        pass


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], int(sys.argv[2])))
