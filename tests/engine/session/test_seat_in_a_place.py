"""A seat that explores: marches, locks, areas, masks, and those whom it no longer sees."""

import pytest

from engine.base.refusal import Refusal
from engine.session.seat import Seat
from presentation.players.json import players_json
from presentation.players.narrator import PublicNarrator
from presentation.refusals.describe import code_of, describe
from tests.engine.scripts import CAST, run
from tests.table import Table
from tests.twins import die

HALL = "........#...\n........L...\n........#...\n...##...#...\n....#...+...\n"
POT = 'set ada weapons="épée (fence 2) | pot (shoot 1 ranged radius=2)"'


def hall(folder, script=""):
    folder.mkdir(exist_ok=True)
    (folder / "hall.txt").write_text(HALL)
    table = Table(folder / "game.toml").play(f"import {CAST}", POT, "map hall.txt fog")
    run(table, f"add Ada at=A1; add Bruno at=A2; {script}")
    seat = Seat(table.session.campaign, "Ada")
    seat.roll = die(1)
    return table, seat


def experience(seat, line):
    """All that a player can learn from trying a line."""
    learnt = []
    try:
        request = seat.read(line)
        learnt += [seat.meaning(request), seat.foresee(request)]
        seat.submit(request)
    except Refusal as refusal:
        learnt += [code_of(refusal, public=True), describe(refusal, public=True)]
    last = len(seat.campaign.timeline.steps)
    pending = [line.text for line in PublicNarrator.of(seat).outlook(last)]
    return [*learnt, seat.offers(), pending, next(seat.log.latest()), players_json(seat.view)]


def test_it_marches_alone(tmp_path):
    table, seat = hall(tmp_path)
    seat.play("march H1")
    assert (table["Ada"]["at"], table["Bruno"]["at"]) == ("H1", "A2")


@pytest.mark.parametrize(
    ("before", "line", "code"),
    [
        ("", "players: march H1", "other_character"),
        ("", "Bruno: march H1", "other_character"),
        ("", "march L1", "unexplored"),
        ("put ada H2", "door I2", "locked"),
        ("put ada H2", "door I2 open", "locked"),
        ("", "attack at=F1 radius=1 with=pot", "gm_figure"),
        ("", "intend attack at=F1 radius=1 with=pot", "gm_figure"),
        ("", "attack at=L1 with=pot", "unexplored"),
        ("", "wake all", "gm_verb"),
        ("", 'mark "here" A1', "gm_verb"),
    ],
)
def test_what_it_is_refused(tmp_path, before, line, code):
    assert code in experience(hall(tmp_path, before)[1], line)


@pytest.mark.parametrize("seen", ["", "add Sentry at=F2"])
@pytest.mark.parametrize(
    "unseen", ["add Imp hidden at=G1", "add Imp hidden waiting at=F1", "add Imp at=F5"]
)
@pytest.mark.parametrize(
    "lines",
    [
        "attack at=F3 with=pot; exploit die; boost bold; test fence",
        "intend attack at=F3 with=pot; proceed; exploit rank",
        "attack at=F3 with=pot dice=1; attack at=F3 with=pot successes=2; exploit die",
    ],
)
def test_an_area_is_the_same_whoever_unseen_it_catches(tmp_path, seen, unseen, lines):
    (_, plain), (table, rich) = hall(tmp_path / "a", seen), hall(tmp_path / "b", f"{unseen};{seen}")
    for line in lines.split("; "):
        assert experience(plain, line) == experience(rich, line), line
    assert "Imp" in table.state.rolls[0].targets


@pytest.mark.parametrize("unseen", ["remove imp", "kill imp", "flee imp", "yield imp"])
@pytest.mark.parametrize(
    "lines",
    [
        "attack imp",
        "walk to=imp",
        "attack @watch",
        "intend attack imp; proceed",
        "intend walk to=imp; proceed",
        "react to=imp",
    ],
)
def test_someone_out_of_sight_is_as_last_seen(tmp_path, unseen, lines):
    lost = "add Imp at=F1; put imp K1"
    (_, plain), (_, rich) = hall(tmp_path / "a", lost), hall(tmp_path / "b", f"{lost}; {unseen}")
    for line in lines.split("; "):
        assert experience(plain, line) == experience(rich, line), line


def test_trying_names_does_not_tell_who_struck_from_the_dark(tmp_path):
    lost = "add Imp at=F1; add Sentry at=F2; put imp K1; put sentry K2"
    for attacker in ("Imp", "Sentry"):
        _, seat = hall(tmp_path / attacker, f"{lost}; {attacker}: attack ada successes=2 force")
        assert "no_blow_to_answer" in experience(seat, "react to=imp")
        assert seat.play("react")


def test_no_refusal_gives_a_masked_name(tmp_path):
    script = "set troll alias=Shade; add Troll x2 group at=G1; fight surprise=crew"
    _, seat = hall(tmp_path, script)
    for line in ("attack shade1", "attack troll", "walk G1", "next", "intend attack shade2"):
        assert "Troll" not in str(experience(seat, line)), line
    assert "Shade" in experience(seat, "breathe")[1]
