from enum import StrEnum
from pathlib import Path

import pytest

from engine.base.refusal import Impossible, Refusal, Rule
from engine.storage.faults import FileFault, Flaw
from presentation.refusals.describe import MESSAGES, code_of, describe


@pytest.mark.parametrize("enum", MESSAGES)
def test_every_code_has_a_message(enum):
    assert set(enum) - MESSAGES[enum].keys() <= {Impossible.CONFLICT}


def test_players_read_the_cause_of_a_public_refusal_and_no_advice():
    refusal = Refusal(Rule.OUT, who="Ada")
    assert describe(refusal).endswith("`heal` would get them up. Add `force` to override.")
    assert describe(refusal, public=True) == "Ada is out of action."
    assert code_of(refusal, public=True) == "out"


@pytest.mark.parametrize("code", [Impossible.NOT_PREPARED, StrEnum("New", ["OUT"]).OUT])
def test_a_refusal_is_secret_unless_listed_as_public(code):
    refusal = Refusal(code, title="The traitor", who="The traitor")
    assert describe(refusal, public=True) == "That cannot be done just now. Ask the GM."
    assert code_of(refusal, public=True) == "ask_the_gm"


@pytest.mark.parametrize("code", FileFault)
def test_players_are_given_no_fact_about_the_file(code):
    facts = {"reason": "traitor", "word": "traitor", "line": 7, "sound": 7, "format": 7}
    refusal = Refusal(code, path=Path("traitor/game.toml"), flaw=Flaw.UNKNOWN_KEY, **facts)
    assert "game.toml" in describe(refusal)
    assert not any(secret in describe(refusal, public=True) for secret in ("traitor", "toml", "7"))
    assert code_of(refusal, public=True) == code.value
