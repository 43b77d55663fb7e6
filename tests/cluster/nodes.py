from tests.support.visitors import Visitor


class Nodes(list):
    """Three nodes in this process. Each new person gets the next."""

    @property
    def time(self):
        return self[0].time

    async def lobby(self, size=4, **settings):
        people = [await self[n % len(self)].guest(f"Guest {n}") for n in range(size)]
        table = await people[0].create_table(settings=settings)
        for person in people:
            await person.join(table)
        for person in people:
            await person.sees(lambda table: connected(table) == [True] * size)
        return people

    async def game(self, **settings):
        return await self[0].seat(await self.lobby(**settings))

    def elsewhere(self, person):
        """The same person, on the next node."""
        return Visitor(self[(self.index(person.venue) + 1) % len(self)], person.token)


def connected(table):
    return [player["connected"] for player in table["players"]]
