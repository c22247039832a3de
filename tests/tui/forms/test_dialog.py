from functools import partial

import pytest

from engine.language.verbs import VERBS
from engine.model.requests import Amend, Insert, Strike
from engine.model.rolls import Factor
from presentation.base.i18n import speak
from presentation.help.usage import verb_name
from tests.ambush import ambush
from tests.pilot import at_table
from tests.table import Table
from tui.keys import Press


async def test_digits_are_real_dice(demo):
    async with at_table(demo) as gm:
        await gm.type("acap126")
        assert ": attack Capucine dice=126" in gm.text
        await gm.press("enter")
    assert demo.json["rolls"][0]["dice"] == (1, 2, 6)


async def test_several_targets_react_one_after_the_other(demo):
    async with at_table(demo) as gm:
        await gm.press("a", "space", "right", "space", "enter", "r", "enter", "r", "enter")
    assert [roll["who"] for roll in demo.json["rolls"]] == ["Sbire 1", "Bastien", "Capucine"]


async def test_the_likely_target_is_the_selected_foe_or_else_the_last_one(demo):
    async with at_table(demo) as gm:
        await gm.press("down", "down", "down", "a")
        assert ": attack Aliénor" in gm.text
        await gm.press("enter", "up", "up", "up", "a")
        assert ": attack Aliénor" in gm.text


async def test_the_question_form_ticks_traits(demo):
    async with at_table(demo) as gm:
        await gm.type("qDo I hold?", "down", "+", "right", "right", "-", "down", *"+high ground")
        assert "level +1: best of 2 dice" in gm.text
        await gm.press("enter")
    assert demo.state.rolls[0].factors == (
        Factor(1, "Strong as a mule", True),
        Factor(-1, "Slow to anger", True),
        Factor(1, "high ground"),
    )


async def test_the_spend_form_offers_only_the_traits_still_allowed(demo):
    demo.play("Firmin: ask +honest dice=23", "boost hears")
    async with at_table(demo) as gm:
        await gm.type("sboost", "enter")
        assert gm.row("Trait").split("Trait")[1].strip(" │") == "[Quick on his heels]"


async def test_someone_who_makes_no_tests_reacts_with_a_question(demo):
    demo.play("add Firmin", "attack firmin")
    async with at_table(demo) as gm:
        await gm.press("r", "enter")
    assert demo.state.rolls[1].defends


async def test_a_refused_form_stays_open_and_offers_to_force(demo):
    async with at_table(demo) as gm:
        await gm.press("t", "up", *"ren", "enter")
        assert "It is not Renaude's turn" in gm.text
        await gm.press("enter")
        assert demo.json["step"] == 18
        await gm.press("right", "enter")
    assert demo.timeline.steps[-1].ruling == ("not_your_turn",)


async def test_a_sheet_is_edited_in_a_form_that_writes_only_what_changed(demo):
    async with at_table(demo) as gm:
        await gm.press("up", "up", "e", "down", "down", *" | Tired", "enter")
    assert demo.timeline.steps[-1].command.fields.keys() == {"traits"}
    assert demo.state.characters["Bastien"].sheet.traits[-2:] == ("Slow to anger", "Tired")


@pytest.mark.parametrize(("language", "foe"), [("en", "bruiser"), ("fr", "gros")])
async def test_from_nothing_to_a_fight_with_no_typed_command(table, language, foe):
    speak(language)
    table.session._french = language == "fr"
    async with at_table(table) as gm:
        await gm.type("cZoé", *["down"] * 4, "4", "down")
        await gm.type("punch", "tab", "h", "tab", "3", "enter", "escape", "l", "enter")
        await gm.type(f"m{foe}", "enter", "2", "enter", "f", "enter", "a", "enter")
    assert len(table.json["fight"]["order"]) == 3
    assert table.state.open_action.talent == "punch"


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_every_verb_is_in_the_palette_and_leads_somewhere(demo, language):
    speak(language)
    async with at_table(demo) as gm:
        screen = gm.app.first_screen
        for verb in (verb for verb in VERBS.values() if not verb.on_map):
            if verb.makes in (Amend, Insert, Strike):
                continue  # They lead to the list for mending, which is another screen.
            serial = demo.timeline.serial
            for key in ["p", *verb_name(verb), "enter"]:
                screen.act(partial(screen.press, Press(key, key if len(key) == 1 else "")))
            led = screen.dialog or screen.board.log.picked or screen.message
            assert led or demo.timeline.serial > serial, verb.name
            assert (
                not screen.dialog or verb.name == "stock" or verb_name(verb) in screen.dialog.title
            )
            screen.press(Press("escape"))


async def test_a_fight_is_prepared_and_launched_by_forms(demo):
    demo.play("end")
    async with at_table(demo) as gm:
        await gm.press("P", "enter")
        assert "Fill in “Title”." in gm.text
        await gm.type("Cellar", *["down"] * 6, *"x12", "down", *"x1 h", "enter")
        assert "[L] launches a prepared fight." in " ".join(gm.text.split())
        await gm.press("L", "enter")
        assert "No player's character is in this fight" in gm.text
        await gm.press("down", "enter")
        assert "No player is in this fight yet. [l] brings in Aliénor" in gm.text
    assert len(demo.state.lineup) == 13
    assert demo["Guetteur 1"]["hidden"]


async def test_someone_who_is_not_lined_up_is_marked_and_named(table):
    table.play("new Zoé player=yes", "stock rat", "add rat x1")
    async with at_table(table) as gm:
        assert "sits out" in gm.row(" Zoé ")
        assert "Not lined up yet: Zoé." in gm.text


