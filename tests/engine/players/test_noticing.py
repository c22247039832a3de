"""Each kind of event reaches the players as the manual promises, or is declared secret."""

import pytest
from attrs import fields_dict

from engine.fold.base import APPLIERS
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.character import Character, Condition
from engine.model.rolls import Blow, QuestionRoll, TestRoll
from engine.model.sheet import Sheet
from engine.players.map_noticing import ON_THE_MAP
from engine.players.noticing import NOTICED
from engine.players.own import SHOWN
from tests.engine.players.reading import log_of, told
from tests.engine.scripts import run

UNTOLD = {
    # The GM's own.
    ev.Prepared, ev.Discarded, ev.SceneLaid, ev.SceneClosed, ev.EntranceSet, ev.LostSight,
    ev.Hid, ev.Fogged, ev.TieRolled, ev.Ranked, ev.Placed,
    ev.Described, ev.Annotated, ev.RosterRead, ev.Witnessed, ev.Numbered,
    ev.TurnMissed, ev.Painted, ev.FogSet,
    # What may be seen of these is in the view, and has no line in the log.
    ev.CounterSet, ev.RulesChanged, ev.Grouped, ev.Acted, ev.ReserveFilled, ev.FeatAdvanced,
    ev.ConditionCounted, ev.Settled, ev.Sighted, ev.SideChosen, ev.Proceeded,
    # What has changed is told in its place: see test_known.py.
    ev.SeenAgain,
    # Players are told when the scene that they follow changes, not when the GM's does.
    ev.SceneOpened, ev.Focused, ev.SceneRenamed,
}  # fmt: skip

NOT_COPIED = {
    Sheet: {"name", "notes", "alias", "morale"},
    Character: {"id", "sheet", "conditions", "origin", "number", "imported", "imported_as",
                "hidden", "unnoticed", "met", "waiting", "stood_down", "unmasked", "group",
                "intends", "played_by"},
    Condition: {"until", "public"},
    TestRoll: {"who", "blows", "exchange", "opponent", "push"},
    Blow: {"target", "power", "weapon", "armour", "shield"},
    QuestionRoll: {"who", "target", "win", "exchange", "push"},
    cmd.Test: {"who", "target", "fills", "empties"},
    cmd.Ask: {"who", "target", "win", "fills", "empties"},
    cmd.Tempt: {"who"},
}  # fmt: skip

SUPPLIED = 'set {0} supplies="bolts 6" weapons="bow (shoot 1 ranged uses=bolts reload=1)"'
ARMED_ADA, ARMED_IMP = SUPPLIED.format("Ada"), SUPPLIED.format("Imp")
MAPPED = "map 8x8; put ada B2; put imp F2; post"

