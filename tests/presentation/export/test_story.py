import re

import pytest
from markdown_it import MarkdownIt

from engine.importers.shipped import shipped
from engine.storage.campaign import Campaign
from presentation.base.i18n import speaking
from presentation.export.document import Edition, document
from tests.table import ROOT


def written(table, **edition):
    return "".join(document(table.timeline, "Title", Edition(**edition)))


def sentences(table, *, players):
    return re.findall(r"^- (.*)", written(table, players=players), re.MULTILINE)


def headings(table, **edition):
    return re.findall(r"^###? (.*)", written(table, **edition), re.MULTILINE)


def test_a_whole_fight(ambush):
    ambush.play(
        "Thug: attack ada successes=2/0/1/0",
        "react successes=2",
        "note Clubs everywhere.",
        "next",
        "attack thug1 successes=3",
        "secret He carries the key.",
        *["next"] * 5,
        "end",
        "note They run.",
    )
    assert written(ambush, players=False).split("\n\n") == [
        "# Title",
        "**The GM's version: it holds secrets.**",
        "### Fight: Alley",
        "Ada and Bo against Thug 1–4.",
        "**Sequence 1**",
        "- Thug 1–4 attack Ada (club): 1 blow of 4 lands; Ada loses 2 boxes. *Clubs everywhere.*\n"
        "- Ada fells Thug 1 (bow). *Secret: He carries the key.*",
        "**Recap: 3 sequences**",
        "- Ada: dealt 12 · taken 2\n- Thug 1: taken 12\n- Thug 3: dealt 2",
        "**Afterwards**",
        "*They run.*",
        "",
    ]


@pytest.mark.parametrize(
    ("lines", "gm", "players"),
    [
        ("attack ada successes=0", "Thug 1 misses Ada (club).", "Thug 1 misses Ada."),
        (
            "attack ada successes=1; react successes=1",
            "Ada fends off Thug 1 (club).",
            "Ada fends off Thug 1.",
        ),
        (
            "next; attack thug2 successes=1",
            "Ada hits Thug 2 (bow) for 4 boxes.",
            "Ada hits Thug 2 (bow), who looks bloodied.",
        ),
        (
            "hide thug1; attack ada successes=1",
            "Thug 1 hits Ada (club) for 2 boxes.",
            "Someone unseen hits Ada for 2 boxes.",
        ),
        (
            "hide thug2; next; attack thug2 successes=1",
            "Ada hits Thug 2 (bow) for 4 boxes.",
            "Ada attacks someone unseen (bow).",
        ),
        (
            "attack ada successes=2; defend dice=4",
            "Thug 1 attacks Ada (club); Ada defends: yes, but; Ada loses 2 boxes.",
            "Thug 1 attacks Ada; Ada defends: yes, but; Ada loses 2 boxes.",
        ),
        (
            "call players test dodge; players: answer successes=0/1",
            "Bo passes a test of dodge; Ada fails.",
            None,
        ),
        (
            "Ada: ask Up? risk=1 dice=1",
            "Ada asks “Up?”: no, and; Ada loses 1 box; Ada earns an aubaine.",
            None,
        ),
        ("Ada: ask Up? risk=death dice=1", "Ada asks “Up?”: no, and; Ada is killed.", None),
        (
            "Ada: ask Up? dice=3; boost keen",
            "Ada asks “Up?”: yes, but (an aubaine for “Keen”).",
            None,
        ),
    ],
)
def test_an_exchange_is_one_sentence(ambush, lines, gm, players):
    ambush.play(*lines.split("; "), "ok")
    assert sentences(ambush, players=False) == [gm]
    assert sentences(ambush, players=True) == [players or gm]


def test_an_attacker_revealed_before_the_blow_lands_is_named_once(ambush):
    ambush.play("add Thug x1 hidden", "thug5: attack bo successes=1 force", "reveal thug5", "ok")
    assert sentences(ambush, players=True) == [
        "Thug 5 hits Bo for 3 boxes.",
        "Thug 5 joins the fight.",
    ]


def test_what_follows_a_blow_is_told_after_it(ambush):
    ambush.play("attack ada successes=1", "state ada dazed mod=-1", "hurt ada 1 why=fall")
    assert sentences(ambush, players=False) == [
        "Thug 1 hits Ada (club) for 2 boxes.",
        "Ada is now dazed.",
        "Ada loses 1 box (fall).",
    ]


def test_a_players_note_joins_their_own_roll_and_nobody_elses(ambush):
    ambush.play("attack bo successes=0", "Ada: note My turn.", "next", "Ada: note I aim.")
    ambush.play("attack thug1 successes=0", "Ada: note Bother.", "ok")
    assert written(ambush).split("\n\n")[4:-1] == [
        "- Thug 1 misses Bo.",
        "*Ada: My turn.*",
        "*Ada: I aim.*",
        "- Ada misses Thug 1 (bow). *Ada: Bother.*",
    ]


