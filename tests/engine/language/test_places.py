"""The words for those who wait, for the party, for a called test and for intentions."""

import pytest
from attrs import fields

from engine.base.refusal import Refusal
from engine.language.completion import complete
from engine.language.printer import intention_line
from engine.language.scope import Scope
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.requests import Go, Post
from engine.rules.house import HouseRules
from engine.session.seat import Seat
from presentation.refusals.describe import describe


@pytest.fixture
def crypt(table):
    sheet = 'hargne=3 talents="hit (HAR) 3" weapons="club (hit 1)"'
    return table.play(
        *(f"new {name} player=yes {sheet}" for name in ("Ada", "Bo")),
        f"new Rat {sheet}",
        f'new Valmont alias="The Mask" side=Foes {sheet}',
        "add players",
        "add Rat x1",
        "add Rat x2 waiting",
        "add Valmont",
    )


def named(table, line):
    return [table.state.name(who) for who in table.session.read(line).command.named]


@pytest.mark.parametrize(
    ("line", "people"),
    [
        ("hide all", {"Ada", "Bo", "Rat 1", "Valmont"}),
        ("hide foes", {"Rat 1", "Valmont"}),
        ("hide @FOES", {"Rat 1", "Valmont"}),
        ("hide @f", {"Rat 1", "Valmont"}),
        ("hide @p", {"Ada", "Bo"}),
        ("wake all", {"Rat 2", "Rat 3"}),
        ("réveiller adversaires", {"Rat 2", "Rat 3"}),
        ("hurt rat1-3 1", {"Rat 1", "Rat 2", "Rat 3"}),
        ("rat1-3: breathe", {"Rat 1"}),
        ("put players off", {"Ada", "Bo"}),
        ("motivate players", {"Ada", "Bo"}),
        ("aubaine ada bo 1", {"Ada", "Bo"}),
        ("set rat 2-3 armour=1", {"Rat 2", "Rat 3"}),
        ("all: ask", {"Ada", "Bo"}),
        ("foes, ada: ask force", {"Ada", "Rat 1", "Valmont"}),
    ],
)
def test_who_a_plural_names(crypt, line, people):
    assert set(named(crypt, line)) == people


def test_add_players_takes_those_who_are_not_lined_up(crypt):
    assert crypt.refuses("add players").code == "party_lined_up"
    assert named(crypt.play("remove bo"), "ajouter joueurs") == ["Bo"]
    assert crypt.refuses("add bo valmont").code == "extra_word"


def test_failed_and_passed_are_those_of_the_latest_call(crypt):
    assert crypt.refuses("state failed afraid").code == "nobody_left"
    crypt.play("call players test hit", "players: answer successes=0/1")
    failed, passed = named(crypt, "state failed afraid"), named(crypt, "motiver réussites")
    assert (failed, passed) == tuple([roll["who"]] for roll in crypt.json["rolls"])


@pytest.mark.parametrize("word", ["failed", "stay", "Go", "Mark", "Post", "Intend", "Fermer"])
def test_a_word_of_the_language_may_be_a_name(table, word):
    table.play(f'new {word} hargne=1 talents="{word} (HAR) 1"', "new Imp", "add Imp")
    assert table.session.read(f"add 3 {word}").command == cmd.Add(sheet=word, copies=3)
    assert named(table, f"prepare raid Imp {word}") == ["Imp", word]
    table.play(f"add {word}")
    assert named(table, f"state {word} afraid") == [word]
    test = table.session.read(f"{word}: test {word}").command
    assert test == cmd.Test(who=word, talent=word.lower())
    table.play(f"remove {word}", f"add {word} x3")
    assert named(table, f"{word} 1-2: walk") == [f"{word} 1", f"{word} 2"]


def test_a_side_may_have_a_verbs_name(table):
    table.play("new Rat", "add Rat x2 side=Post")
    assert named(table, "Post: walk") == ["Rat 1", "Rat 2"]
    assert (table.session.read("post"), table.session.read("jouer forcer")) == (Post(), Go(True))


def test_a_person_wins_over_a_group_of_that_name_where_one_was_wanted(table):
    table.play("new Rat", "add Rat x2 group", "add Rat")
    assert named(table, "put Rat off") == ["Rat"]


def test_the_beginning_of_low_is_still_low(table):
    kinds = [table.session.read(f"paint A1 {word}").command.kind for word in ("l", "lo", "loc")]
    assert kinds == ["o", "o", "L"]


def test_an_intention_is_read_and_written_in_the_players_names(crypt):
    attack = crypt.session.read("Ada: intend attack the").command.command
    assert attack == cmd.Attack(who="Ada", targets=("Valmont",))
    assert intention_line(attack, Scope(crypt.state, french=True)) == 'attaquer "The Mask"'
    assert complete("Ada: intend attack t", crypt.session.scope()).candidates == ('"The Mask"',)
    assert intention_line(attack, Scope(crypt.play("hide valmont").state)) == "attack ?"


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("Ada: intend attack valmont", "unknown_name"),
        ("Ada: intend attack rat1 mod=+3", "gm_figure"),
        ("Ada: intend attack rat1 force", "gm_figure"),
        ("Ada: intend hurt rat1 2", "gm_verb"),
        ("Ada: intend go", "gm_verb"),
        ("Ada: intend test hit dice=123", "intended_dice"),
        ("Ada: intend intend next", "not_an_intention"),
        ("Valmont: intend next", "npc_intention"),
        ("players: intend next", "one_person"),
    ],
)
def test_what_cannot_be_intended(crypt, line, code):
    assert crypt.refuses(line).code == code


def test_to_a_seat_a_true_name_is_as_unknown_as_any_word(crypt):
    seat = Seat(crypt.session.campaign, "Ada")

    def answer(name):
        with pytest.raises(Refusal) as caught:
            seat.read(f"attack {name}")
        return describe(caught.value, public=True).replace(name, "X")

    assert answer("Valmont") == answer("Wilmund")
    assert complete("attack Val", seat.scope()).candidates == ()


def test_a_new_sheet_starts_from_the_campaigns_or_else_the_bestiarys(table):
    table.play("new Ida like=crossbowman", "new Cross armour=4", "new Eve like=cross")
    sheets = {c.name: c.sheet for c in table.state.sheets}
    assert (sheets["Ida"].weapons[0].uses, sheets["Eve"].armour) == ("bolts", 4)
    assert table.refuses("new Zed like=nothing").facts["what"] == "sheet"


def test_every_house_rule_is_an_option_of_rule():
    assert {p.field for p in VERBS["rule"].params} == {rule.name for rule in fields(HouseRules)}
