"""However a campaign is played, its pages can be drawn and their buttons do what they say."""

from contextlib import suppress
from random import Random

import pytest

from engine.base.refusal import Refusal
from engine.queries.gear import belongings
from engine.rules.geometry.squares import Square
from engine.session.seat import Seat, seat_names
from engine.session.spectator import Spectator
from presentation.base.i18n import speaking
from tests.random_play import any_line, play_steps, seeds
from tests.web.served import submit_form
from web.page import render
from web.page.cards import cards
from web.page.gear import uses_of
from web.page.squares import pick


def visit(seat, random):
    """Draws the page and a form, and taps one of the buttons that play at once."""
    assert "<nav" in render.page(seat, "")
    assert "<button" in render.menu(seat)
    assert "<form" in render.form(seat, random.choice(seat.verbs).name, {})
    if len(seat.campaign.timeline.state.within(seat.view.scene).rolls) > len(seat.view.rolls):
        return  # A hidden roll may bar a button, and the page must not give that away.
    picked = pick(seat, Square(random.randrange(8), random.randrange(8)))
    shown = cards(seat)
    holders = [*filter(None, [picked]), *shown, *(blow for card in shown for blow in card.blows)]
    buttons = [each for holder in holders for each in holder.buttons]
    buttons += [row.withdrawal for card in shown for row in card.plan if row.withdrawal]
    for thing in list(belongings(seat.view.known, seat.who))[:1]:
        buttons += uses_of(seat, thing)
    for button in random.sample(buttons, min(2, len(buttons))):
        assert "<form" in render.form(seat, button.verb, button.values)
    buttons = [each for each in buttons if each.meant]
    for button in random.sample(buttons, min(1, len(buttons))):
        before = seat.version
        submit_form(seat, button.verb, button.values, button.meant)
        assert seat.version != before


@pytest.mark.parametrize("seed", seeds(2))
def test_every_page_is_drawn_and_every_button_is_accepted(table, seed):
    random, campaign = Random(seed), table.session.campaign
    play_steps(table, random, 10)
    for _ in range(25):
        for _ in range(3):
            with suppress(Refusal):
                table.play(any_line(random, table.timeline))
        keys = list(seat_names(campaign))
        with speaking(random.choice(("en", "fr"))):
            assert "<main>" in render.page(Spectator(campaign), "")
            for key in random.sample(keys, min(2, len(keys))):
                visit(Seat(campaign, key, by_key=True), random)