@pytest.mark.parametrize("players", [True, False])
def test_the_fallen_do_not_fall_again(ambush, players):
    for line in ("hurt thug1 99", "kill thug2", "hurt @Thug 99", "kill thug2"):
        ambush.play(line, "post")  # Or the players would get the result alone, as of setting up.
    assert sentences(ambush, players=players) == [
        "Thug 1 goes down.",
        "Thug 2 is killed.",
        "Thug 3 and 4 go down.",
    ]


def test_a_shape_is_told_only_when_it_changes(ambush):
    ambush.play("hurt thug1 4", "set thug1 armour=3", "next", "attack thug1 successes=1", "ok")
    assert sentences(ambush, players=True) == ["Thug 1 looks bloodied.", "Ada hits Thug 1 (bow)."]


def test_a_sequences_breathers_and_lost_turns_share_its_last_line(ambush):
    ambush.play("Thug: breathe", "state bo dazed skip for=1", "next", "breathe", "next")
    assert sentences(ambush, players=True) == [
        "Bo is now dazed.",
        "Thug 1–4 and Ada take a breather. Bo loses the turn (dazed).",
    ]


def test_healing_after_a_fight_is_one_line(ambush):
    ambush.play("hurt ada bo 3", "end", "heal ada 2", "heal bo 3", "note Dawn.")
    assert sentences(ambush, players=True)[-1] == (
        "Ada recovers 2 boxes. Bo recovers 3 boxes. *Dawn.*"
    )


def test_two_states_that_bite_together_are_both_named(ambush):
    ambush.play("state ada venom hurt=1", "state ada fire hurt=2", "next")
    assert sentences(ambush, players=True)[-1] == "Ada loses 3 boxes (venom, fire)."


def test_surprise_is_told_with_the_sides(ambush):
    ambush.play("end keep", "add Thug x2", "fight surprise=players")
    assert "against Thug 1 and 2. Taken by surprise: Ada and Bo." in written(ambush, players=False)


def test_a_roll_still_open_is_told_without_its_end(ambush):
    assert sentences(ambush.play("attack ada successes=3"), players=True) == ["Thug 1 attacks Ada."]


@pytest.mark.parametrize("story", [True, False])
@pytest.mark.parametrize("players", [True, False])
def test_parallel_fights_keep_their_own_chapters_and_recaps(ambush, story, players):
    ambush.play("scene Roof", "send bo", "add Thug x1", "fight Tiles", "attack bo successes=1")
    ambush.play("scene", "attack ada successes=1", "scene Roof", "next", "scene", "end")
    ambush.play("scene Roof", "end")
    text = written(ambush, story=story, players=players)
    alley, tiles = (
        text.split(f"### Fight: {name}")[1].split("\n### ")[0] for name in ("Alley", "Tiles · Roof")
    )
    assert ("2 boxes" in alley, "3 boxes" in alley, alley.count("Recap")) == (True, False, 1)
    assert ("2 boxes" in tiles, "3 boxes" in tiles, tiles.count("Recap")) == (False, True, 1)
    assert "Ada" not in tiles


@pytest.mark.parametrize("story", [True, False])
def test_a_scene_without_players_is_not_in_theirs(ambush, story):
    ambush.play("attack ada successes=1", "scene Lair", "map 7x7", "add Thug x2", "fight Plot")
    ambush.play("attack thug6 force", "note Thunder.", "next", "end", "scene", "ok")
    text = written(ambush, story=story, maps=True)
    assert text.count("2 boxes") == 1
    assert not re.search("Lair|Plot|Thunder|Thug 5|```|Recap", text)


@pytest.mark.parametrize("story", [True, False])
def test_a_fight_goes_on_in_the_next_session(ambush, story):
    ambush.play("attack ada successes=1", "session Two", "attack bo successes=1", "end")
    assert headings(ambush, story=story, session=0) == ["Fight: Alley"]
    assert headings(ambush, story=story, session=1) == [
        "Session 1: Two",
        "Fight: Alley (continued)",
    ]
    assert "2 boxes" in written(ambush, story=story, session=0)
    assert "2 boxes" not in written(ambush, story=story, session=1)


@pytest.mark.parametrize("story", [True, False])
def test_maps_are_drawn_as_each_reader_knew_them(ambush, story):
    ambush.play("map 9x3", "put ada A1", "put thug1 C1", "put thug2 E1", "hide thug1", "end")
    assert "```" not in written(ambush, story=story)
    gm, players = (
        written(ambush, story=story, maps=True, players=p).split("```")[1] for p in (False, True)
    )
    assert (gm.count("^"), players.count("^")) == (3, 2)


