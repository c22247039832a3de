"""Space, which plays move after move until there is something to tell or to decide."""

from statistics import mean

import pytest

from engine.model import events as ev
from engine.tactics.threats import threats
from presentation.base.i18n import speak
from tests.pilot import at_table
from tests.table import ROSTER, Table

SEEDS = range(20)


def brawl(table, *lines):
    """The thugs have the first turns, and Aliénor the last."""
    table.play(f"import {ROSTER}", "add Aliénor", *(lines or ["add Sbire x3"]), "fight")
    return table


def is_over(table):
    return table.state.active == "Aliénor" or table.state.track("Aliénor").out


def verbs_since(table, count):
    return [step.command.parts[0].verb for step in table.timeline.steps[count:]]


def summary(gm):
    return [span.text for span in gm.screen.message]


async def test_three_thugs_take_seven_presses_at_most_and_no_hero_falls_without_a_stop(tmp_path):
    counts, falls = [], 0
    for seed in SEEDS:
        table = brawl(Table(tmp_path / f"{seed}.toml", seed=seed))
        async with at_table(table) as gm:
            while not is_over(table):
                before, warned = len(table.timeline.steps), "lands it" in gm.text
                await gm.press("space")
                assert 1 <= len(summary(gm)) <= 3 and all(line in gm.text for line in summary(gm))
                for moment in table.timeline.moments(before + 1):
                    wounds = [e for e in moment.step.events if isinstance(e, ev.Wounded)]
                    if any(wound.out for wound in wounds):
                        falls += 1
                        assert warned and moment.number == before + 1  # She has potential left.
            counts.append(gm.keys_pressed)
    assert mean(counts) <= 7
    assert falls > 0


async def test_one_press_plays_a_whole_turn_and_one_undo_takes_it_back(table):
    brawl(table, "set Aliénor boxes=100", "hurt Aliénor 1", "add Sbire x2")
    before, first = len(table.timeline.steps), table.state.active
    async with at_table(table) as gm:
        await gm.press("space")
        assert [v for v in verbs_since(table, before) if v != "react"] == [
            "attack",
            "attack",
            "next",
        ]
        assert summary(gm)[0].startswith(f"{table.state.name(first)} attacks Aliénor")
        await gm.press("u")
    assert len(table.timeline.steps) == before


async def test_those_who_only_pass_or_breathe_cost_no_press(table):
    brawl(table, "map 30x1", "put Aliénor A1", "add Sbire x2 at=Z1 tactic=hold")
    table.play("set Sbire1 action_reserve=3")
    assert table.state.active == "Sbire#2"
    async with at_table(table) as gm:
        await gm.press("space")
        assert summary(gm) == ["Sbire 2 passes · Sbire 1 takes a breather"]
    assert table.state.active == "Aliénor"


async def test_a_fight_in_which_everyone_passes_stops_once_it_has_come_round(table):
    brawl(table, "map 30x1", "put Aliénor A1", "add Sbire at=Z1", "set all tactic=hold")
    async with at_table(table) as gm:
        await gm.press("space")
    assert table.state.fight.sequence == 2


async def test_it_stops_before_a_heavy_blow_with_the_odds_and_the_next_press_lands_it(table):
    brawl(table, "add Sbire").play("attack Aliénor successes=4 mod=+1")
    async with at_table(table) as gm:
        await gm.press("space")
        await gm.until("Spend ›")
        assert "[Space] lands it" in gm.text and "% to stop it" in gm.text
        assert (len(table.state.rolls), table.state.track("Aliénor").ticked) == (2, 0)
        (threat,) = threats(table.state)
        await gm.press("space")
    assert table.state.track("Aliénor").ticked == threat.after.ticked


async def test_a_spend_made_at_the_stop_costs_no_second_stop(table):
    brawl(table, "add Sbire").play("attack Aliénor successes=6 mod=+3 power=99")
    async with at_table(table) as gm:
        await gm.press("space")
        await gm.type(":Aliénor: exploit die", "enter", "escape")
        assert table.state.rolls[1].exploited
        await gm.press("space")
    assert table.state.track("Aliénor").out


async def test_it_does_not_stop_for_a_hero_who_can_do_nothing(table):
    brawl(table, "add Sbire").play("set Aliénor potential=0 aubaines=0 reaction_reserve=9")
    table.play("attack Aliénor successes=3 power=99")
    async with at_table(table) as gm:
        await gm.press("space")
    assert table.state.track("Aliénor").out


@pytest.mark.parametrize("keys", [("2", "enter"), ("space",), ("escape", "space")])
async def test_a_hero_who_rolls_real_dice_gets_their_form(table, keys):
    brawl(table, "add Sbire").play("attack Aliénor successes=0", "react successes=0")
    table.play("attack Aliénor successes=2")
    async with at_table(table) as gm:
        await gm.press("space")
        assert "Real dice for Aliénor: react" in gm.text and "Space Roll for them" in gm.text
        assert len(table.state.rolls) == 1
        await gm.press(*keys)
    reaction = next(s for s in reversed(table.timeline.steps) if s.command.verb == "react")
    assert (reaction is not table.timeline.steps[-3], reaction.typed) == (True, "2" in keys)


