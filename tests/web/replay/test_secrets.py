"""What players are sent is the same, byte for byte, whatever the secrets."""

from contextlib import suppress

import pytest

from engine.base.refusal import Refusal
from engine.players.view import players_view
from engine.session.seat import Seat
from presentation.export.cutting import messages
from presentation.export.post import post
from tests.random_play import seeds
from tests.table import Table
from tests.twins import SEATS, Twins, die
from web.replay.page import page
from web.replay.picture import picture


def drawn(table):
    view = players_view(table.state)
    return picture(view.known, view.shapes)


def page_of(table):
    return page(table.timeline, "Title", players=True)


@pytest.mark.parametrize("seed", seeds(2))
def test_twins_have_one_page_one_picture_and_the_same_posts(tmp_path, seed):
    twins = Twins(tmp_path, seed)
    seats = {name: twins.seats(name) for name in SEATS}
    for round, (name, line, dice) in enumerate(twins.rounds(60)):
        for seat in seats[name]:
            seat.roll = die(dice)
            with suppress(Refusal):
                seat.play(line)
        if round % 5 == 0:
            plain, rich = (messages(post(table.timeline), "md") for table in twins.tables)
            assert plain == rich
            assert drawn(twins.plain) == drawn(twins.rich)
            for table in twins.tables:
                table.play("post")
    assert drawn(twins.plain).png() == drawn(twins.rich).png()
    twins.gm_plays("end")
    plain, rich = map(page_of, twins.tables)
    assert plain == rich
    assert "zz" not in rich.lower()
    assert "zzlurker" in page(twins.rich.timeline, "Title", players=False)


def test_a_secret_step_does_not_bring_the_stage_back_from_another_scene(tmp_path):
    pages = []
    for secrets in ([], ["secret A spy."]):
        table = Table(tmp_path / f"{len(secrets)}.toml")
        table.play(
            "new Ada player=yes", "new Bo player=yes", "add players", "scene Roof", "send bo"
        )
        Seat(table.session.campaign, "Ada").play("note Below.")
        pages.append(page_of(table.play(*secrets, "note Above.")))
    assert pages[0] == pages[1]