@pytest.mark.parametrize("path", [shipped("chronicle"), ROOT / "tests/frozen/format-1.toml"])
@pytest.mark.parametrize("players", [True, False])
def test_a_story_has_only_markup_that_discord_shows_and_no_empty_turn(path, players):
    text = written(Campaign.open(path), players=players)
    tags = set(re.findall(r"<(\w+)", MarkdownIt("gfm-like").render(text)))
    assert tags == {"h1", "h2", "h3", "p", "ul", "li", "em", "strong"}
    assert "'s turn" not in text


def test_a_note_stays_text_and_calls_nobody(ambush):
    ambush.play("attack ada successes=0", "note *[b]@everyone[/b]* <i>", "ok")
    page = MarkdownIt("gfm-like").render(written(ambush))
    assert "<em>*[b]@\u200beveryone[/b]* &lt;i&gt;</em>" in page
    assert "[i]*［b］@everyone［/b］* ＜i＞[/i]" in written(ambush, format="bbcode")


def test_the_same_exchange_over_again_is_counted(ambush):
    ambush.play(*["attack ada successes=0 force"] * 3, *["attack bo successes=0 force"] * 2, "ok")
    assert sentences(ambush, players=True) == [
        "Thug 1 misses Ada, 3 times.",
        "Thug 1 misses Bo, twice.",
    ]


@pytest.mark.parametrize("players", [True, False])
@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("yield thug1 thug2", "Thug 1 and 2 surrender."),
        ("flee thug1", "Thug 1 flees."),
        (
            "new Duke alias=Mask; add Duke; unmask duke",
            "Mask is unmasked: it is Duke.",
        ),
        (
            "map 5x1; put ada A1; mark pit C1 hurt=2 hidden; next; walk E1",
            "A trap springs on C1: pit. Ada loses 2 boxes.",
        ),
        (
            "map 9x1; put ada A1; put bo D1; next; attack at=D1 radius=1 successes=1; ok",
            "Ada attacks the area around Bo (bow); Bo loses 4 boxes.",
        ),
        (
            "map 9x1; put ada A1; next; attack at=H1 radius=1 successes=1; ok",
            "Ada attacks an area (bow).",
        ),
        (
            "map 9x1; put ada A1; put bo D1; next; attack at=D1 radius=1 damage=-9 successes=1; ok",
            "Ada attacks the area around Bo (bow): nobody is hurt.",
        ),
        (
            "map 9x1; put ada A1; put bo D1; put thug1 E1; next;"
            " attack at=D1 radius=1 damage=-9 successes=1; thug1: react successes=1; ok",
            "Ada attacks the area around Bo and Thug 1 (bow): 1 target of 2 is hit.",
        ),
        ("set ada adresse=5", "Ada improves: adresse 4 → 5."),
    ],
)
def test_what_happens_in_a_place_is_told_as_such(ambush, lines, told, players):
    assert sentences(ambush.play(*lines.split("; ")), players=players)[-1] == told


def test_an_unmasking_comes_before_the_blow_that_it_interrupts(ambush):
    ambush.play("new Duke alias=Mask", "add Duke", "next", "attack duke successes=3", "unmask duke")
    assert sentences(ambush.play("ok"), players=True)[1:] == [
        "Mask is unmasked: it is Duke.",
        "Ada fells Duke (bow).",
    ]


def test_a_date_is_in_words_in_french(ambush):
    with speaking("fr"):
        assert "\n1er mars 2025\n" in written(ambush.play("session"))


@pytest.mark.parametrize("players", [True, False])
def test_an_open_roll_is_followed_through_its_scenes_new_name(ambush, players):
    ambush.play("end keep", "scene Roof", "send players", "Ada: test dodge successes=1")
    ambush.play("rename name=Attic", "ok")
    assert [line for line in sentences(ambush, players=players) if "test" in line] == [
        "Ada passes a test of dodge."
    ]
    assert written(ambush, story=False, players=players).count("Success") == 1


def test_what_was_done_in_a_scene_is_told_before_the_next(ambush):
    ambush.play("end keep", "scene Inn", "gain ada key", "scene Road", "hurt ada 1")
    assert headings(ambush, players=False)[1:] == ["Scene: Inn", "Scene: Road"]


def test_a_door_opens_before_the_wounds_behind_it_are_seen(ambush):
    ambush.play("map 9x1 fog", "paint E1 open", "put thug1 H1", "put ada D1", "next")
    ambush.play("Ada: door E1", "hurt thug1 5", "Ada: door E1")
    assert sentences(ambush, players=True)[-2:] == [
        "Ada opens the door on E1.",
        "Thug 1 looks bloodied.",
    ]
