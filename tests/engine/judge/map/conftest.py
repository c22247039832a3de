import pytest

from tests.engine.judge.map.yard import in_the_yard


@pytest.fixture
def yard(table):
    return in_the_yard(table)