# Ada has the turn, then come Imp, Sentry and Céleste.
TOLD = [
    (ev.SessionOpened, "session Two", "Session 1: Two"),
    (ev.Noted, "note Rain.", "Note: Rain."),
    (ev.DiceRolled, 'roll 1d6 "weather"', "weather"),
    (ev.FightBegan, "end; add Ada; fight Duel", "Fight: Duel"),
    (ev.SequenceBegan, "next; next; next; next", "Sequence 2"),
    (ev.FightEnded, "end", "The fight is over."),
    (ev.Joined, "add Troll", "Troll joins."),
    (ev.Appeared, "add Troll hidden; reveal troll", "Troll joins."),
    (ev.Noticed, "map 9x1 fog; paint E1 door; put ada A1; put imp G1; door E1", "Imp joins."),
    (ev.Arrived, "scene Roof; add Troll; scene; send troll", "Troll joins."),
    (ev.Left, "remove sentry", "Sentry leaves."),
    (ev.Sent, "scene Roof; scene; send sentry to=Roof", "Sentry leaves."),
    (ev.TurnBegan, "next", "Imp's turn."),
    (ev.GroupTurnBegan, "end; add Sentry x2 group; fight", "Sentry's turn"),
    (ev.TurnSkipped, "state imp dazed skip public=yes; next", "Imp loses the turn (dazed)."),
    (ev.Delayed, "next; delay", "Imp waits"),
    (ev.Breathed, "next; breathe", "Imp takes a breather"),
    (ev.Tested, "attack imp dice=12366", "1 2 3 6 6 → 1, 2, 3"),
    (ev.Tested, "next; attack ada successes=2", "Imp attacks Ada: 2 successes"),
    (ev.Retested, "test fence dice=14566; exploit die dice=1", "Ada spends potential"),
    (ev.Asked, "ask dice=5", "Ada asks: 5 → yes"),
    (ev.Reasked, "ask dice=2; boost bold", "Ada spends an aubaine (Bold)"),
    (ev.Resolved, "attack imp successes=2; ok", "Hit on Imp, quality 2."),
    (ev.Called, "call ada test fence diff=2", "The GM calls on Ada: a test of fence"),
    (ev.CallClosed, "call ada test fence; decline", "Ada declines"),
    (ev.Wounded, 'hurt ada 2 why="a fall"', "a fall"),
    (ev.Wounded, "hurt sentry 2", "Sentry: bruised."),
    (ev.Wounded, "state imp burning hurt=1 public=yes; next", "Imp: bruised (burning)."),
    (ev.Healed, "hurt ada 5; heal ada 1", "Ada recovers 1 box: 4/12"),
    (ev.Died, "kill ada", "Ada dies."),
    (ev.Died, "kill sentry", "Sentry: dead."),
    (ev.ConditionBegan, "state ada dazed mod=-1", "Ada is now dazed (−1D)."),
    (ev.ConditionBegan, "state imp prone mod=-1 public=yes", "Imp is now prone."),
    (
        ev.ConditionEnded,
        "state imp prone public=yes; post; clear imp prone",
        "Imp is no longer prone.",
    ),
    (ev.AubainesChanged, "give", "Ada adds an aubaine to the pot."),
    (ev.Tempted, "tempt bold", "Ada gives in (Bold).\nAda earns an aubaine."),
    (ev.Tempted, "call ada tempt bold; answer", "Ada gives in (Bold)."),
    (ev.StanceTaken, "stance hargne", "Ada changes stance"),
    (ev.Walked, "walk", "Ada walks 5 squares."),
    (ev.FeatBegan, "feat lockpick cost=9", "Ada begins “lockpick”"),
    (ev.FeatDone, "feat shout", "Ada does “shout”"),
    (ev.FeatAbandoned, "feat lockpick cost=9; abandon", "Ada gives up “lockpick”"),
    (ev.PotentialChanged, "test fence exploit=die", "Ada: potential −1, 2 left."),
    (ev.SupplyChanged, f"{ARMED_ADA}; use bolts", "bolts −1"),
    (ev.Unloaded, f"{ARMED_ADA}; attack imp", "bow"),
    (ev.Reloaded, f"{ARMED_ADA}; attack imp; reload", "bow"),
    (ev.MapLaid, "map 8x8", "8 × 8"),
    (ev.FigurePut, "map 8x8; post; put imp F2", "Imp is on F2"),
    (ev.Moved, f"{MAPPED}; walk D2", "Ada walks from B2 to D2"),
    (ev.Turned, f"{MAPPED}; face west", "Ada turns"),
    (ev.DoorMoved, f"{MAPPED}; paint C2 door; post; door C2", "C2"),
    (ev.Explored, "map 8x8 fog; post; fog show A1:C3", "map"),
    (ev.Marked, f"{MAPPED}; mark altar C3", "altar"),
    (ev.Unmarked, f"{MAPPED}; mark altar C3; post; unmark altar", "altar"),
    (ev.Sprung, f"{MAPPED}; mark pit C2 hurt=1 hidden; walk D2", "pit"),
    (ev.Waited, "yield imp", "Imp"),
    (ev.Woke, "wait imp; post; wake imp", "Imp"),
    (ev.Unmasked, "end; set Troll alias=Shape; add Troll; unmask troll", "Shape"),
    (ev.SheetWritten, "set Ada hargne=3", "hargne"),
    (ev.Intended, "Ada: intend attack imp", "attack Imp"),
    (ev.IntentionsCleared, "Ada: intend next; Ada: intend", "Ada"),
    (ev.PartEnded, "end; add Ada group=g; add Bruno group=g; fight; intend next; proceed", "Ada"),
    (ev.IntentionWithdrawn, "Ada: intend next; Ada: withdraw 1", "Ada"),
    (ev.Archived, "archive bruno", "Bruno"),
    (ev.GearChanged, "gain ada rope x2", "rope"),
    (ev.GearChanged, "gain stash rope", "rope"),
    (ev.Handed, "gain imp rope; Imp: hand rope to=ada", "rope"),
    (ev.Looted, "add Troll x1; gain troll1 club; kill troll1; end; loot", "club"),
    (ev.LoadChanged, "gain ada anvil kg=90", "90"),
    (ev.ClockMade, "clock Alarm 4", "Alarm"),
    (ev.ClockMoved, "clock Alarm 4; tick Alarm", "Alarm"),
    (ev.ClockRemoved, "clock Alarm 4; clock Alarm off", "Alarm"),
    (ev.CameToBlows, "end; add Ada; add Imp; contest; fight", "blows"),
]


