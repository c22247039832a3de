from pathlib import Path

import pytest

from engine.base.refusal import Code, Impossible, Refusal, Rule, says
from engine.storage.faults import FileFault, Flaw
from presentation.refusals.describe import code_of, describe


class New(Code):
    OUT = says("{who} is a traitor.")


def test_one_declaration_gives_a_code_and_its_message():
    refusal = Refusal(New.OUT, who="Ada")
    assert (code_of(refusal), describe(refusal)) == ("out", "Ada is a traitor.")


def test_players_read_the_cause_of_a_public_refusal_and_no_advice():
    refusal = Refusal(Rule.OUT, who="Ada")
    assert describe(refusal).endswith("`heal` would get them up. Add `force` to override.")
    assert describe(refusal, public=True) == "Ada is out of action."
    assert code_of(refusal, public=True) == "out"


@pytest.mark.parametrize("code", [Impossible.NOT_PREPARED, New.OUT])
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
