import errno
import os
from datetime import timedelta

import pytest

from presentation.base.i18n import speak
from tests.pilot import at_table
from tests.table import ROSTER, Table

EIGHT = ("Bastien", "Sbire 2", "Sbire 1", "Capucine", "Guetteur 1", "Aliénor", "Désiré", "Renaude")


async def test_eight_combatants_and_every_pane_fit_80_by_24(demo):
    async with at_table(demo) as gm:
        for title in ("Initiative", "Reserves", "Wounds", "Aubaines", "Log"):
            assert f" {title} " in gm.text
        assert [line[4:14].strip() for line in gm.lines[2:10]] == list(EIGHT)
        assert "Sbire 1" in gm.row("▶")


async def test_an_attack_its_reaction_and_the_damage_take_five_keys(demo):
    async with at_table(demo) as gm:
        await gm.press("a", "enter", "r", "enter", "enter")
    assert [step.command.verb for step in demo.timeline.steps[-3:]] == ["attack", "react", "ok"]
    assert demo.timeline.steps[-2].command.who == "Bastien"


async def test_pending_damage_shows_on_the_track_before_it_lands(demo):
    async with at_table(demo) as gm:
        await gm.type(":attack capucine dice=156", "enter")
        assert "▣▣▣ ▣□□ □□□ □□□" in gm.row("Capucine   ADR")
        assert "4 due" in gm.row("Capucine   ADR")
        await gm.press("escape", "enter")
        assert "■■■ ■□□ □□□ □□□" in gm.row("Capucine   ADR")
        assert "−1D" in gm.row("Capucine   ADR")


async def test_a_refusal_says_why_and_keeps_the_line(demo):
    async with at_table(demo) as gm:
        await gm.type(":attack bastien dice=11", "enter")
        assert ": attack bastien dice=11" in gm.text
        assert "it takes 3 dice = hargne 3" in gm.text
        await gm.type("1", "enter")
    assert demo.json["rolls"][0]["dice"] == (1, 1, 1)


@pytest.mark.parametrize(("undo", "redo"), [("u", "U"), ("ctrl+z", "ctrl+y")])
async def test_undo_and_redo_say_what_they_moved(demo, undo, redo):
    async with at_table(demo) as gm:
        await gm.press("b", undo)
        assert "Undone: Sbire 1: breathe" in gm.text
        await gm.press(redo)
        assert "Redone: Sbire 1: breathe" in gm.text
        assert "breather" in gm.row("▶")


async def test_sixty_combatants_scroll_with_the_turn(table):
    table.play(f"import {ROSTER}", "add Sbire x60", "fight")
    async with at_table(table) as gm:
        assert "↓52" in gm.text
        await gm.press(*"n" * 30)
        assert table.json["fight"]["active"] in gm.row("▶")
        assert "↑30 ↓22" in gm.text


async def test_the_queue_says_why_someone_stands_where_they_do(demo):
    async with at_table(demo) as gm:
        await gm.press("down", "down")
        assert "After Capucine: the smaller goes first, size 3 against 2." in gm.text


@pytest.mark.parametrize(
    ("sheet", "missing"), [("traits=Bold", "Reserves"), ("hargne=3", "Aubaines")]
)
async def test_a_pane_that_the_campaign_has_no_use_for_gives_up_its_room(table, sheet, missing):
    table.play(f"new Ada player=yes {sheet}")
    async with at_table(table) as gm:
        assert missing not in gm.text
        assert "Wounds" in gm.text


async def test_a_wide_terminal_adds_the_whole_sheet(demo):
    async with at_table(demo, (130, 30)) as gm:
        assert "Weapons: cudgel (strike, +1)" in gm.text
        await gm.pilot.resize_terminal(60, 20)
        await gm.pilot.pause()
        assert "Weapons" not in gm.text
        assert "Sbire 1's turn" in gm.lines[0]


async def test_the_end_of_a_fight_brings_its_recap(demo):
    async with at_table(demo) as gm:
        await gm.press("F")
        assert "Recap: 1 sequence" in gm.text
        assert "Bastien's luck: successes 2, expected 4.1" in gm.text


async def test_the_log_scrolls_to_its_first_step_and_back(demo):
    async with at_table(demo) as gm:
        await gm.until("Space › ")
        end = gm.text
        await gm.press(*["pageup"] * 12)
        assert "1 9 sheets imported" in gm.lines[11]
        await gm.press(*["pagedown"] * 12)
        assert gm.text == end


async def test_the_mouse_selects_and_presses(demo):
    async with at_table(demo) as gm:
        await gm.click("Renaude")
        assert "MAI fence" in gm.row(" Renaude  TAI")
        await gm.click("a Attack")
        await gm.click("Capucine", nth=-1)
        await gm.click("Confirm")
    assert demo.state.open_action.targets == ("Capucine",)


async def test_names_stay_text(table):
    table.play('new "[/] [Boss] 龍🐉\x1b[31m" player=yes', "add [/]", 'fight "[b]x[/]"')
    async with at_table(table, (130, 30)) as gm:
        await gm.press("v")
        assert "[b]x[/]" in gm.lines[0]
        assert "[/] [Boss] 龍🐉\ufffd[31m" in gm.lines[1]
        assert "\x1b" not in gm.text


