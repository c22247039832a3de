import pytest

from tests.web.served import CAST, FIGHT, Served


@pytest.fixture
def fight(table):
    return table.play(f"import {CAST}", *FIGHT)


@pytest.fixture
def served(fight):
    with Served(fight.path) as served:
        yield served
