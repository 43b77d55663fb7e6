import pytest

from tests.cluster.nodes import Nodes


@pytest.fixture
async def nodes(cluster, new_venue):
    return Nodes([await new_venue(cluster, f"node{number}").start() for number in range(3)])
