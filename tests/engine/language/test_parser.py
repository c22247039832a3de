"""Typed lines to requests."""

import unicodedata

import pytest

from engine.base import limits
from engine.base.refusal import Refusal
from engine.language.parser import is_blank, parse
from engine.language.scope import Scope
from engine.language.verbs import VERBS, find_verb
from engine.model import commands as cmd
from engine.model.lineup import Member
from engine.model.requests import Amend, Declare, Redo, Strike, Undo
from engine.model.rolls import Factor
from engine.rules.geometry.squares import Square
from presentation.refusals.describe import describe
from tests.engine.scripts import refusal, run


def command(table, script):
    earlier, _, line = script.rpartition(";")
    return run(table, earlier).session.read(line).command


@pytest.mark.parametrize(
    ("script", "who"),
    [
        ("walk", "Ada"),
        ("CELESTE: walk", "Céleste"),
        ("  cé\u00a0: walk", "Céleste"),
        ("« Céleste »:walk", "Céleste"),
        (unicodedata.normalize("NFD", "Céleste: walk"), "Céleste"),
        ("Troll: walk", "Troll"),
        ("new Adam; ada: walk", "Ada"),
        ('new "Porte Drapeau"; porte dra: walk', "Porte Drapeau"),
        ("new Jethro; jet: walk", "Jethro"),
        ("new Ad; ad: walk", "Ada"),
        ("add Troll x1; troll: walk", "Troll#1"),
        ("add Troll x12; troll1: walk", "Troll#1"),
        ("add Troll x2; Troll 2 : walk", "Troll#2"),
        ("new L'Ancien; l’anc: walk", "L'Ancien"),
        ('new "Secret Agent"; secret agent: walk', "Secret Agent"),
        ("attack Sentry Imp; react", "Sentry"),
        ("attack Cél; defend", "Céleste"),
        ("attack Imp; react; exploit die", "Imp"),
        ("Cél: ask; boost curious", "Céleste"),
    ],
)
def test_who_acts(fight, script, who):
    assert command(fight, script).who == who


@pytest.mark.parametrize(
    ("script", "fields"),
    [
        ("attack imp SEN with=EPEE", {"targets": ("Imp", "Sentry"), "weapon": "épée"}),
        ('attack imp with="Short Bow"', {"weapon": "short bow"}),
        ("add Troll x2; hurt troll 2 imp 3", {"people": ("Troll#2", "Imp"), "boxes": 3}),
        ("add Troll x1; add troll", {"sheet": "Troll", "copies": None}),
        ("add troll hidden side=CREW x3", {"copies": 3, "side": "crew", "hidden": True}),
        ("add troll 3 group at=c4", {"copies": 3, "group": "", "at": Square(2, 3)}),
        ("add 3 troll", {"sheet": "Troll", "copies": 3}),
        ("new 3; add 3 2", {"sheet": "3", "copies": 2}),
        ("hurt imp 2 why=a long fall force", {"boxes": 2, "why": "a long fall"}),
        ("hurt why=fire imp ada 2", {"people": ("Imp", "Ada"), "why": "fire"}),
        ("add troll group=Pack", {"copies": None, "group": "Pack"}),
        ("prepare raid imp 2 group", {"members": (Member("Imp", 2, group=""),)}),
        ("new Groupie; prepare raid imp group=", {"members": (Member("Imp", group=""),)}),
        ("new 3Eyes; prepare raid imp «3»", {"members": (Member("Imp"), Member("3Eyes"))}),
        ("roll d20", {"plain": cmd.PlainDice(1, 20), "why": "", "who": None}),
        ("roll 2D6 + 1 for loot hidden", {"plain": cmd.PlainDice(2, 6, 1), "why": "for loot"}),
        ("roll 2d6 −1", {"plain": cmd.PlainDice(2, 6, -1), "why": ""}),
        ('set ada supplies="fire flask 3"; use fire flask 2', {"supply": "fire flask", "count": 2}),
        ("scene The Roof; scene; scene the roof", {"name": "The Roof"}),
        ("scene The Roof; scene; scene the", {"name": "the"}),
        ('send imp to=""', {"to": ""}),
        ("add Troll x2; put troll 2 AA10", {"person": "Troll#2", "square": Square(26, 9)}),
        ("put imp off", {"square": None}),
        ("paint a1:B2 mur", {"corners": (Square(0, 0), Square(1, 1)), "kind": "#"}),
        ("paint a1 3", {"kind": "3"}),
        ("map my maps/foggy yard.txt fog", {"source": "my maps/foggy yard.txt", "fog": True}),
        ("carte aucune", {"source": "none"}),
        ('rule diagonals=1,5 ranges="4 8 16"', {"diagonals": 1.5, "ranges": (4, 8, 16)}),
        ("test FEN mod=−2 att=style", {"talent": "fence", "mod": -2, "att": "elegance"}),
        ("test force att=hargne", {"talent": "force"}),
        ("tempt oeil", {"trait": "Œil vif"}),
        ("ask “Is it = safe: yes?”", {"text": "Is it = safe: yes?"}),
        ("ask « J'ose ? »", {"text": "J'ose ?"}),
        ('ask "a ""big"" one"', {"text": 'a "big" one'}),
        (
            'ask +oeil -"thick fog"',
            {"factors": (Factor(1, "Œil vif", True), Factor(-1, "thick fog"))},
        ),
        ("ask +3 -", {"factors": (Factor(1), Factor(1), Factor(1), Factor(-1))}),
        ('note Imp: "a  b=c force', {"text": 'Imp: "a  b=c force', "who": None}),
        ("note\u00a0Imp: gone", {"text": "Imp: gone"}),
        (r"import C:\my cast.csv", {"source": r"C:\my cast.csv"}),
        ("set imp PUI=5 wounds=1", {"fields": {"power": "5"}, "counters": {"wounds": 1}}),
        ("set imp defence= armour=", {"fields": {"defence": "", "armour": ""}}),
        ("set imp notes=1+1=", {"fields": {"notes": "1+1="}}),
        (
            "prepare raid imp x2 hidden troll",
            {"members": (Member("Imp", 2, hidden=True), Member("Troll"))},
        ),
    ],
)
def test_arguments(fight, script, fields):
    read = command(fight, script)
    assert {name: getattr(read, name) for name in fields} == fields


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("test fence dice=4461", Declare(cmd.Test(who="Ada", talent="fence"), ((4, 4, 6, 1),))),
        ("ask dice=126/-/3,5", Declare(cmd.Ask(who="Ada"), ((1, 2, 6), (), (3, 5)))),
        ("react succès=2/0/-", Declare(cmd.React(who="Ada"), successes=(2, 0, 0))),
        ("ask dice=4,6 force", Declare(cmd.Ask(who="Ada"), ((4, 6),), force=True)),
        ("undo", Undo(1)),
        ("redo 3", Redo(3)),
        ("strike 2 force", Strike(2, force=True)),
        ("amend 6 force Imp: walk", Amend(6, Declare(cmd.Walk(who="Imp")), force=True)),
        ("amend 6 Imp: walk force", Amend(6, Declare(cmd.Walk(who="Imp"), force=True))),
    ],
)
def test_requests(fight, line, expected):
    assert fight.session.read(line) == expected