def test_every_kind_of_event_is_either_told_or_declared_secret():
    noticed = {*NOTICED, *ON_THE_MAP}
    assert noticed == {kind for kind, _script, _words in TOLD}
    assert APPLIERS.keys() - noticed == UNTOLD


@pytest.mark.parametrize("kind", NOT_COPIED)
def test_every_field_of_a_players_own_is_either_shown_or_declared_not_to_be(kind):
    assert fields_dict(kind).keys() - set(SHOWN[kind]) == NOT_COPIED[kind]


@pytest.mark.parametrize(("kind", "script", "words"), TOLD, ids=[case[0].tag for case in TOLD])
def test_what_players_are_told(fight, kind, script, words):
    if kind is ev.Noticed:
        assert words in log_of(run(fight, script))[-2:]
    else:
        assert words in told(fight, script)
    assert kind in map(type, fight.timeline.steps[-1].events)


@pytest.mark.parametrize(
    "script",
    [
        "secret Rain.",
        "roll 1d6 hidden",
        "state imp cursed mod=-1",
        "state imp cursed; clear imp cursed",
        "call imp test dodge",
        "Imp: ask force",
        "aubaine imp +1",
        f"{ARMED_IMP}; Imp: use bolts",
        "next; stance adresse",
        "next; feat hex",
        "add Troll hidden",
        "add Troll hidden; Troll: test bash force",
        "add Troll hidden; Troll: note Grr.",
        "add Troll hidden; hurt troll 3",
        "scene Roof; add Troll; fight",
        "describe A damp cellar.",
        'set imp morale="flee bloodied"',
        "gain imp key",
        "gain imp key; Imp: hand key to=sentry",
        "archive troll",
        "clock Doom 4 hidden",
        "clock Doom 4 hidden; tick Doom",
        "clock Doom 4 hidden; clock Doom off",
    ],
)
def test_what_they_are_not(fight, script):
    assert told(fight, script) == ""


def test_an_npcs_wound_has_neither_a_private_cause_nor_the_gms_reason(fight):
    assert told(fight, "state imp poisoned hurt=1; next") == "Imp's turn.\nImp: bruised."
    assert told(fight, 'hurt imp 3 why="a curse"') == "Imp: bloodied."


def test_what_is_taken_from_someone_never_seen_is_a_find(fight):
    line = told(fight, "add Troll hidden; gain troll dossier; kill troll; loot troll")
    assert "dossier" in line
    assert "unseen" not in line


def test_an_unseen_attack_is_told_from_its_roll_to_its_wounds(fight):
    run(fight, "add Troll hidden; Troll: attack ada successes=2 force; react successes=1; ok")
    attack, reaction, _arithmetic, verdict, wounds = log_of(fight)[-5:]
    assert attack == "Someone unseen attacks Ada: 2 successes"
    assert reaction == "Ada reacts (parry): 1 success"
    assert verdict == "Hit on Ada, quality 1."
    assert wounds.startswith("Ada loses 6 boxes")


@pytest.mark.parametrize("met", ["", "put imp C1"])
def test_so_is_one_from_the_fog(fight, met):
    run(fight, f"map 9x1 fog; paint E1 wall; put ada A1; {met}; put imp G1")
    assert told(fight, "Imp: attack ada successes=1 force").startswith("Someone unseen attacks Ada")


def test_a_blow_at_someone_hidden_still_reads_as_an_attack(fight):
    lines = told(fight, "add Troll hidden; attack troll successes=1")
    assert lines.startswith("Ada attacks someone unseen: 1 success")
    assert told(fight, "ok") == ""


def test_a_volley_shares_a_line_and_says_whose_each_blow_is(fight):
    run(fight, "end; add Ada; add Sentry x3; hide sentry2")
    volley = told(fight, "sentry1-3: attack ada successes=1/2/0")
    assert volley.splitlines() == [
        "Sentry 1 attacks Ada: 1 success",
        "Someone unseen attacks Ada: 2 successes",
        "Sentry 2 attacks Ada: 0 successes",
    ]
    assert told(fight, "react to=sentry2 successes=2").startswith("Ada reacts to someone unseen")
    assert "; someone unseen and Sentry 2 miss." in told(fight, "ok")


@pytest.mark.parametrize("who", ["Ada", "Imp"])
def test_revealing_someone_in_sight_tells_nothing(fight, who):
    assert told(run(fight, "attack Imp successes=1; ok"), f"reveal {who}") == ""
