import pytest

from engine.players.view import players_view
from engine.queries.striking import target_order
from engine.rules.geometry.squares import Square
from presentation.map.aim import target_note
from presentation.map.text import map_lines, whereabouts
from presentation.map.tokens import tokens
from presentation.map.walks import walk_text
from tests.engine.judge.map.yard import in_the_yard


@pytest.fixture(scope="module")
def state(tmp_path_factory):
    script = "add Troll at=J2; add Imp x2 at=L7; put imp1 M7; kill imp2; add Bruno at=B7"
    return in_the_yard(tmp_path_factory.mktemp("yard"), script).state


def test_the_map_as_text_is_ascii_with_rulers_and_a_key(state):
    assert map_lines(state)[:10] == [
        "  A B C D E F G H I J K L M N",
        "1 ############################",
        "2 ##. . . . . . ##. t^t^. . ##",
        "3 ##. . A^. . . ++. t t . . ##",
        "4 ##. . [][]. . ##. . . . . ##",
        "5 ##. . . . . . ######$$######",
        "6 ##. ~2~2. . s<. . . 2x. . ##",
        "7 ##B^~2~2. . . . . . . . 1^##",
        "8 ############################",
        "A Ada   s Sentry   t Troll   1 Imp 1   2 Imp 2   B Bruno   ++ shut door",
    ]


def test_whereabouts_say_how_far_the_nearest_foes_or_the_viewer_are(state):
    assert whereabouts(state)[1] == (
        "Sentry: G6, facing west · 3 squares from Ada · 5 squares from Bruno"
    )
    assert whereabouts(state, "Ada")[2] == (
        "Troll: J2, facing north · 6 squares from Ada, out of sight"
    )


@pytest.mark.parametrize(
    ("square", "text"),
    [
        ("F6", "5 of 5 squares · in front of Sentry, on the shield"),
        ("C6", "4 of 5 squares · terrain: −2 dice · Sentry at 4 squares, short range"),
        ("I6", "too far · 8 of 5 squares"),
        ("I3", "no way there in one walk"),
        ("G6", "Sentry stands there"),
        ("D4", "low obstacle"),
    ],
)
def test_a_walk_says_what_it_would_bring_or_what_bars_it(state, square, text):
    assert walk_text(state, "Ada", Square.named(square)) == text


def test_targets_that_can_be_hit_come_first(state):
    sword, bow = state.characters["Ada"].sheet.weapons
    foes = sorted(["Troll", "Sentry"], key=lambda foe: target_order(state, "Ada", foe, bow))
    assert [target_note(state, "Ada", foe, bow) for foe in foes] == [
        "3 squares, short range · from the front, on the shield",
        "6 squares, out of sight",
    ]
    assert target_note(state, "Ada", "Sentry", sword) == "3 squares, out of reach"


def test_four_sides_are_told_apart_without_colour(tmp_path):
    script = "add Imp x2; add Troll x2; add Sentry x1 side=guild; add Imp x1 side=rats"
    every = tokens(in_the_yard(tmp_path, script).state).values()
    assert " ".join(token.text("east") for token in every) == "A→ s→ 1→ 2→ t→ u→ →S →3"


def drawn(state):
    return {state.name(who): token.text("east") for who, token in tokens(state).items()}


def test_letters_are_not_taken_for_numbers_nor_from_articles(tmp_path):
    script = 'add Imp x10; new "Le Masque" like=Imp; add lemasque; new Lynx like=Imp; add lynx'
    every = drawn(in_the_yard(tmp_path, script).state)
    assert [every[name] for name in ("Imp 1", "Imp 10", "Le Masque", "Lynx")] == [
        *("1→", "0→", "m→", "y→")
    ]


def test_a_side_is_drawn_one_way_however_it_is_spelt(tmp_path):
    script = "add Imp x1 side=Guild; add Troll side=guild"
    every = tokens(in_the_yard(tmp_path, script).state).values()
    assert [token.side for token in every] == [0, 1, 2, 2]


@pytest.mark.parametrize("leaving", ["remove imp1", "remove sentry imp1-2", "send imp1 to=Roof"])
@pytest.mark.parametrize("audience", [lambda state: state, lambda state: players_view(state).known])
def test_a_figure_keeps_its_letter_when_another_leaves(tmp_path, leaving, audience):
    script = "scene Roof; scene; add Imp x2; add Troll x2; add Sentry x1 side=guild"
    table = in_the_yard(tmp_path, script)
    before = drawn(audience(table.state))
    after = drawn(audience(table.play(leaving).state))
    assert after.items() < before.items()
    newcomers = drawn(audience(table.play("add Imp x1").state)).items() - after.items()
    assert [text for _name, text in newcomers] == ["3→"]


def test_the_players_letters_owe_nothing_to_the_hidden(tmp_path):
    table = in_the_yard(tmp_path, "add Imp x2 hidden; add Troll x1; remove imp2")
    assert drawn(table.state)["Troll 1"] == "t→"
    assert drawn(players_view(table.state).known)["Troll 1"] == "1→"
    known = drawn(players_view(table.play("reveal imp1").state).known)
    assert (known["Troll 1"], known["Imp 1"]) == ("1→", "i→")