@pytest.mark.parametrize(
    ("french", "english"),
    [
        (
            "attaquer imp avec=short portée=longue de=dos dégâts=1 en=réaction dés=12 forcer",
            "attack imp with=short range=long from=back damage=1 as=reaction dice=12 force",
        ),
        ("REAGIR gratuits=1 publiee=5 exploit=rang", "react free=1 old=5 exploit=rank"),
        ("demander risque=mort cible=imp gain=2", "ask risk=death target=imp win=2"),
        ("état imp las pendant=2 passe", "state imp las for=2 skip"),
        ("ajouter troll camp=x caché", "add troll side=x hidden"),
        ("modifier imp blessures=1 taille=2 mort=non", "set imp wounds=1 size=2 dead=no"),
        ("règle aubaine_va_au=joueur", "rule aubaine_goes_to=player"),
        ("corriger 6 forcer combat", "amend 6 force fight"),
    ],
)
def test_french_and_english_both_work(fight, french, english):
    assert fight.session.read(french) == fight.session.read(english)


def test_a_riposte_needs_no_names(fight):
    assert command(fight, "attack Imp; riposte") == command(fight, "Imp: attack Ada as=reaction")
    assert command(fight, "Sentry: riposter Cél").targets == ("Céleste",)
    assert refusal(fight, "Sentry: riposte") == "missing_argument"


