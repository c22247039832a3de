"""That the story forgets no kind of event, and tells contests, clocks and gear."""

import re
from random import Random
from typing import get_args

import pytest
from markdown_it import MarkdownIt

from engine.model import events as ev
from engine.players.sightings import Sighting
from engine.storage.codec import tagged
from presentation.base.i18n import speaking
from presentation.export.cutting import messages
from presentation.export.parts import Bullet, Heading, Recapped, Remark
from presentation.export.passage import Passage
from presentation.export.post import post
from presentation.export.story.happenings import HAPPENINGS
from presentation.export.story.thread import HARMS, ROLLS
from presentation.export.story.writer import FRAME, story
from presentation.log.narrator import Narrator
from presentation.players.narrator import PublicNarrator
from tests.presentation.export.test_story import headings, sentences, written
from tests.random_play import play_steps, seeds
from tests.table import Table

LEFT_TO_THE_JOURNAL = """
acted annotated call_closed called clock_removed counter_set delayed described discarded
entrance_set explored feat_advanced figure_put focused fog_set fogged group_turn_began grouped hid
intended intention_withdrawn intentions_cleared load_changed lost_sight map_laid marked moved
numbered painted part_ended placed potential_changed prepared proceeded ranked reloaded
reserve_filled roster_read rules_changed scene_closed scene_laid scene_opened scene_renamed
seen_again sighted stance_taken state_counted state_ended tie_rolled turn_began turn_missed turned
unloaded unmarked walked witnessed
"""
IN_OTHER_TERMS = "tested resolved settled aubaines_changed sheet_written Landed"
"""Told from an exchange's account, or as the players' sighting of them."""


def test_the_story_tells_each_kind_of_event_or_is_known_to_leave_it():
    kinds = tagged(ev.Event) | {each.__name__: each for each in get_args(Sighting)}
    told = {ev.Event, *HAPPENINGS, *HARMS, *ROLLS, *FRAME}
    untold = {name for name, kind in kinds.items() if kind not in told}
    assert untold == {*LEFT_TO_THE_JOURNAL.split(), *IN_OTHER_TERMS.split()}


@pytest.mark.parametrize("seed", seeds(4))
def test_a_random_story_has_every_fight_note_and_verdict_that_its_readers_saw(tmp_path, seed):
    table = Table(tmp_path / "story.toml", seed)
    play_steps(table, Random(seed), 120)
    for narrator in (Narrator(table.timeline), PublicNarrator(table.timeline, every_scene=True)):
        parts = list(story(Passage(narrator)))
        pieces = [piece for m in table.timeline.moments() for piece in narrator.read(m).pieces]
        seen = [told.sighting for piece in pieces for _at, told in piece.told]
        bullets = [part for part in parts if isinstance(part, Bullet)]

        told_steps = {step for bullet in bullets for step in bullet.steps}
        verdicts = {p.number for p in pieces if any(account.results for account in p.accounts)}
        assert verdicts <= told_steps

        remarks = [part.text for part in parts if isinstance(part, Remark)]
        remarks += [text for bullet in bullets for text in bullet.remarks]
        notes = [each.text for each in seen if isinstance(each, ev.Noted)]
        assert len(remarks) == len(notes)
        assert all(any(remark.endswith(note) for remark in remarks) for note in notes)

        titles = [part.text for part in parts if isinstance(part, Heading)]
        fights = [title for title in titles if re.match(r"(Fight|Contest)\b(?!.*continued)", title)]
        assert len(fights) == sum(isinstance(each, ev.FightBegan) for each in seen)
        recaps = sum(isinstance(part, Recapped) for part in parts)
        fought = [told.sighting for p in pieces if p.before.fight for _at, told in p.told]
        assert recaps == sum(isinstance(each, ev.FightEnded) for each in fought)

        for language in ("en", "fr"):
            with speaking(language):
                text = written(table, players=narrator.public)
            tags = set(re.findall(r"<(\w+)", MarkdownIt("gfm-like").render(text)))
            assert tags <= {"h1", "h2", "h3", "p", "ul", "li", "em", "strong"}
            assert not re.search(r"\bp[0-9a-f]{16}\b|\bNone\b|\{\w+\}", text)


