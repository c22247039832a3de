"""A command, printed, reads back as itself."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from engine.base.text import harmless, match_key
from engine.language.parser import parse
from engine.language.printer import line_of
from engine.language.scope import Scope
from engine.language.tokens import phrase
from engine.model import commands as cmd
from engine.model.lineup import Member
from engine.model.rolls import Factor
from engine.rules.geometry.squares import Square
from tests.skirmish import HERO, fighter, lined_up


def reads_back(command, state):
    scopes = [Scope(state, french=french) for french in (False, True)]
    return [parse(line_of(command, scope), scope).command for scope in scopes] == [command] * 2


@pytest.mark.parametrize(
    "line",
    [
        'Ada: attack Imp Sentry with="short bow" range=long from=left damage=-1 power=0 armour=0',
        "Ada: attack Imp talent=punch as=reaction diff=0 old=5 mod=+1 free=1 bonus=1 terrain=1",
        'Ada: react "force" diff=def att=elegance exploit=rank',
        'Ada: feat "wind up" cost=0 att=hargne reserve=reaction',
        'Ada: ask "Do I?" +"Œil vif" -fog + -"2" risk=death target=Imp win=3',
        'prepare raid "Imp" x2 side=mob hidden "Troll"',
        'new Elf like=Ada size=2 notes="" traits="Tall | Shy"',
        "set Ada wounds=0 dead=0 name=Eve",
        'rule quality_base=+0 wound_levels="hurt 0, quite lame 2" aubaines_on_tests=false',
        "state Ada Imp dazed mod=-1 for=2 skip",
        "aubaine pot -1",
        "Ada: next",
        "add Troll x3 side=mob group hidden at=B2",
        'prepare raid "Imp" x2 group=pack at=C4 "Troll" group map="my yard.txt" fog=on',
        "state Imp venom hurt=1 heal=2 until=Ada public=true",
        'Ada: roll 2d6-1 "loot" hidden',
        "Ada: walk C4 face=west",
        "Ada: walk to=Imp",
        "put Imp off",
        "paint A1:AB12 secret",
        "map 12x8 fog",
        "fog off",
        "import my cast.csv unknown=notes",
        'send Ada Imp to=""',
        "end keep",
        "rule game=wastburg diagonals=1.5 ranges=4/8/16 sight=9",
        'Ada: note a: "b',
        "add Troll x2 waiting at=B2 face=west tactic=hold",
        'prepare raid "Imp" x2 waiting at=C4 face=east',
        "Ada: attack at=C4 radius=2",
        "Ada: exploit die to=Imp",
        "Ada: react to=Imp & Ada: react to=Sentry",
        "Ada: intend attack Imp range=long",
        "Ada: intend next",
        "Ada: intend",
        "Ada: next alone",
        "Ada, Imp: march C4",
        "march C4",
        'mark "pit trap" A1:B2 radius=1 hurt=2 for=3 once hidden',
        "fog show A1:B2",
        "paint A1 locked",
        "door A1 shut",
        "entrance off",
        "put Ada Imp B2 face=east",
        "set Ada Imp armour=2",
        "aubaine Ada Imp +1",
        "yield Imp Sentry",
        'scene "Roof" like=""',
        "rename name=Yard",
        'rename "Roof" name=Yard',
        'send Ada to="Roof" at=B2',
        "end stay",
        "new Ida like=Crossbowman armour=1",
    ],
)
def test_a_full_line_prints_as_typed(fight, line):
    command = fight.session.read(line).command
    assert line_of(command, Scope(fight.state)) == line
    assert reads_back(command, fight.state)


def commands_naming(name):
    return [
        cmd.Attack(who=name, targets=("Hero", name)),
        cmd.React(who="Hero", talent=name),
        cmd.Add(sheet=name, side=name),
        cmd.Grant(person=name, change=1),
        cmd.Prepare(title=name, members=(Member("Hero"), Member(name))),
        cmd.PutState(people=("Hero", name), name=name),
        cmd.Ask(who=name, text=name, factors=(Factor(1, name),), target=name, win=1),
        cmd.Set(person=name, fields={"notes": name}),
        cmd.Several(each=(cmd.Walk(who="Hero", toward=name), cmd.Walk(who=name, toward="Hero"))),
        cmd.Several(each=(cmd.Breathe(who="Hero"), cmd.Breathe(who=name))),
        cmd.Call(each=(cmd.Test(who="Hero", talent=name), cmd.Test(who=name, talent=name))),
        cmd.React(who="Hero", to=name),
        cmd.Remove(person="Hero", others=(name,)),
        cmd.Send(people=(name,), to=name),
        cmd.GoToScene(name=name),
        cmd.Note(who=name, text=name),
        cmd.Add(sheet=name, copies=2, waiting=True),
        cmd.Prepare(title=name, members=(Member("Hero", waiting=True), Member(name))),
        cmd.Put(person="Hero", others=(name,)),
        cmd.Wake(people=(name,)),
        cmd.SetMark(name=name, corners=(Square(1, 1), Square(2, 2)), once=True),
    ]


@pytest.mark.parametrize(
    "name",
    [
        *("force", "passe", "caché", "x2", "2", "pot", "-1", "#1", "a=b"),
        *("a:b", "[b]", "{a}", "d'Arc", "«a»", 'a"b', "龍"),
        *("all", "@all", "players", "spread", "group", "test", "sheet", "&", "a, b", "a1-2", ","),
        *("Note Taker", "waiting", "failed", "once", "Go", "Mark 1", "intend"),
    ],
)
def test_a_name_that_looks_like_syntax_stays_a_name(name):
    state = lined_up(HERO, fighter(name))
    assert [each for each in commands_naming(name) if not reads_back(each, state)] == []


@given(st.text(" xz2é\"“”«»=:+-#[]{}'@,&", min_size=1, max_size=8))
def test_any_name_reads_back(name):
    assume(name == harmless(name).strip() and match_key(name))
    state = lined_up(HERO, fighter(name))
    assert parse(f"new {phrase(name)}", Scope(state)).command.name == name
    assert [each for each in commands_naming(name) if not reads_back(each, state)] == []


def test_a_sheets_keys_are_printed_in_french_beside_a_talent_of_that_name(table):
    table.play('new Ada hargne=2 talents="camp (HAR) 1"')
    command = table.session.read("set Ada armour=1 trades.cook=2 side=mob").command
    line = line_of(command, Scope(table.state, french=True))
    assert line == "modifier Ada armure=1 métiers.cook=2 camp=mob"
    assert table.session.read(line).command == command