async def test_once_that_form_is_touched_space_is_its_own_again(table):
    brawl(table, "add Sbire").play("attack Aliénor successes=0", "react successes=0")
    table.play("attack Aliénor successes=2")
    async with at_table(table) as gm:
        await gm.press("space", "down", "space")
        assert gm.screen.dialog and "Roll for them" not in gm.text
    assert len(table.state.rolls) == 1


async def test_it_stops_at_a_cue(table):
    brawl(table, "set Aliénor boxes=100", "hurt Aliénor 1", "add Sbire hidden")
    before = len(table.timeline.steps)
    async with at_table(table) as gm:
        await gm.press("space")
    assert verbs_since(table, before) == ["attack"]


async def test_a_surrender_is_told(table):
    brawl(table, 'set Sbire morale="yield bloodied"', "add Sbire x2 group", "hurt Sbire1 3")
    async with at_table(table) as gm:
        await gm.press("space")
        assert "Sbire 1 loses heart, and surrenders" in summary(gm)[0]


async def test_a_hero_with_no_die_left_is_shown_what_an_exploit_would_buy(table):
    brawl(table, "add Sbire").play("set Aliénor reaction_reserve=4", "attack Aliénor successes=1")
    async with at_table(table) as gm:
        await gm.press("space")
        assert "[r] + exploit: 33% to stop it" in gm.text and len(table.state.rolls) == 1


async def test_the_key_that_a_stop_offers_makes_that_very_reaction(table):
    brawl(table, "add Bastien", "add Sbire").play(
        "set players reaction_reserve=9", "hurt Aliénor 9"
    )
    table.play("Sbire: attack Bastien Aliénor successes=1 force")
    async with at_table(table) as gm:
        await gm.press("space")
        assert "[r] Aliénor + exploit" in gm.text
        await gm.press("r", "enter")
    reaction = table.timeline.steps[-1].command
    assert (reaction.verb, reaction.who, reaction.exploit) == ("react", "Aliénor", "die")


async def test_the_summary_keeps_the_sides_apart(table):
    brawl(table, "add Bastien", "set players tactic=charge", "add Sbire", "set all boxes=100")
    table.play("hurt all 1")
    async with at_table(table, (160, 24)) as gm:
        await gm.press("space")
        assert summary(gm)[0].startswith("Bastien attacks Sbire · Sbire attacks ")


async def test_the_summary_is_in_the_order_of_play(table):
    brawl(table, "add Bastien", "set Bastien tactic=charge", "add Sbire", "set all boxes=100")
    table.play("hurt all 1", "attack Sbire mod=+3")
    async with at_table(table, (160, 24)) as gm:
        await gm.press("space")  # Its first move is the thug's reaction.
        assert summary(gm)[0].startswith("Bastien attacks Sbire · Sbire attacks ")


async def test_a_reaction_that_cannot_stop_the_blow_says_how_much_it_softens_it(table):
    brawl(table, "add Sbire").play("set Aliénor reaction_reserve=4")
    table.play("attack Aliénor successes=3")
    async with at_table(table) as gm:
        await gm.press("space")
        assert summary(gm) == ["Aliénor → serious · [r] + exploit: 9 → 8 boxes · [Space] lands it"]


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "Aliénor is about to fall; Bastien and Capucine → light [r] Aliénor + exploit"),
        ("fr", "Aliénor va tomber ; Bastien et Capucine → léger [r] Aliénor + exploit"),
    ],
)
async def test_a_stop_names_every_hero_in_danger_and_cuts_nothing(table, language, said):
    brawl(table, "add Bastien", "add Capucine", "add Sbire", "set players boxes=3")
    table.play("hurt Aliénor 11", "set players reaction_reserve=9 armour=0 shield=0")
    table.play("Sbire: attack Bastien Capucine Aliénor successes=1 force")
    speak(language)
    async with at_table(table) as gm:
        await gm.press("space")
        assert " ".join(summary(gm)).replace(" · ", " ").replace("\xa0", " ").startswith(said)
        assert "…" not in "".join(summary(gm))


async def test_the_odds_of_a_spend_stay_in_view_when_the_blow_comes_from_hiding(table):
    brawl(table, "add Sbire hidden").play("attack Aliénor successes=3", "react dice=4466")
    table.play("set Aliénor reaction_reserve=9")
    async with at_table(table) as gm:
        await gm.press("escape", "space")
        await gm.until("Spend ›")
        assert "[Space] lands it" in gm.text


async def test_breathers_give_way_to_a_surrender_in_a_summary_that_is_too_long(table):
    names = ["Barthélemy", "Maximilienne", "Hippolyte", "Scholastique"]
    for name in names:
        table.play(f"new {name} side=gang hargne=3 tactic=hold", f"add {name}")
        table.play(f"set {name} action_reserve=3")
    brawl(table, "add Sbire side=gang", 'set Sbire morale="yield bloodied" hargne=1')
    table.play("hurt Sbire 3")
    async with at_table(table) as gm:
        await gm.press("space")
        assert summary(gm) == ["Sbire loses heart, and surrenders"]
