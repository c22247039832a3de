"""Gaining, spending and passing on gear, supplies and weapons."""

from collections import Counter
from contextlib import suppress

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from engine.base.refusal import Refusal
from engine.importers.adventure_writer import adventure_text
from engine.importers.roster import read_pasted, roster_text
from engine.language.printer import line_of
from engine.model.sheet import Gear, Supply
from engine.queries.gear import spoils
from engine.session.seat import Seat
from engine.storage.campaign import Campaign
from tests.engine.scripts import CAST, refusal, run
from tests.table import Table

CROSSBOW = 'weapons+="crossbow (shoot 2 ranged uses=bolts reload=1)"'


@pytest.fixture
def party(cast):
    run(cast, 'set Ada gear="rope 2kg | torch x3 0.5kg | gelders x50"')
    return run(cast, 'set Sentry gear="gelders x3 | key"')


def sheet(table, who):
    return table.state.characters[who].sheet


def test_gear_weighs_on_the_dice_and_the_log_says_when(party):
    assert party["Ada"]["load"] == 3.5
    run(party, "gain Ada anvil kg=26,5")
    assert party.told() == [
        "Ada: anvil +1.",
        "Ada now carries 30 kg, which costs 1 more die on actions (−1D).",
    ]
    assert run(party, "Ada: test shoot").state.rolls[0].pool["load"] == -1
    assert (
        "Ada now carries 29.5 kg, and gets 1 die back (0D)." in run(party, "Ada: use torch").told()
    )


@pytest.mark.parametrize(
    ("script", "piece"),
    [
        ("gain Bruno ROPE", Gear("rope", 1, 2)),
        ("gain Bruno 2 rope 500g", Gear("rope", 2, 0.5)),
        ("Ada: hand 2 torch to=Bruno", Gear("torch", 2, 0.5)),
        ("add Bruno; add Imp x2; gain Imp 2 Bruno rope", Gear("rope", 1, 2)),
        ("gain Bruno rope x2 kg=1", Gear("rope", 2, 1)),
        ("gain stash gem kg=100g; gain Bruno gem 4", Gear("gem", 4, 0.1)),
        ('set Imp gear+="idol 9kg"; gain Bruno idol', Gear("idol")),
        ("gain Bruno gem kg=1; gain Bruno gem x2", Gear("gem", 3, 1)),
    ],
)
def test_what_is_gained_weighs_what_it_does_in_the_party(party, script, piece):
    assert sheet(run(party, script), "Bruno").gear == (piece,)


def test_each_of_the_living_gains(party):
    run(party, "kill Céleste; gain players xp x10")
    assert [party[who]["gear"].get("xp") for who in ("Ada", "Bruno", "Céleste")] == [10, 10, None]


def test_gaining_a_supply_refills_it(party):
    run(party, 'set Ada supplies="bolts 6"; Ada: use bolts 5; gain Ada bolts x2')
    assert (party["Ada"]["supplies"], "bolts" in party["Ada"]["gear"]) == ({"bolts": 3}, False)


def test_gear_is_spent_like_a_supply_and_leaves_the_list(party):
    run(party, "Ada: use torch 2; Ada: test shoot use=torch; Ada: use gelders x50")
    assert sheet(party, "Ada").gear == (Gear("rope", 1, 2),)


def test_a_weapon_outlasts_the_last_of_its_gear(party):
    run(party, 'set Ada gear+="stones 1kg" weapons+="sling (shoot 0 ranged uses=stones)"')
    run(party, "add Ada; add Imp; fight; attack Imp with=sling successes=0")
    assert "stones" not in party["Ada"]["gear"]
    assert refusal(party, "attack Imp with=sling") == "none_left"
    after = sheet(run(party, "set Ada armour+=1"), "Ada")
    assert read_pasted(roster_text([after])).sheets == (after,)
    assert sheet(run(party, "gain Ada stones x2"), "Ada").piece("stones") == Gear("stones", 2, 1)


def test_handing_needs_no_turn_and_settles_nothing(party):
    run(party, "add Ada; add Bruno; add Imp; fight; attack Imp; Ada: hand tor 2 to=Bruno")
    assert party.state.rolls and party["Ada"]["action_reserve"] == 0
    assert (party["Ada"]["gear"]["torch"], party["Bruno"]["load"]) == (1, 46)
    assert party.timeline.steps[-1].command.name == "torch"


