from engine.queries.striking import is_winded
from presentation.forms.preview import preview_lines
from tests.ambush import ambush


def preview(table, line):
    return preview_lines(table.session.foresee(table.session.read(line)), table.state)


def test_a_boost_says_what_the_answer_becomes(demo):
    demo.play("Firmin: ask dice=1")
    assert preview(demo, "boost honest")[1] == "→ no"


def test_a_volley_gives_the_odds_on_each_target(table):
    pools, *chances = preview(ambush(table), "sbire1-4: attack bastien capucine spread")
    assert pools.startswith("4 rolls: 3 dice")
    assert [line.split(":")[0] for line in chances] == ["Bastien", "Capucine"]


def test_unlike_pools_are_listed_in_the_order_of_their_dice(table):
    ambush(table).play("set sbire2 action_reserve=1")
    assert preview(table, "sbire1-3: attack bastien")[0] == "3 rolls: 3/2/3 dice"


def test_a_breather_is_suggested_once_the_reserve_takes_the_last_die(table):
    ambush(table).play("set sbire1 action_reserve=3", "set sbire2 action_reserve=2")
    assert "breather" in preview(table, "sbire1: attack bastien")[0]
    assert "breather" not in preview(table, "sbire2: attack bastien")[0]
    assert [is_winded(table.state, who) for who in ("Sbire#1", "Sbire#2")] == [True, False]
