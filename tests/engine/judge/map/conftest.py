import pytest

from tests.engine.judge.map.yard import in_the_yard


@pytest.fixture
def yard(tmp_path):
    return in_the_yard(tmp_path)
