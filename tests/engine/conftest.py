import pytest

from tests.engine.scripts import CAST, run


@pytest.fixture
def cast(table):
    """The sheets of cast.toml, in one step."""
    return table.play(f"import {CAST}")


@pytest.fixture
def fight(cast):
    """Six steps in: Ada has the turn, then come Imp, Sentry and Céleste."""
    return run(cast, "add Ada; add Imp; add Sentry; add Céleste; fight")