def test_a_handed_supply_keeps_its_most_but_does_not_come_back(party):
    run(party, 'set Ada supplies="flask 3/day"; Ada: hand flask 2 to=Bruno')
    assert (party["Ada"]["supplies"], party["Bruno"]["supplies"]) == ({"flask": 1}, {"flask": 2})
    assert sheet(party, "Bruno").supplies == (Supply("flask", 3),)
    assert refusal(party, "sleep; Ada: hand flask 2 to=Bruno") == "no_room"


@pytest.mark.parametrize(
    "way",
    ["Ada: hand crossbow to=Bruno", "Ada: hand crossbow to=stash; Bruno: take cross from=stash"],
)
def test_a_weapon_goes_with_its_figures_and_an_empty_supply(party, way):
    run(party, f'set Ada supplies="bolts 6" {CROSSBOW}; add Ada; add Imp; fight')
    crossbow = sheet(run(party, "attack Imp with=crossbow successes=0"), "Ada").weapon("crossbow")
    run(party, way)
    assert (sheet(party, "Ada").weapon("crossbow"), party["Ada"]["unloaded"]) == (None, [])
    assert sheet(party, "Bruno").weapon("crossbow") == crossbow
    assert (party["Bruno"]["supplies"], party["Bruno"]["unloaded"]) == ({"bolts": 0}, ["crossbow"])
    assert (party["Ada"]["supplies"], party.json["stash"]) == ({"bolts": 5}, {})


def test_a_weapon_that_is_also_gear_is_one_thing_in_the_stash(party):
    assert run(party, "gain Ada épée kg=3; Ada: hand epee to=stash").json["stash"] == {"épée": 1}
    assert run(party, "Bruno: take epee from=stash").json["stash"] == {}
    assert sheet(party, "Bruno").weapon("épée") and party["Bruno"]["load"] == 48


def test_a_weapon_that_is_also_gear_takes_its_weight_along(party):
    run(party, "gain Ada épée kg=3; Ada: hand epee to=Bruno")
    assert party.told() == ["Ada hands to Bruno: épée."]
    assert sheet(party, "Bruno").weapon("épée") and party["Bruno"]["load"] == 48


def test_each_copy_has_its_own_and_all_leaves_the_weapons(party):
    run(party, "add Ada; add Sentry x3; kill Sentry1-2; Ada: take all from=Sentry1,Sentry2")
    assert party.told() == ["Ada takes from Sentry 1 and 2: gelders ×6, key ×2."]
    left = [party[who]["gear"].get("gelders") for who in ("Ada", "Sentry 1", "Sentry 3", "Sentry")]
    assert left == [56, None, 3, 3]
    assert sheet(party, "Sentry#1").weapons


def test_a_number_from_several_is_a_total(party):
    run(party, "add Ada; add Sentry x2; Ada: take gelders 4 from=@watch")
    assert [party[who]["gear"].get("gelders") for who in ("Sentry 1", "Sentry 2")] == [None, 2]


@pytest.mark.parametrize("ending", ["", "end", "end stay", "end keep"])
def test_the_fallen_foes_are_looted_once_during_the_fight_or_after_it(party, ending):
    run(
        party, "gain Troll bone; add Ada; add Troll; add Sentry x3; fight; kill Sentry1-2 Troll Ada"
    )
    run(party, ending)
    assert {each.name: each.count for each in spoils(party.state)} == (
        run(party, "loot").json["stash"]
    )
    assert party.json["stash"] == {"bone": 1, "gelders": 6, "key": 2}
    assert refusal(party, "loot") == "nothing_to_loot"


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("Ada: hand gelders 51 to=Bruno", "too_few_held"),
        ("Ada: hand gelders 51 to=Bruno force", "too_few_held"),
        ("Ada: hand ladder to=Bruno", "not_held"),
        ("gain Ada roast; Ada: hand ro to=Bruno", "which_thing"),
        ("archive Bruno; Ada: hand rope to=Bruno", "to_the_archive"),
        ('add Imp x1; gain Imp1 stones; set Imp sheet supplies="stones 5"', "supply_and_gear"),
        ("archive Bruno; gain Bruno rope", "to_the_archive"),
        ("gain Ada all", "not_a_thing"),
        ("Ada: refill rope", "not_a_supply"),
        ("Ada: hand rope to=Ada", "same_holder"),
        ("Ada: take all from=stash", "no_gear"),
        ("Ada: take all 2 from=Sentry", "all_with_a_count"),
        ('set Bruno weapons+="épée (bash 0)"; Ada: hand épée to=Bruno', "weapon_held"),
        ("gain Ada gelders x999951", "no_room"),
        ("gain Ada gelders x1000001", "bad_number"),
        ("gain Ada stash rope", "stash_among_people"),
        ("gain Ada silk rope", "unquoted_thing"),
        ("gain Ada rope kg=heavy", "not_a_number"),
        ('set Ada supplies="rope 2"', "supply_and_gear"),
    ],
)
def test_what_is_refused(party, script, code):
    assert refusal(party, script) == code


