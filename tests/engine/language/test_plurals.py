"""Several people at once, as actors and as arguments."""

import pytest

from engine.language.parser import parse
from engine.language.printer import line_of
from engine.language.scope import Scope
from engine.model import commands as cmd
from tests.engine.scripts import refusal, run


@pytest.fixture
def crowd(cast):
    """The queue: Ada, four imps in a group, Sentry, Céleste."""
    return run(cast, "add Ada; add Imp x4 group side=mob; add Sentry; add Céleste; fight")


def command(table, script):
    earlier, _, line = script.rpartition(";")
    return run(table, earlier).session.read(line).command


def names(table, people):
    return ", ".join(map(table.state.name, people))


IMPS = "Imp 1, Imp 2, Imp 3, Imp 4"


@pytest.mark.parametrize(
    ("script", "actors"),
    [
        ("imp: walk", IMPS),
        ("@imp: walk", IMPS),
        ("mob: walk", IMPS),
        ("@mo: walk", IMPS),
        ("imp2-3: walk", "Imp 2, Imp 3"),
        ("Imp 3-9 : walk", "Imp 3, Imp 4"),
        ("players: walk", "Ada, Céleste"),
        ("joueurs: walk", "Ada, Céleste"),
        ("tous: walk", f"Ada, {IMPS}, Sentry, Céleste"),
        ("cel, Imp 2, ada: walk", "Ada, Imp 2, Céleste"),
        ('cel "Imp 2" imp3-4: walk', "Imp 2, Imp 3, Imp 4, Céleste"),
        ("kill imp1; state imp3 bound skip; imp: walk", "Imp 2, Imp 4"),
        ("breathe; players: walk", "Céleste"),
        ("feat ritual cost=9; players: walk", "Céleste"),
        ("kill imp1; imp1, imp2: walk", "Imp 1, Imp 2"),
        ("state imp2 stun skip for=1; next; imp: walk", "Imp 1, Imp 3, Imp 4"),
        ("next; add Imp x1 group; imp: walk", IMPS),
        ("next; add Imp x1 group; imp: stance adresse", f"{IMPS}, Imp 5"),
        ("breathe; call players ask; players: answer", "Céleste"),
        ("breathe; call players ask; players: answer; players: answer", "Ada"),
        ("new Allan; all: walk", "Allan"),
        ("new Allan; kill imp; @all: walk", "Ada, Sentry, Céleste"),
        ("next; kill imp1; imp: delay", "Imp 2"),
        ("call cel ask; players: answer", "Céleste"),
        ("call cel ada ask; answer", "Céleste"),
        ("call cel ask; fold", "Céleste"),
        ("call cel ask; fold risk=1", "Ada"),
        ("next; attack ada; players: react", "Ada"),
        ("end; players: walk", "Ada, Bruno, Céleste"),
    ],
)
def test_who_acts(crowd, script, actors):
    assert names(crowd, (part.who for part in command(crowd, script).parts)) == actors


@pytest.mark.parametrize(
    ("script", "people"),
    [
        ("hurt imp 2", IMPS),
        ("hurt imp 2 2", "Imp 2"),
        ("kill imp 2-3 imp3 cel", "Imp 2, Imp 3, Céleste"),
        ("kill ada, cel", "Ada, Céleste"),
        ("hide imp1-2 sentry", "Imp 1, Imp 2, Sentry"),
        ("state players dazed", "Ada, Céleste"),
        ("scene Roof; send imp2-3", "Imp 2, Imp 3"),
        ("scene Roof; send imp", IMPS),
        ("scene Roof; add Troll x1; send imp troll to=roof", f"{IMPS}, Troll 1"),
        ("scene Roof; add Troll x1; kill all", "Troll 1"),
    ],
)
def test_who_is_named(crowd, script, people):
    assert names(crowd, command(crowd, script).people) == people


def test_a_plural_target_leaves_out_each_actor(crowd):
    each = command(crowd, "imp1-2: attack mob").each
    assert [names(crowd, part.targets) for part in each] == [
        "Imp 2, Imp 3, Imp 4",
        "Imp 1, Imp 3, Imp 4",
    ]


