"""However a form is filled in, its preview answers or refuses. It never fails."""

from random import Random

import pytest

from engine.base.refusal import Refusal
from engine.model.requests import Declare
from engine.session.earlier import Earlier
from engine.session.seat import Seat, seat_names
from presentation.forms.fields import Input
from presentation.forms.form import Form
from presentation.forms.preview import preview_lines
from tests.random_play import play_steps, seeds

TEXTS = ("1", "2", "0", "-1", "A1", "B2:C3", "66", "1/2", "x", "all", '"', "@", "9" * 12, "é [/]")


def some_value(random, field):
    ids = [option.id for option in field.options]
    if not ids or (field.open and random.random() < 0.2):
        return [random.choice(TEXTS)]
    chosen = random.sample(ids, min(len(ids), random.randint(1, 3)))
    return [random.choice("+-") + id for id in chosen] if field.input is Input.SIGNS else chosen


def preview(session, form):
    assert form.title
    try:
        request = form.request()
        assert isinstance(form.warning + form.line(), str)
        session.meaning(request)
        if isinstance(request, Declare) and (seen := session.foresee(request)):
            assert all(preview_lines(seen, session.scope().state))
    except Refusal as refusal:
        assert form.describe(refusal)


def test_an_area_dealt_among_attackers_is_refused(table):
    table.play('new Imp hargne=2 talents="hex (HAR) 2"', "map 5x5", "add Imp x2 at=C3")
    values = {"who": ["Imp#1", "Imp#2"], "at": ["A1"], "radius": ["1"], "spread": ["yes"]}
    attack = next(verb for verb in table.session.verbs if verb.name == "attack")
    form = Form(table.session, attack, values)
    assert form.field("spread") is None
    preview(table.session, form)


@pytest.mark.parametrize("seed", seeds(3))
def test_no_form_of_any_verb_fails(table, seed):
    random = Random(seed)
    play_steps(table, random, 30)
    sessions = [table.session, Earlier(table.session, len(table.timeline.steps) - 5)]
    for key in list(seat_names(table.session.campaign))[:1]:
        sessions.append(Seat(table.session.campaign, key, by_key=True))
    for session in sessions:
        for verb in session.verbs:
            values = {}
            for _ in range(5):
                form = Form(session, verb, values)
                preview(session, form)
                if form.fields:
                    field = form.missing or random.choice(form.fields)
                    values[field.name] = some_value(random, field)
