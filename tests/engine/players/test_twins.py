"""Two campaigns that differ only in hidden things give a seat the same of everything."""

import pytest

from engine.base.refusal import Refusal
from engine.language.completion import complete
from engine.players.log import PublicLog
from engine.session.spectator import Spectator
from presentation.export.document import Edition, document
from presentation.players import feed
from presentation.players.json import players_json
from presentation.refusals.describe import describe
from tests.engine.players.reading import history_of
from tests.random_play import seeds
from tests.twins import SEATS, Twins, die


def attempt(action, *args):
    try:
        return action(*args)
    except Refusal as refusal:
        return refusal.code, refusal.facts, describe(refusal, public=True)


def sight_of(spectator):
    log = spectator.log
    return {
        "view": repr(spectator.view),
        "json": players_json(spectator.view),
        "log": feed.latest(log, 3),
        "pending": log.pending(),
        "outlook": feed.outlook(log),
    }


def answers_of(seat, line, seed):
    """Everything that the seat hands back as it reads, previews and plays a line."""
    request = attempt(seat.read, line)
    said = {
        "request": request,
        "offers": seat.offers(),
        "completion": complete("attack ", seat.scope(), seat.verbs),
        "past": list(seat.past(seat.who))[:3],
    }
    if not isinstance(request, tuple):
        meant, seat.roll = seat.meaning(request), die(seed)
        said |= {"meaning": meant, "preview": attempt(seat.foresee, request)}
        said["played"] = attempt(lambda: bool(seat.submit(request, meant)))
    return said | sight_of(seat)


@pytest.mark.parametrize("seed", seeds(2))
def test_a_seat_cannot_tell_them_apart(tmp_path, seed):
    twins, played = Twins(tmp_path, seed), 0
    seats = {name: twins.seats(name) for name in SEATS}
    for name, line, dice in twins.rounds(60):
        plain, rich = (answers_of(seat, line, dice) for seat in seats[name])
        assert plain == rich, line
        played += plain.get("played") is True
    assert played
    assert len(twins.rich.timeline.steps) > len(twins.plain.timeline.steps) + 10

    twins.gm_plays("end")
    plain, rich = (
        (
            sight_of(Spectator(table.session.campaign)),
            list(PublicLog(table.timeline, "Ada").latest()),
            [*document(table.timeline, "", Edition(story=False, maps=True))],
            [*document(table.timeline, "", Edition(story=True))],
        )
        for table in twins.tables
    )
    assert plain == rich
    assert "zz" not in repr(rich).lower()
    assert "Thug#" not in repr(rich)


SLIPS = {
    "state thug2 zzslip public=yes": "clear thug2 zzslip",
    "mark zzslip C3": "unmark zzslip",
    "set thug2 name=zzslip": 'set zzslip name="Thug 2"',
    "set zzusher sheet alias=zzslip": "set zzusher sheet alias=Domino",
    "set thug3 side=zzslip": 'set thug3 side=""',
}
"""Each with what puts it right."""


def test_a_slip_leaves_no_trace_though_a_blow_lands_before_it_is_put_right(tmp_path):
    twins = Twins(tmp_path, 0)
    twins.gm_plays("set Thug sheet armour=0", must=True)
    for slip, cure in SLIPS.items():
        twins.gm_plays("ada: attack {one} successes=4 force", must=True)
        twins.rich.play(slip)
        twins.gm_plays("ok; note ouch", must=True)
        twins.rich.play(cure)
        twins.gm_plays("next", must=True)
    assert history_of(twins.plain) == history_of(twins.rich)
