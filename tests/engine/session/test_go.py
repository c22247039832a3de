"""`go` and `post`, which are requests and no steps."""

import shutil

import pytest

from engine.base.refusal import Refusal
from engine.language.printer import line_of
from engine.model.requests import Go, Post
from engine.session.seat import Seat
from engine.tactics import propose
from tests.engine.scripts import marker, refusal, run
from tests.engine.session.test_meaning import behind
from tests.table import Table


@pytest.fixture
def duel(cast):
    """The Troll has the turn, three squares from Ada."""
    return run(cast, "map 12x3; add Troll at=A1; add Ada at=E1; fight")


def verbs(table, count):
    return [step.command.verb for step in table.timeline.steps[-count:]]


def test_go_plays_ordinary_steps_in_one_write(duel, monkeypatch):
    before, flushes = duel.state, []
    monkeypatch.setattr("engine.base.platform.flush_to_disk", flushes.append)
    duel.play("go")
    assert (verbs(duel, 2), duel.session.steps_played, len(flushes)) == (["walk", "attack"], 2, 1)
    assert Table(duel.path).state == duel.state
    assert run(duel, "undo 2").state == before


def test_a_players_turn_is_theirs_unless_forced_or_intended(duel):
    assert refusal(duel, "next; go") == "players_turn"
    assert not any(step.ruling for step in run(duel, "go force").timeline.steps)
    run(duel, "undo 2; Ada: intend test fence; Ada: intend next; go; go; go")
    assert (verbs(duel, 3), marker(duel)) == (["proceed", "ok", "proceed"], (2, "Troll"))


def test_the_suggested_lines_leave_the_same_state(duel, tmp_path):
    twin = Table(shutil.copyfile(duel.path, tmp_path / "twin.toml"))
    duel = Table(duel.path)
    for _ in range(8):
        for command in propose(twin.state, force=True).commands:
            twin.play(line_of(command, twin.session.scope()))
        assert duel.play("go force").state == twin.state


@pytest.mark.parametrize(
    ("request_", "meanwhile", "played"),
    [(Go(), "note a", True), (Go(), "put ada F2", False), (Post(), "note a", False)],
)
def test_from_a_screen_that_is_behind(duel, request_, meanwhile, played):
    session = behind(duel)
    run(duel, meanwhile)
    if played:
        assert session.submit_as_shown(request_)
    else:
        with pytest.raises(Refusal, match="stale"):
            session.submit_as_shown(request_)


def test_a_late_go_does_not_end_the_next_turn_too(duel):
    session = behind(run(duel, "set troll tactic=hold"))
    run(duel, "next; next")
    with pytest.raises(Refusal, match="stale"):
        session.submit_as_shown(Go())


def test_undo_and_redo_pass_over_a_post(duel):
    run(duel, "note a; post; undo; post")
    assert len(duel.timeline.steps) == 5
    assert verbs(Table(run(duel, "redo").path), 1) == ["note"]


@pytest.mark.parametrize("line", ["go", "post", "amend 5 go", "amend 5 post"])
def test_they_are_the_gms_and_replace_no_step(duel, line):
    with pytest.raises(Refusal, match="gm_verb"):
        Seat(duel.session.campaign, "Ada").play(line)
    if "amend" in line:
        assert refusal(duel, line) == "not_a_step"
