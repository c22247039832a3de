"""A small ambush for the tests of the log, the journal and the story."""

import pytest

from presentation.players.narrator import PublicNarrator

CAST = """
[[character]]
name = "Ada"
player = true
attitudes = { adresse = 4 }
talents.adresse = { dodge = 3, shoot = 3 }
defence = "dodge"
armour = 1
trades = { scout = 2 }
supplies = "arrows 3"
weapons = [{ name = "bow", talent = "shoot", damage = 1, ranged = true, uses = "arrows" }]
traits = ["Rash", "Keen"]
aubaines = 1

[[character]]
name = "Bo"
player = true
attitudes = { discipline = 3 }
talents.discipline = { dodge = 2 }
defence = "dodge"

[[character]]
name = "Thug"
attitudes = { hargne = 3 }
talents.hargne = { bash = 2 }
defence = "bash"
weapons = [{ name = "club", talent = "bash" }]
"""


@pytest.fixture
def ambush(table):
    """Ada and Bo face Thug 1 to 4, a group whose turn it is."""
    cast = table.path.with_name("cast.toml")
    cast.write_text(CAST, "utf-8")
    return table.play(f"import {cast}", "add Ada", "add Bo", "add Thug x4 group", "fight Alley")


def told_to_players(table):
    """As `Table.told`, in the players' words."""
    narrator, last = PublicNarrator(table.timeline), len(table.timeline.steps)
    lines = narrator.tell(table.timeline.moment(last)) + narrator.outlook(last)
    return [line.text for line in lines]
