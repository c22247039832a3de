"""Whatever is played, nothing that is the GM's reaches the players by any road."""

import json
from contextlib import suppress
from random import Random

import pytest

from engine.base.refusal import Refusal
from engine.language.completion import complete
from engine.players.log import PublicLog
from engine.players.view import players_view
from engine.session.seat import Seat
from engine.storage.campaign import Campaign
from presentation.export.document import Edition, document
from presentation.log.public import PublicNarrator
from presentation.players.json import players_json
from presentation.refusals.describe import describe
from presentation.standing import standing_lines

# Every word that the players must never read holds "zz".
_FIGHTER = 'hargne=3 talents="{0}hit (HAR) 3" defence={0}hit weapons="{0}club ({0}hit 1)"'
CAST = (
    f"new Ada player=yes traits=Bold aubaines=3 notes=zznote {_FIGHTER.format('')}",
    f"new Thug traits=zztrait armour=1 trades.zzjob=2 {_FIGHTER.format('zz')}",
    "new Zzlurker like=Thug",
    "new Zzunplayed like=Thug",
    'prepare "zzambush" Zzunplayed x2',
    "secret zzsecret",
    "add Ada",
    "add Thug x1 hidden",
    "add Thug x2",
    "add Zzlurker hidden",
    "fight",
)
GM_LINES = (
    "next", "next", "next", "attack ada", "attack thug2", "attack zzlurker", "attack ada zzlurker",
    "react", "zzlurker: react", "ok", "walk", "breathe", "exploit die", "test zzhit", "delay",
    "state zzlurker thug2 zzstate skip for=1", "hurt zzlurker thug1 1", "heal ada zzlurker thug2 9",
    "Ada: ask target=zzlurker win=1 force", "place zzlurker before=ada", "secret zzmore",
    "set thug2 motivation=zzwhy", "aubaine zzlurker +1", "zzlurker: note zzsaid", "undo",
    "zzlurker: ask zzwhat force", 'feat "zzfeat" cost=2', "amend 6 secret zzother",
)  # fmt: skip
SEAT_LINES = ("attack nobody", "attack t", "walk", "next", "react", "nobody: walk", "boost bold")


def everything_public(table):
    timeline = table.timeline
    view, narrator = players_view(table.state), PublicNarrator(timeline)
    return "\n".join([
        json.dumps(players_json(view)),
        *standing_lines(view.known, view.shapes),
        *document(timeline, "journal", Edition(story=False)),
        *(line.text for line in narrator.outlook(len(timeline.steps))),
    ])  # fmt: skip


@pytest.mark.parametrize("seed", range(6))
def test_random_play_leaks_nothing(table, seed):
    table.play(*CAST)
    random, seat, said = Random(seed), Seat(Campaign.open(table.path), "ada"), []
    for _ in range(60):
        line = random.choice(GM_LINES)
        own_feat = "zzfeat" in line and table.state.active == "Ada"
        if not own_feat and (line != "undo" or table.json["step"] > len(CAST)):
            with suppress(Refusal):
                table.play(line)
        try:
            seat.play(random.choice(SEAT_LINES))
        except Refusal as refusal:
            said.append(describe(refusal, public=True))
        said += complete("attack ", seat.scope(), seat.verbs).candidates
        said += [line.text for line in PublicNarrator(table.timeline).outlook(table.json["step"])]
    table.session.campaign.refresh()
    said.append(everything_public(table))
    table.play("end")
    text = "\n".join([*said, everything_public(table)])
    assert "Thug 2" in text
    assert "zz" not in text.lower()
    assert "Thug 3" not in text
    assert "Thug#" not in text.replace("\\", "")


def test_the_players_json(table):
    table.play(*CAST, "hurt thug3 5")
    while table.json["fight"]["active"] != "Zzlurker":
        table.play("next")
    seen = players_json(players_view(table.state))
    assert seen.keys() == {"pot", "scene", "fight", "characters", "calls", "map"}
    assert seen["fight"]["active"] is None
    assert sorted(seen["fight"]["order"]) == ["Ada", "Thug 1", "Thug 2"]
    assert seen["characters"] == {
        "Ada": table["Ada"],
        "Thug 1": {"condition": "unhurt", "out": False},
        "Thug 2": {"condition": "bloodied", "out": False},
    }


@pytest.mark.parametrize(
    ("line", "condition"),
    [
        ("hurt thug1 3", "bruised"),
        ("hurt thug1 6", "bloodied"),
        ("hurt thug1 7", "reeling"),
        ("hurt thug1 12", "out"),
        ("kill thug1", "dead"),
    ],
)
def test_an_enemys_condition(table, line, condition):
    table.play("new Thug", "add Thug x1", line)
    assert [npc.shape for npc in players_view(table.state).npcs] == [condition]


def test_hiding_someone_already_seen_leaves_no_gap_and_no_trace(table):
    table.play(CAST[0], "new Thug hargne=1", "add Ada", "fight", "add Thug x3", "hurt thug2 12")
    table.play("hide thug2")
    text = everything_public(table)
    assert "Thug 3" not in text
    assert ": out" not in text
    table.play("reveal thug2")
    assert "Thug 3 joins." in everything_public(table)


def test_a_hidden_player_still_sees_themselves(table):
    table.play(CAST[0], "add Ada hidden")
    assert not players_view(table.state).known.characters
    assert players_view(table.state, "Ada").me.name == "Ada"


@pytest.mark.parametrize(
    "lines",
    [
        ("hide zz", "end"),
        ("zz: walk force", "hide zz", "remove zz"),
        ("hide zz", "set zz name=Stranger", "reveal stranger"),
    ],
)
def test_someone_lined_up_in_sight_and_then_hidden_does_not_come_back(table, lines):
    table.play(CAST[0], "new Zz hargne=1", "add Ada", "fight", "add Zz", *lines)
    assert "Zz" not in everything_public(table)
    assert not PublicLog(table.timeline).view_at(5).npcs


def test_what_the_players_really_saw_comes_back_with_a_reveal(table):
    table.play(CAST[0], "new Rat hargne=1", "add Ada", "fight", "add Rat", "hurt rat 1")
    table.play("hide rat", "hurt rat 5", "reveal rat", "end")
    text = everything_public(table)
    assert "Rat: bruised." in text
    assert "bloodied" not in text
