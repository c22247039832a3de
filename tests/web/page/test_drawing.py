"""The map as SVG, away from any server."""

from xml.etree import ElementTree

import pytest

from engine.session.spectator import Spectator
from web.page.drawing import drawing
from web.page.templates import html


@pytest.fixture
def mapped(fight):
    return fight.play("map 30x20", "paint F1 secret", "put ada J9", "put thug1 L9", "put sniper A1")


def classes(state):
    svg = ElementTree.fromstring(html("drawing", drawing=drawing(state)))
    return {each.get("aria-label"): each.get("class") for each in svg.iterfind(".//*[@role]")}


def test_the_gm_sees_secrets_that_are_not_in_the_players_drawing(mapped):
    public = classes(Spectator(mapped.session.campaign).view.known)
    assert public == {
        "Ada · J9 · facing north": "figure active",
        "Thug 1 · L9 · facing north": "figure foe",
    }
    assert classes(mapped.state) == public | {
        "secret door · F1": "door secret",
        "Sniper 1 · A1 · facing north": "figure foe hidden",
    }


def test_it_is_cut_to_figures_within_the_edges(mapped):
    whole = drawing(mapped.state)
    assert (whole.framed(2).across, whole.framed(2).down) == (range(14), range(11))
    assert whole.framed(1, ["Ada"]).across == range(8, 11)