@pytest.mark.parametrize(
    ("script", "targets"),
    [
        ("imp: attack ada cel spread", "Ada, Ada, Céleste, Céleste"),
        ("imp1-3: attack players répartir", "Ada, Ada, Céleste"),
        ("imp1-2: attack ada cel sentry spread", "Ada, Céleste"),
        ("kill ada; imp1-2: attack players spread", "Céleste, Céleste"),
        ("imp1: attack cel & imp2-3: attack ada", "Céleste, Ada, Ada"),
        ("new Spreader; imp1: attack ada spread", "Ada, Spreader"),
    ],
)
def test_targets_are_dealt(crowd, script, targets):
    parts = command(crowd, script).parts
    assert names(crowd, (who for part in parts for who in part.targets)) == targets


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("kill imp; imp: walk", "nobody_able"),
        ("imp7-9: walk", "unknown_name"),
        ("@nobody: walk", "unknown_name"),
        ("ada, nobody: walk", "unknown_name"),
        ("ada, ada: walk", "repeated"),
        ("imp1: walk & imp: walk", "repeated"),
        ("players: next", "one_person"),
        ("walk to=players", "one_person"),
        ("remove cel; attack players", "nobody_left"),
        ("scene Roof; kill all", "nobody_left"),
        ("answer", "no_actor"),
        ("call ada", "missing_argument"),
        ("call ada walk", "missing_argument"),
        ("call ada test fence dice=1", "unknown_option"),
    ],
)
def test_refusals(crowd, script, code):
    assert refusal(crowd, script) == code


def test_a_seats_plurals_leave_out_the_hidden(crowd):
    seat = Scope(crowd.play("hide imp2").state, "Ada", seated=True)
    for word in ("imp", "mob", "imp1-4"):
        assert names(crowd, parse(f"attack {word}", seat).command.targets) == "Imp 1, Imp 3, Imp 4"


def test_each_person_called_reads_their_own_sheet(crowd):
    ada, celeste = command(crowd, "call players ask +bold risk=2").each
    assert (ada.who, ada.risk, ada.factors[0].trait) == ("Ada", 2, True)
    assert (celeste.who, celeste.risk, celeste.factors[0].trait) == ("Céleste", 2, False)


def test_a_call_to_a_plural_is_for_those_who_can_answer(crowd):
    assert (
        names(crowd, (each.who for each in command(crowd, "call players test fence").each)) == "Ada"
    )
    assert (
        names(crowd, (each.who for each in command(crowd, "kill ada; call all ask").each))
        == "Céleste"
    )


@pytest.mark.parametrize(("script", "prefix"), [("", '"Ada":'), ("remove ada", "Ada sheet:")])
def test_a_person_is_told_from_a_group_of_that_name(crowd, script, prefix):
    scope = Scope(run(crowd, f"{script}; group imp name=Ada").state)
    assert line_of(cmd.Give(who="Ada"), scope) == f"{prefix} give"
    assert parse(f"{prefix} give", scope).command == cmd.Give(who="Ada")


def test_a_sheet_is_reached_while_its_copies_fight(crowd):
    assert command(crowd, "set imp sheet armour=0") == cmd.Set(person="Imp", fields={"armour": "0"})
    assert command(crowd, "archive imp sheet ada") == cmd.Archive(people=("Imp", "Ada"))
    assert command(crowd, "gain imp sheet sheet") == cmd.Gain(people=("Imp",), name="sheet")


@pytest.mark.parametrize(
    "line",
    [
        "Imp 1-4: attack Ada",
        "Ada, Imp 1, Imp 3: stance hargne",
        "Imp 1-4: attack Ada Céleste spread",
        "Imp 1: attack Céleste & Imp 2-4: attack Ada mod=+1",
        'hurt "Imp 1-3" Sentry 2 why="a fall"',
        'set "Imp sheet" armour=0',
        "Imp sheet: walk",
        "call Ada Céleste test climb diff=2 att=adresse",
        'call Ada ask "Do I?" +Bold & Céleste ask "Do I?" +bold',
        "Ada: react to=all",
        'place Sentry before="Imp 1"',
    ],
)
def test_a_line_prints_as_typed(crowd, line):
    read = crowd.session.read(line).command
    assert line_of(read, Scope(crowd.state)) == line
    french = Scope(crowd.state, french=True)
    assert parse(line_of(read, french), french).command == read
