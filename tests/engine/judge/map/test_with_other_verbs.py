"""Spells, `reveal` and sides, on a map."""

from engine.players.view import players_view
from engine.queries.map import foes_by_distance
from tests.engine.scripts import roll, run

APART = "map 20x3; rule sight=3; add Ada at=A2; add Imp at=H2; fight"


def test_the_map_gives_a_spell_its_range(cast):
    run(cast, f"{APART}; attack Imp talent=shoot ranged=yes")
    assert (roll(cast).range, roll(cast).difficulty) == ("medium", 1)


def test_reveal_makes_known_someone_whom_only_the_fog_hides(cast):
    assert not players_view(run(cast, f"{APART}; fog on").state).npcs
    view = players_view(run(cast, "reveal Imp").state)
    assert [npc.name for npc in view.npcs] == ["Imp"]
    assert view.npcs[0].id not in view.map.figures


def test_a_side_spelt_in_another_case_neither_bars_the_way_nor_is_a_foe(cast):
    run(cast, "set Bruno side=CREW; map 9x1; add Ada at=A1; add Bruno at=B1; add Imp at=H1")
    assert foes_by_distance(cast.state, "Ada") == ["Imp"]
    assert run(cast, "Ada: walk C1")["Ada"]["at"] == "C1"