async def test_another_writers_step_appears_by_itself(demo):
    async with at_table(demo) as gm:
        Table(demo.path).play("note from elsewhere")
        await gm.until("Note: from elsewhere")


@pytest.mark.parametrize("key", ["n", "u"])
async def test_a_key_pressed_before_anothers_step_was_shown_is_refused(demo, key, monkeypatch):
    monkeypatch.setattr("tui.screens.follower.POLL_SECONDS", 600)
    async with at_table(demo) as gm:
        Table(demo.path).play("next")
        await gm.press(key)
        assert "Someone else has just played" in gm.text
        assert "Capucine's turn" in gm.lines[0]
    assert demo.json["step"] == 19


async def test_a_replaced_file_is_reloaded(demo):
    before = demo.path.read_bytes()
    async with at_table(demo) as gm:
        await gm.press("n")
        demo.path.write_bytes(before)
        await gm.until("reloaded")
        assert "Sbire 1's turn" in gm.lines[0]


async def test_a_failed_write_is_said_and_the_screen_stays_behind(demo, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    async with at_table(demo) as gm:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            await gm.press("n")
        assert "Sbire 1's turn" in gm.lines[0]
        assert "not saved" in gm.lines[0]
        assert "no room left" in gm.text
        await gm.press("n")
        assert "saved ✓" in gm.lines[0]


@pytest.mark.parametrize(("hours", "offered"), [(1, False), (24, True)])
async def test_a_long_gap_offers_a_new_session(demo, hours, offered):
    last = demo.timeline.steps[-1].time
    demo.session.clock = lambda: last + timedelta(hours=hours)
    async with at_table(demo) as gm:
        gm.app.first_screen.act(gm.app.first_screen.greet)
        await gm.press()
        assert ("Press [S] to open a new session" in gm.text) == offered
        await gm.type("SThe cellar", "enter")
    assert (demo.state.session, demo.state.session_title) == (2, "The cellar")


async def test_the_config_remaps_keys_and_reports_what_it_cannot_use(demo):
    async with at_table(demo, keys={"next": "a", "atack": "x"}, theme="nordd") as gm:
        assert "Did you mean “attack”?" in " ".join(gm.text.split())
        assert "Did you mean “nord”?" in " ".join(gm.text.split())
        await gm.press("a")
        assert "a Next" in gm.lines[-1]
    assert demo.json["fight"]["active"] == "Capucine"


async def test_ascii_draws_nothing_else(demo):
    speak("fr")
    async with at_table(demo, ascii=True) as gm:
        for keys in ([], ["a"], ["enter"], ["?", "right"], ["escape", "R"]):
            await gm.press(*keys)
            assert gm.text.isascii()
            assert {len(line) for line in gm.lines} == {80}


async def test_help_has_the_keys_the_panes_the_rules_and_the_commands(demo):
    async with at_table(demo) as gm:
        await gm.press("?")
        await gm.press("right")
        for wanted in ("u ctrl+z Undo", "The order of play.", "Equal dice merge", "attack TARGET"):
            assert wanted in " ".join(gm.text.split())
            await gm.press("right")


async def test_the_forecast_fills_in_and_writes_nothing(demo):
    before = demo.path.read_bytes()
    async with at_table(demo) as gm:
        await gm.press("o")
        await gm.until("Risk of falling")
        await gm.press("escape")
        assert "Forecast" not in gm.text
    assert demo.path.read_bytes() == before


async def test_the_aubaines_follow_the_selection_and_keep_the_pot_in_view(table):
    table.play(
        *(f"new Player{letter} player=yes" for letter in "ABCDEFGHIJKL"), "aubaine playerl +2"
    )
    async with at_table(table) as gm:
        await gm.press(*["down"] * 11)
        assert "PlayerL ◆◆  +7" in gm.row("Pot ·")


async def test_the_log_has_the_width_and_the_aubaines_one_row_without_the_absent(demo):
    async with at_table(demo.play("map alley")) as gm:
        log = gm.screen.panes["log"].size
        assert (log.width, log.height) == (80, 6)
        assert "Pot ◆◆  Aliénor ◆  Bastien ◆  Capucine ◆◆  Désiré ◆ ─" in gm.row("Aubaines")
        assert "Firmin" not in gm.text


async def test_a_lone_modifier_is_no_key(demo):
    async with at_table(demo) as gm:
        await gm.press("b", "u", "left_shift", "caps_lock", "ctrl+right_alt")
        assert "Undone" in gm.text


async def test_the_server_stops_with_the_table(demo):
    async with at_table(demo) as gm:
        sharing = gm.screen.sharing
        await gm.press("N", "enter")
        assert sharing.running
    assert not sharing.running


@pytest.mark.parametrize(("clicked", "step"), [("Hit on Capucine", 19), ("Renaude loses", 20)])
async def test_a_click_on_a_blow_that_a_later_step_settled_leads_to_the_attack(demo, clicked, step):
    demo.play("attack capucine dice=156", "hurt renaude 1")
    async with at_table(demo) as gm:
        await gm.click(clicked)
        await gm.press("enter")
        assert f" {step}: " in gm.screen.dialog.title