def test_a_sheet_lists_two_hundred_things_and_handing_one_stays_small(party):
    run(party, 'set Ada gear="{}"'.format(" | ".join(f"thing{n}a 1g" for n in range(200))))
    assert refusal(party, "gain Ada more") == "too_many_things"
    size = party.path.stat().st_size
    run(party, "Ada: hand thing7a to=Bruno")
    assert party.path.stat().st_size - size < 400


def test_a_seat_deals_only_with_the_party_in_its_scene_and_the_stash(party):
    run(party, "add Ada; add Bruno; add Sentry; scene Inn; send Céleste; scene")
    seat = Seat(Campaign.open(party.path), "Ada")
    for line in ("hand rope to=Bruno", "hand gelders 9 to=stash", "take gelders 4 from=stash"):
        seat.play(line)
    for line in ("hand torch to=Sentry", "hand torch to=Céleste", "take key from=Sentry",
                 "take rope from=Bruno", "gain Ada gelders", "loot"):  # fmt: skip
        with pytest.raises(Refusal):
            seat.play(line)
    assert Table(party.path).json["stash"] == {"gelders": 5}


@pytest.mark.parametrize("french", [False, True])
@pytest.mark.parametrize(
    "line",
    [
        'gain Ada Bruno "silk rope" x3 kg=0.5',
        'gain stash "x2"',
        'gain "Stash" "all"',
        'Ada: hand all to="Stash"',
        "Ada: hand gelders 12 to=stash",
        'Ada: hand rope to="Sentry sheet"',
        "Ada: take all from=Sentry1-3",
        'Ada: take key from="Sentry 2"',
        "loot Sentry1 Sentry3",
        "heal Ada all",
    ],
)
def test_a_command_is_printed_as_it_reads(party, line, french):
    session = run(party, "new Stash; add Ada; add Stash; add Sentry x3").session
    command = session.read(line).command
    printed = line_of(command, evolve(session.scope(), french=french))
    assert session.read(printed).command == command


HOLDERS = st.sampled_from(["Ada", "Bruno", "Sentry", "stash"])
THINGS = st.sampled_from(["rope", "torch", "gelders", "bolts", "crossbow", "mace", "all"])


@given(st.lists(st.tuples(HOLDERS, HOLDERS, THINGS, st.integers(1, 3)), max_size=12))
def test_changing_hands_makes_and_loses_nothing(tmp_path_factory, moves):
    def everything():
        total = Counter(table.state.stash.counts)
        for each in table.state.characters.values():
            total.update(each.gear | each.supplies)
            total.update(weapon.name for weapon in each.sheet.weapons)
        return +total

    table = Table(tmp_path_factory.mktemp("gear") / "campaign.toml")
    kit = 'gear="rope 2kg | torch x3 | gelders x5" supplies="bolts 4"'
    run(table, f'import {CAST}; set Ada {kit} {CROSSBOW}; set Sentry gear="bolts x3 | torch"')
    before = everything()
    for giver, receiver, thing, count in moves:
        hands = f"{giver}: hand {thing} {count} to={receiver}"
        with suppress(Refusal):
            table.play(
                f"{receiver}: take {thing} {count} from=stash" if giver == "stash" else hands
            )
    assert everything() == before
    assert Table(table.path).state == table.state


def test_the_heaviest_load_there_can_be_still_reopens(party):
    heaviest = " | ".join(f"ore{n}a x1000000 9999kg" for n in range(200))
    assert Table(party.play(f'set Ada gear="{heaviest}"').path).state == party.state


