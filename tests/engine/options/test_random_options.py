"""What holds of the options, whatever has been played."""

from contextlib import suppress
from random import Random

import pytest

from engine.base.refusal import Refusal
from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.language.printer import verb_of
from engine.model.requests import Declare
from engine.options import PRESSING, options
from engine.options.hindrances import Hindrance
from engine.queries.map_walks import way_towards
from engine.queries.striking import foes_of, has_shots
from engine.rules.geometry.squares import Square
from engine.rules.pools import pool_size
from engine.session.seat import Seat, seat_names
from presentation.forms.form import Form
from presentation.forms.prefill import option_values
from presentation.options import option_label, option_note
from presentation.refusals.describe import SECRET_CODE, code_of
from tests.random_play import OPENING, SETTINGS, seeds, step_line
from tests.twins import SEATS, Twins, die


def a_square(random, state):
    figures = list(state.scene.map.figures.values()) if state.scene.map else []
    if figures and random.random() < 0.5:
        return random.choice(figures).at
    return Square(random.randrange(7), random.randrange(5))


def askers(table):
    """Every seat, and the GM for whoever has the turn."""
    campaign = table.session.campaign
    seats = [Seat(campaign, key, by_key=True) for key in seat_names(campaign)]
    asked = [*((seat, seat.who) for seat in seats), (table.session, table.state.active)]
    return [(asker, who) for asker, who in asked if who]


def is_accepted(asker, option):
    """By the judge that would save it, on the true state."""
    if option.offer and option.offer.asks_total:
        return True  # It is judged once the table has called out the total.
    if asker.public:
        true = asker.campaign.timeline.state.within(asker.view.scene)
        if len(true.rolls) > len(asker.view.rolls):
            return True  # A secret roll may hold it up, and the options must not tell of that.
        return bool(asker._entry(Declare(option.played), None))
    return bool(decide(asker.timeline.state, option.played, DiceSource.seeded()))


def is_true(reason, option, asker, who):
    state = asker.scope().state
    character = state.characters[who]
    match reason.code:
        case Hindrance.NO_FOE:
            return not foes_of(state, who)
        case Hindrance.NO_SHOT:
            return not has_shots(character, character.sheet.weapon(reason.facts["weapon"]))
        case Hindrance.NO_DICE_LEFT | Hindrance.EMPTY_POOL if option.prospect:
            return not pool_size(option.prospect.roll.pool)
        case Hindrance.NO_DICE_LEFT:
            return character.action_reserve > 0
        case Hindrance.NO_CHANCE:
            return option.prospect.success == 0
        case Hindrance.NO_WAY_TO_A_FOE:
            ways = (way_towards(state, who, foe) for foe in foes_of(state, who))
            return not any(way and way.before for way in ways)
        case Hindrance():
            return state.scene.map is not None
    with pytest.raises(Refusal) as met:
        asker.check(option.command)
    return met.value.code is reason.code


def check_the_options(asker, who, square):
    state, found = asker.scope().state, options(asker, who)
    for option in (*found.offered(), *options(asker, who, square).offered()):
        assert is_accepted(asker, option), option
        assert option_label(option, state)
        option_note(option, state)
        if asker.public and not option.opens:
            form = Form(asker, verb_of(option.command), option_values(asker, option))
            assert form.request().command == option.command
    for option in found.every:
        assert not option.refusal or is_true(option.refusal, option, asker, who), option
    if who in state.playing:
        told = [r for r in found.reasons("turn") if code_of(r, public=asker.public) != SECRET_CODE]
        assert told or any(not option.minor for option in found.offered("turn"))


@pytest.mark.parametrize("seed", seeds(5))
def test_what_is_offered_is_accepted_and_what_is_not_has_its_true_reason(table, seed):
    random = Random(seed)
    table.play(*OPENING, *SETTINGS[seed % len(SETTINGS)])
    for _ in range(35):
        with suppress(Refusal):
            table.play(step_line(random, table.state))
        for asker, who in askers(table):
            check_the_options(asker, who, a_square(random, table.state))


def as_data(found):
    return [repr(option) for option in found.every]


@pytest.mark.parametrize("seed", seeds(2))
def test_a_seats_options_are_the_same_in_twin_campaigns(tmp_path, seed):
    twins, random = Twins(tmp_path, seed), Random(seed)
    for name, line, dice in twins.rounds(25):
        for other in SEATS:
            seats = twins.seats(other)
            square = a_square(random, seats[0].view.known)
            plain, rich = (
                as_data(options(seat, seat.who))
                + as_data(options(seat, seat.who, square, occasions=PRESSING))
                for seat in seats
            )
            assert plain == rich
        for seat in twins.seats(name):
            seat.roll = die(dice)
            with suppress(Refusal):
                seat.play(line)