def test_no_two_verbs_or_options_share_a_word():
    for verb in VERBS.values():
        assert all(find_verb(name) is verb for name in verb.names)
        for param in verb.params:
            for key in filter(None, (param.key, param.french)):
                assert [other for other in verb.params if other.answers_to(key)] == [param]


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("Ada:", "no_verb"),
        ("atack imp", "unknown_verb"),
        ("attack", "missing_argument"),
        ("rule", "missing_argument"),
        ("attack imp wiht=épée", "unknown_option"),
        ("breathe fast", "extra_word"),
        ("walk fast", "bad_square"),
        ("walk A201", "bad_square"),
        ("test fence successes=-1", "bad_successes"),
        ("roll 101d6", "bad_formula"),
        ("roll 2d1", "bad_formula"),
        ("rule ranges=10/5/20", "bad_ranges"),
        ("rule diagonals=3", "bad_choice"),
        ("use bolts", "unknown_name"),
        ('ask "Do I?" bold', "extra_word"),
        ('ask "Do I', "unclosed_phrase"),
        ("attack imp imp", "repeated"),
        ("test fence mod=1 mod=2", "repeated"),
        ("ask +bold -bold", "repeated"),
        ("ask ++bold", "repeated"),
        ("hurt imp -1", "bad_number"),
        ("test fence mod=", "bad_number"),
        ("add imp x0", "bad_number"),
        ("attack imp from=above", "bad_choice"),
        ("ask dice=0", "bad_dice"),
        ("ask dice=12,3", "bad_dice"),
        ("walk dice=1", "unknown_option"),
        ("rule wound_levels=light", "bad_levels"),
        ("end; walk", "no_actor"),
        ("add Troll x12; remove troll1; hurt troll1 1", "unknown_name"),
        pytest.param("note " + "x" * limits.LINE, "line_too_long", id="long"),
    ],
)
def test_a_line_that_cannot_be_read(fight, script, code):
    assert refusal(fight, script) == code


def test_an_unclear_name_is_refused_with_the_candidates(fight):
    known = fight.play("add Troll x2").refuses("attack tr").facts["known"]
    assert sorted(known) == ["Troll 1", "Troll 2"]
    assert fight.refuses("attack Sentyr").facts["near"] == ["Sentry"]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("sentry attack ada", "as in `sentry: attack`"),
        ("set troll armour=0", "type `Troll sheet`"),
        ("call test fence", "It needs WHO"),
    ],
)
def test_a_common_slip_is_named(fight, line, advice):
    assert advice in describe(fight.play("add Troll x2").refuses(line))


def test_a_seats_reaction_is_its_own_whoever_is_attacked(fight):
    seat = Scope(fight.play("attack Imp Cél").state, "Céleste", seated=True)
    assert parse("defend", seat).command == cmd.Defend(who="Céleste", unnamed=False)


def test_a_name_that_begins_with_a_verb_reads_the_same_at_a_seat(cast):
    seat = Scope(cast.play('set Ada name="Note Taker"').state, "Ada", seated=True)
    assert parse("Note Taker: walk", seat).command == cmd.Walk(who="Ada")
    with pytest.raises(Refusal) as caught:
        parse("note taker: tempt bold", seat)
    assert caught.value.code == "gm_verb"


@pytest.mark.parametrize(
    ("script", "verb", "text"),
    [
        ("note :) nice", "note", ":) nice"),
        ("secret :D x", "secret", ":D x"),
        ("note:) nice", "note", ":) nice"),
        ("note: late again", "note", "late again"),
        ("secret : walk away", "secret", ": walk away"),
        ("new Notebook; note :) nice", "note", ":) nice"),
        ("new Notebook; note: ask why", "ask", "why"),
        ("Cél: note :) nice", "note", ":) nice"),
        ("se coucher why: not", "fold", "why: not"),
    ],
)
def test_a_colon_after_a_verb_is_text(fight, script, verb, text):
    read = command(fight, script)
    assert (read.verb, read.text) == (verb, text)


def test_blank_lines_and_comments():
    assert [is_blank(line) for line in ("", " \t", " # next", "note #1")] == [True] * 3 + [False]


def test_force_is_no_name_where_the_target_goes_without_saying(fight):
    declare = fight.play("attack Imp").session.read("riposte force")
    assert (declare.force, declare.command.who, declare.command.targets) == (True, "Imp", ("Ada",))


def test_an_area_cannot_be_spread(fight):
    assert fight.refuses("attack at=A1 radius=1 spread").code.value == "area_spread"


@pytest.mark.parametrize("flags", ["force unknown=notes", "unknown=notes force"])
def test_flags_may_end_a_path(table, flags):
    declare = table.session.read(f"import my file.toml {flags}")
    assert declare.force and declare.command.unknown_as_notes
    assert declare.command.source == "my file.toml"


def test_a_plural_names_nobody_in_person(cast):
    cast.play("add Ada", "add Imp x3", "Ada: attack imp1-3")
    parts = cast.session.read("imp1-2, imp3: react").command.parts
    assert [part.unnamed for part in parts] == [True, True, False]


@pytest.mark.parametrize(
    ("sheet", "line"),
    [
        ("Groupie", "prepare raid imp group"),
        ("3Eyes", "prepare raid imp 3"),
        ("Hiddenfolk", "prepare raid imp hidden"),
        ("Waiting", "prepare raid imp waiting"),
        ("Playerskin", "add players"),
    ],
)
def test_a_word_that_is_an_option_and_begins_a_sheets_name_is_refused(cast, sheet, line):
    refused = cast.play(f"new {sheet}").refuses(line)
    assert (refused.code.value, refused.facts["sheet"]) == ("option_or_sheet", sheet)