def test_an_adventure_keeps_each_copys_gear(party, tmp_path):
    run(party, "scene Gate; add Sentry x3; gain Sentry1 gem kg=1; loot Sentry2")
    path = tmp_path / "gate.toml"
    path.write_text(adventure_text(party.state, ()), "utf-8")
    other = Table(tmp_path / "other.toml").play(f"import {path}", "scene Gate")
    assert [other[f"Sentry {n}"]["gear"] for n in (1, 2, 3)] == [
        {"gelders": 3, "key": 1, "gem": 1},
        {},
        {"gelders": 3, "key": 1},
    ]


@pytest.mark.parametrize(
    ("script", "listed", "gear", "load"),
    [
        ("Kim: hand coin 10 to=stash", "coin x10 2kg", {}, 0),
        ("Kim: use coin 7", "coin x10 2kg", {"coin": 3}, 6),
        ("Kim: use coin 7", "Coin x10 1kg", {"Coin": 3}, 3),
        ("gain Kim coin kg=3", "coin x4 1kg", {"coin": 4}, 12),
        ("Kim: use coin 10", "coin x4 1kg", {"coin": 4}, 4),
    ],
)
def test_a_roster_changes_a_things_count_or_its_weight_alone(table, script, listed, gear, load):
    roster = table.path.with_name("kim.toml")
    roster.write_text('[[character]]\nname = "Kim"\ngear = "coin x10 1kg"\n')
    run(table, f"import {roster}; {script}")
    roster.write_text(f'[[character]]\nname = "Kim"\ngear = "{listed}"\n')
    run(table, f"import {roster}")
    assert (table["Kim"]["gear"], table["Kim"]["load"]) == (gear, load)


def test_whoever_loses_a_weapon_stops_reloading_it(cast):
    run(cast, 'set Ada weapons="bow (fence 1 ranged reload=3) | pin (fence 0)"; add Ada; add Imp')
    run(cast, "fight; attack Imp; reload; Ada: hand pin to=stash")
    assert cast.state.characters["Ada"].feat
    assert run(cast, "Ada: hand bow to=Bruno").state.characters["Ada"].feat is None
    assert cast["Bruno"]["unloaded"] == ["bow"]


def exported_again(table, text):
    """The state of a new campaign that imports that export."""
    path = table.path.with_name("export.toml")
    path.write_text(text, encoding="utf-8")
    return Table(table.path.with_name("other.toml")).play(f"import {path}").state


def test_a_weapon_whose_talent_is_like_one_of_the_receivers_is_exported_and_read_back(cast):
    run(cast, 'new Kim weapons="axe (chop 2)"; new Lee chops(HAR)=1; Kim: hand axe to=Lee')
    lee = cast.state.characters["Lee"].sheet
    assert exported_again(cast, roster_text([lee])).characters["Lee"].sheet == lee


def test_so_is_a_copys_in_an_adventure(cast):
    run(cast, 'new Kim weapons="axe (chop 2)"; new Lee chops(HAR)=1; scene Den; add Lee x1')
    lee = run(cast, "Kim: hand axe to=Lee1").state.characters["Lee#1"].sheet
    assert exported_again(cast, adventure_text(cast.state)).characters["Lee#1"].sheet == lee


def test_a_roster_that_drops_what_play_relies_on_leaves_a_sheet_that_reads_back(table):
    roster = table.path.with_name("kim.toml")
    roster.write_text('[[character]]\nname = "Kim"\ntalents = "aim (HAR) 1"\nsupplies = "darts 3"')
    run(table, f'import {roster}; set Kim mastery=aim weapons="pipe (aim 1 uses=darts)"')
    roster.write_text('[[character]]\nname = "Kim"')
    kim = run(table, f"import {roster}").state.characters["Kim"].sheet
    assert (kim.mastery, kim.weapons[0].uses, kim.piece("darts").count) == ("", "darts", 0)
    assert exported_again(table, roster_text([kim])).characters["Kim"].sheet == kim


def test_a_copy_loses_its_own_mastery_with_its_sheets_talent(cast):
    run(cast, "new Lee aim(HAR)=1; add Lee x1; set Lee1 mastery=aim; set Lee sheet aim=0")
    assert cast.state.characters["Lee#1"].sheet.mastery == ""