async def test_a_form_never_plays_for_someone_else(demo):
    async with at_table(demo) as gm:
        await gm.press("a")
        Table(demo.path).play("remove sbire1")
        await gm.until("Capucine's turn")
        await gm.press("enter")
        assert "Someone else has just played" in gm.text
    assert not demo.state.rolls


@pytest.mark.parametrize(
    ("keys", "targets"),
    [
        (["space", "c", "space"], ("Bastien", "Capucine")),
        (["c", "space", "b", "space"], ("Capucine", "Bastien")),
        ([*"sbire 3"], ("Sbire#3",)),
        ([*"sbire 3", "space", "b", "space"], ("Sbire#3", "Bastien")),
    ],
)
async def test_space_ticks_the_name_just_typed(table, keys, targets):
    async with at_table(ambush(table, "Renaude")) as gm:
        await gm.press("a", *keys, "enter")
    assert table.state.rolls[0].targets == targets


async def test_a_name_that_is_not_on_the_list_plays_nothing(demo):
    async with at_table(demo) as gm:
        await gm.type("azz", "enter")
        assert "Nothing in this list begins with “zz”." in gm.text
    assert not demo.state.rolls


async def test_the_folded_fields_are_one_key_away(demo):
    async with at_table(demo) as gm:
        await gm.press("a")
        assert "Coming from" not in gm.text
        await gm.press("pagedown", "down", "down", "down", "b")
        assert ": attack Bastien from=back" in gm.text


async def test_one_digit_is_a_face_only_for_a_pool_of_one_die(demo):
    demo.play("set sbire1 action_reserve=2")
    async with at_table(demo) as gm:
        await gm.press("a", "1")
        assert "dice=1" in gm.text
        await gm.press("backspace", "0")
        assert "successes=0" in gm.text


async def test_an_open_form_keeps_its_actor_when_the_turn_passes(demo):
    async with at_table(demo) as gm:
        await gm.press("t")
        Table(demo.path).play("next")
        await gm.until("Capucine's turn")
        await gm.press("right", "enter")
        assert "It is not Sbire 1's turn" in gm.text
    assert not demo.state.rolls


async def test_a_pasted_forum_sheet_is_previewed_then_imported(table):
    async with at_table(table) as gm:
        await gm.paste("[b]Nom :[/b] Odile\nTAI:2\nHARgne +3\ncogner (HAR) : 2\n")
        assert not table.state.characters
        await gm.press("enter")
    assert table.state.characters["Odile"].sheet.size == 2


async def test_a_typed_name_replaces_the_targets_ticked_from_last_time(demo):
    demo.play("attack bastien capucine successes=0")
    async with at_table(demo) as gm:
        await gm.press("a")
        assert ": attack Bastien Capucine" in gm.text
        await gm.press("d", "enter")
    assert demo.state.rolls[0].targets == ("Désiré",)


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "mask trap area fire surrender"), ("fr", "masque piège zone feu reddition")],
)
async def test_the_palette_finds_a_verb_by_what_people_call_it(demo, language, words):
    speak(language)
    verbs = ("unmask", "mark", "attack", "mark", "yield")
    async with at_table(demo.play("map 9x9")) as gm:
        for word, verb in zip(words.split(), verbs, strict=True):
            await gm.type("p" + word)
            first = next(at for at, line in enumerate(gm.lines) if "› " + word in line) + 1
            assert any(f" {verb_name(VERBS[verb])} " in row for row in gm.lines[first:][:3]), word
            await gm.press("escape")


async def test_at_80_columns_no_target_is_cut_before_its_odds(table):
    ambush(table, "Capucine").play('set renaude name="Renaude of the Seven Tolls" shield=1')
    table.play("map 12x3", "put capucine A1", "put renaude H1 face=east", "put sbire1 C2")
    async with at_table(table) as gm:
        await gm.press("a")
        rows = [gm.row("[Sbire 1 ("), gm.row("Renaude of the Seven To… (")]
    assert all("% · " in row and row.rstrip(" ›│")[-1] in ")]" for row in rows), rows


async def test_a_fear_test_and_a_state_on_those_who_fail(table):
    ambush(table).play("set players talents.discipline.courage=2")
    keys = ["C", *"co", "down", "9", "enter", "y", "x", *"afraid", "down", *"-1", "down", "2"]
    async with at_table(table) as gm:
        await gm.press(*keys, "enter")
    assert [table[name]["states"] for name in ("Bastien", "Capucine")] == [["afraid"]] * 2
    assert table.state.characters["Bastien"].conditions[0].mod == -1
    assert len(keys) + 1 <= 30


async def test_help_opens_on_ten_keys(demo):
    async with at_table(demo) as gm:
        await gm.press("?")
        assert sum(line.rstrip(" │").endswith(".") for line in gm.lines) == 10
        assert gm.row("Parry or dodge").split()[1] == "r"


async def test_a_digit_picks_a_copy_by_its_number(table):
    async with at_table(ambush(table, "Bastien")) as gm:
        await gm.press("-", "3", "enter")
    assert [c.name for c in table.state.characters.values() if c.waiting] == ["Sbire 3"]


@pytest.mark.parametrize("verb", ["amend", "insert", "strike"])
async def test_the_palette_leads_to_the_list_for_mending(demo, verb):
    async with at_table(demo) as gm:
        await gm.type("p" + verb, "enter")
        assert type(gm.screen).__name__ == "Mending"
