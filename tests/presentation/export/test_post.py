import re
from random import Random

import pytest

from presentation.export.cutting import messages
from presentation.export.post import post
from tests.random_play import play_steps

WHOLE = """\
### Fight: Alley (continued)

- Ada fends off Thug 1.\x20\x20
  ↳ Ada (dodge): 2 successes · 1 2 4 5 6 → 1, 2 · 5 dice = adresse 4 + defence 1 · rank 3 \
· 1 may be rerolled
- Thug 1 looks bloodied.

### How things stand · sequence 1

- Ada: wounds 0/12 · reserves: action 0, reaction 1 · aubaines 1
- Bo: wounds 0/12 · reserves: action 0, reaction 0 · aubaines 0
- Thug 1: bloodied
- Thug 2–4: unhurt

```
  A B C D E
1 A^1<. . .
2 . . . . .
3 . . . . .
4 . . . . .
A Ada   1 Thug 1
```

### Awaited

- Ada's turn. Then: Bo, Thug."""


def posted(table, since=None):
    (text,) = messages(post(table.timeline, since), "md")
    return text


def news(table, since=None):
    return posted(table, since).split("### How things stand")[0]


def awaited(table):
    return posted(table).split("### Awaited\n\n")[1].splitlines()


def test_a_whole_post(ambush):
    ambush.play("map 20x9", "put ada A1", "put thug1 B1", "post", "attack ada successes=1")
    ambush.play("react dice=12456", "next", "hurt thug1 4", "secret A spy.")
    assert posted(ambush) == WHOLE


def test_it_begins_at_the_step_given_else_the_last_post_else_the_session(ambush):
    ambush.play("note One.", "session", "note Two.", "note Three.")
    assert re.findall("One|Two|Three", news(ambush)) == ["Two", "Three"]
    ambush.play("post", "note Four.")
    assert re.findall("One|Two|Three|Four", news(ambush)) == ["Four"]
    assert re.findall("One|Two|Three|Four", news(ambush, 0)) == ["One", "Two", "Three", "Four"]
    assert news(ambush.play("post")) == ""


def test_a_blow_that_was_open_is_finished_without_its_old_dice(ambush):
    ambush.play("next", "attack thug1 successes=3", "note Twang.", "post")
    assert news(ambush) == ""
    assert (
        news(ambush.play("ok")).split("\n\n")[1]
        == "- Ada fells Thug 1 (bow).  \n  ↳ Ada: quality 3"
    )


def test_who_is_awaited_and_for_what(ambush):
    ambush.play("Bo: intend next", "call players test dodge", "Thug: attack ada successes=2/0/1/0")
    assert awaited(ambush) == [
        "- Ada, to answer blows: Thug 1 (2 successes), Thug 3 (1 success); 6 boxes at stake.",
        "- Ada and Bo, for a test of dodge.",
        "- Thug's turn. Then: Ada, Bo.",
        "- Intentions received: Bo.",
    ]


def test_a_hidden_foes_turn_is_the_gms(ambush):
    assert awaited(ambush.play("hide @Thug")) == ["- The GM."]


@pytest.mark.parametrize(
    ("lines", "changed"),
    [
        ("undo 2", True),
        ("amend 6 note Bells.", True),
        ("undo 2; redo 2", False),
        ("undo", False),
        ("amend 7 secret Two spies.", False),
        ("note More.; undo", False),
    ],
)
def test_it_opens_by_saying_that_what_was_posted_has_changed(ambush, lines, changed):
    ambush.play("note Drums.", "secret A spy.", "post", *lines.split("; "))
    assert posted(ambush).startswith("*Something already posted") == changed


def test_a_split_party_is_told_of_each_scene(ambush):
    text = posted(ambush.play("scene Roof", "send bo", "scene Lair", "add Thug x1"))
    assert re.findall("### How things stand(.*)\n\n- (\\w+)", text) == [
        (" · sequence 1", "Ada"),
        (" · Roof", "Bo"),
    ]
    assert "Lair" not in text


@pytest.mark.parametrize("format", ["md", "bbcode"])
@pytest.mark.parametrize("limit", [40, 200, 2000])
def test_parts_are_short_enough_sound_and_lose_nothing(table, format, limit):
    play_steps(table, Random(1), 60)
    table.play("note " + "*[b]" * 60, "note " + "long words " * 40, "map 40x9", "put players A1")
    (whole,) = messages(post(table.timeline, 0), format)
    parts = messages(post(table.timeline, 0), format, limit)
    assert len(parts) > 1
    assert max(map(len, parts)) <= limit
    for part in parts:
        tags = re.findall(r"\[(\w+)\]", part) if format == "bbcode" else []
        assert sorted(tags) == sorted(re.findall(r"\[/(\w+)\]", part))
        assert part.count("```") % 2 == 0
    assert letters("".join(parts)) == letters(whole)


def letters(text):
    return sorted(re.findall(r"[^\W_]", re.sub(r"\[/?\w+\]", "", text)))


def test_no_part_ends_with_a_heading(ambush):
    ambush.play(*["next", "note The rain goes on, and on."] * 12)
    for limit in range(120, 400, 7):
        for part in messages(post(ambush.timeline), "md", limit):
            assert not part.splitlines()[-1].startswith(("#", "**")), limit


def test_a_prisoner_is_not_listed_as_fighting(ambush):
    text = posted(ambush.play("yield thug1"))
    assert "- Thug 1: unhurt · out of the fight\n- Thug 2–4: unhurt\n" in text