@pytest.fixture
def debate(ambush):
    ambush.play(
        "end",
        "clock Gate 4",
        "clock Alarm 4 hidden",
        "add Thug x1",
        "add players",
        'contest "At the gate"',
    )
    ambush.play("test bash target=ada fills=Alarm successes=1", "next")
    ambush.play("test dodge target=thug1 fills=Gate successes=2", "next")
    return ambush.play("test dodge target=thug1 fills=Gate successes=0", "next")


@pytest.mark.parametrize("players", [True, False])
def test_a_contest_is_told_as_who_gained_ground_and_how_it_ended(debate, players):
    debate.play("thug1: test bash empties=Gate successes=1", "Ada: ask fills=Gate dice=6")
    debate.play("ok", "tick Gate", "end")
    text = written(debate, players=players).partition("### Contest: At the gate")[2]
    told = re.findall(r"^- (.*)", text, re.MULTILINE)
    assert told[0].startswith("Thug 1 gains ground on Ada")
    talent = "" if players else " (bash)"
    assert told[3] == f"Thug 1 gains ground{talent}; the clock “Gate” falls to 1/4."
    assert told[1:3] + told[4:7] == [
        "Ada gains ground on Thug 1 (dodge); the clock “Gate” rises to 2/4.",
        "Thug 1 stands firm against Bo (dodge).",
        "Ada asks: yes, and; the clock “Gate” rises to 3/4.",
        "The clock “Gate” is full.",
        "The contest is decided: “Gate” 4/4, full.",
    ]
    assert "“Gate”: 4/4, full · Ada +4 · Thug 1 −1 · the GM +1" in told
    assert ("Alarm" in text) is not players
    assert not re.search(r"(?i)blow|hit|attack|fight|dealt|taken", text)


def test_a_contests_log_has_no_word_of_blows(debate):
    debate.play("thug1: test bash target=bo fills=Gate successes=2")
    assert [debate.told()[0], *debate.told()[2:]] == [
        "Thug 1 tests against Bo (bash, to fill “Gate”): 2 successes",
        "Success against Bo, quality 1 = successes 2 − difficulty 1",
        "“Gate” will rise by 2: 4/4, full.",
    ]
    debate.play("end")
    for players in (True, False):
        text = written(debate, story=False, players=players).partition("### Contest")[2]
        assert "The contest is over." in text
        assert not re.search(r"(?i)blow|hit|attack|fight|damage|dealt|taken", text)


def test_a_contest_can_come_to_blows(debate):
    debate.play("attack ada successes=1", "ok")
    assert sentences(debate, players=True)[-2:] == [
        "It comes to blows.",
        "Thug 1 hits Ada for 2 boxes.",
    ]
    assert headings(debate)[-1] == "Contest: At the gate"


def test_a_post_has_the_visible_clocks_and_awaits_no_blow(debate):
    debate.play("post", "thug1: test bash target=bo empties=Gate successes=2")
    (text,) = messages(post(debate.timeline), "md")
    assert "- “Gate”: 2/4" in text
    assert "Bo, to answer a test: Thug 1 (2 successes)." in text
    assert not re.search("Alarm|blow", text)


@pytest.mark.parametrize("players", [True, False])
def test_sharing_out_is_one_line_and_an_archived_hero_leaves(ambush, players):
    ambush.play("end keep", "gain stash gelders x50", "gain ada rope", "Ada: hand rope to=bo")
    ambush.play("Bo: take gelders 20 from=stash", "Bo: use gelders 5", "archive bo")
    assert sentences(ambush, players=players)[-3:] == [
        "The stash gains “gelders ×50”. Ada gains “rope”. Ada hands to Bo: rope."
        " Bo takes from the stash: gelders ×20.",
        "Bo uses “gelders ×5”.",
        "Bo leaves the party.",
    ]
