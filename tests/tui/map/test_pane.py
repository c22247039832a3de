from tests.engine.judge.map.yard import where
from tests.engine.scripts import roll, run
from tests.pilot import at_seat, at_table, watching


async def click(user, square):
    """On a square of a map that is shown from its top left."""
    ruler = next(y for y, line in enumerate(user.lines) if "A B C D" in line)
    x = user.lines[ruler].index("A B C D") + 2 * (ord(square[0]) - ord("A"))
    await user.pilot.click(offset=(x, ruler + int(square[1:])))
    await user.pilot.pause()


async def test_walking_marks_the_reach_and_says_what_each_square_brings(yard):
    async with at_table(run(yard, "put Ada F5; fight")) as gm:
        await gm.press("w", "down", "down", "left", "left")
        assert "Ada to D7 · 2 of 5 squares · terrain: −2 dice" in gm.text
        assert "6 ██• •2•2● • s←• • • · · · ██" in gm.row("6 ██")
        await click(gm, "H6")
        assert "3 of 5 squares · behind Sentry, no shield" in gm.text
        await gm.press("enter")
        assert where(yard, "Ada") == "H6 east"

        await gm.press("w", "f", "enter")
        assert (where(yard, "Ada"), yard["Ada"]["action_reserve"]) == ("H6 south", 1)

        await click(gm, "B2")
        await gm.press("enter")
        assert "✗ The way to B2 takes" in gm.text
        await gm.press("!")
        assert where(yard, "Ada") == "B2 west"

        await gm.press("w", "n", "escape")
        assert yard.state.active == "Ada"


async def test_closing_in_and_striking_takes_three_keys_for_one_figure_or_a_group(yard):
    run(yard, "set Sentry attitudes.hargne=5; remove Sentry; add Sentry x3 group at=G6; fight")
    async with at_table(run(yard, "put Ada F3")) as gm:
        await gm.press("I", "enter", "enter")
        assert [(each.targets, each.blows[0].distance) for each in yard.state.rolls] == [
            (("Ada",), 1)
        ] * 3
        run(yard, "undo 2; next")
        gm.screen.catch_up()
        await gm.press("I", "enter", "enter")
        assert (roll(yard).who, roll(yard).blows[0].distance) == ("Ada", 1)
        assert gm.keys_pressed == 6


async def test_closing_in_again_sends_those_who_have_not_struck(yard):
    run(yard, "set Sentry attitudes.hargne=5; remove Sentry; add Sentry x3 group at=G6; fight")
    run(yard, "put Ada F3; @Sentry: walk to=Ada; Sentry1: attack Ada successes=0; ok")
    async with at_table(yard) as gm:
        await gm.press("I", "enter", "enter")
        assert [each.who for each in yard.state.rolls] == ["Sentry#2", "Sentry#3"]


async def test_the_attack_form_shows_the_line_of_fire(yard):
    run(yard, "add Imp at=M6; put Ada H6; fight; next")
    async with at_table(yard) as gm:
        await gm.press("a")
        assert "A↑• • • • i↑" in gm.text
        assert "5 squares, short range" in gm.text


async def test_drawing_a_room_and_placing_figures_in_it(yard):
    async with at_table(run(yard, "map 6x5; add Imp x3")) as gm:
        await gm.press("B", "home", "pageup", "space", "end", "pagedown", "enter")
        await gm.press("f")
        await click(gm, "B2")
        await click(gm, "E4")
        await gm.press("right", "d", "enter", "2", "left", "enter", "u", "escape")
        assert yard.json["map"]["rows"] == ["######", "#....#", "#....#", "#....+", "######"]

        await gm.press("O", "f", "enter")
        await click(gm, "B2")
        assert (where(yard, "Ada"), where(yard, "Sentry")) == ("E4 east", "B2 east")
        await gm.press("g")
        assert [where(yard, f"Imp#{n}")[:2] for n in (1, 2, 3)] == ["C2", "D2", "B3"]
        assert not gm.screen.map.busy


async def test_the_pane_follows_the_turn_on_a_large_map(yard):
    run(yard, "map 120x120; put Ada DP120; put Sentry A1; fight")
    async with at_table(yard) as gm:
        assert "A↑" in gm.text
        await gm.press("n")
        assert "s↑" in gm.text
        assert "A↑" not in gm.text


async def test_a_seat_walks_on_the_players_map_and_no_preview_minds_the_hidden(yard):
    run(yard, "put Ada F3; hide Sentry; put Sentry G4; add Imp at=J3; fog on; fight")
    async with at_seat(yard, "Ada") as player:
        await player.press("w", "right", "down")
        assert "Ada to G4 · 1 of 5 squares" in player.text
        assert not any(secret in player.text for secret in ("s←", "i↑", "$$"))
        await player.press("enter")
        assert "stops short" in player.text
        await player.press("w", "right", "enter", "w", "d")
        assert "i↑" in player.text


async def test_a_spectator_can_look_around_and_no_more(yard):
    async with watching(yard) as screen:
        await screen.press("O", "pagedown", "up", "up", "right", "right", "right", "enter")
        assert "G6 · floor · Sentry, watch, facing west" in screen.text
        assert not {"walk", "put", "paint"} & screen.screen.actions().keys()
