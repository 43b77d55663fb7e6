"""A pytest plugin that keeps the whole run short on two cores."""

import compileall
from pathlib import Path

import pytest
from xdist.scheduler import LoadFileScheduling

SOURCES = Path(__file__).parents[2] / "src"

# A call works for as long as it lasts, so it starts beside tests that need only one core.
# Short files come last, so that the workers finish together.
TURNS = {"calls": 0, "browser": 2, "server": 3, "game": 4, "storage": 4, "words": 4}
USUAL_TURN = 1


class OneCallAtATime(LoadFileScheduling):
    def _split_scope(self, nodeid):
        return "calls" if nodeid.startswith("tests/calls/") else super()._split_scope(nodeid)


def pytest_configure(config):
    # Under PYTHONDONTWRITEBYTECODE, each process that a test starts would compile the code again.
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(SOURCES, quiet=2)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: TURNS.get(item.path.parent.name, USUAL_TURN))


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    if config.option.dist != "loadfile":
        return None
    config.option.loadscopereorder = False  # It would put the files with the most tests first.
    return OneCallAtATime(config, log)
