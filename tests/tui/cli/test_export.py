import html
import re

import pytest
from markdown_it import MarkdownIt

from engine.importers.shipped import shipped
from tests.table import Table

CHRONICLE = shipped("chronicle")
TRICKY = ("*[b]x[/b]*", "<i>a|b</i>", "1. `c` &amp;", "# ![d](e)", "- ~~f~~_g_ http://h.example")


def rendered(markdown):
    return MarkdownIt("gfm-like").render(markdown)


def test_the_journal_goes_by_session_and_fight_with_notes_and_recaps(aubaine):
    text = aubaine("export", CHRONICLE, "--format", "md").out
    assert re.findall(r"^###? (.*)", text, re.MULTILINE) == [
        "Session 1: The toll bridge",
        "Fight: Ambush at the toll bridge",
        "Session 2: The flooded cellar",
        "Fight: Something in the water",
        "Session 3: Terms",
        "Fight: The last toll",
    ]
    assert "2026-10-16" in text
    assert "Secret: Renaude has let" in text
    assert rendered(text).count("<table>") == 3


@pytest.mark.parametrize("format", ["md", "bbcode"])
def test_one_session_for_the_players(aubaine, format):
    text = aubaine("export", CHRONICLE, "--format", format, "--session", 2, "--players").out
    assert "her mother's ring" in text
    assert "Bastien's luck" in text
    assert not [word for word in ("chain", "jaws", "dealt", "toll", "Terms") if word in text]


def test_a_session_that_is_not_there(aubaine):
    done = aubaine("export", CHRONICLE, "--format", "md", "--session", 4)
    assert (done.status, done.out) == (1, "")


@pytest.fixture
def tricky(table):
    for name in TRICKY:
        table.play(f'new "{name}" player=yes', f'add "{name}"', f"note {name}")
    return table.play(f'session "{TRICKY[0]}"', f'fight "{TRICKY[3]}"', "next", "next", "end")


def test_names_and_notes_stay_text_in_markdown(aubaine, tricky):
    page = rendered(aubaine("export", tricky.path, "--format", "md").out)
    ours = {"h1", "h2", "h3", "h4", "p", "ul", "li", "table", "thead", "tbody", "tr", "th", "td"}
    assert set(re.findall(r"<(\w+)", page)) <= {*ours, "br"}
    for name in TRICKY:
        assert f"<td>{html.escape(name, quote=False)}</td>" in page
        assert f"<li>{html.escape(name, quote=False)} joins.</li>" in page


def test_names_and_notes_stay_text_in_bbcode(aubaine, tricky):
    text = aubaine("export", tricky.path, "--format", "bbcode").out
    assert "[*]Note: *［b］x［/b］*" in text
    assert "[b]x" not in text
    assert set(re.findall(r"\[/?(.*?)\]", text)) == {"b", "u", "i", "list", "*"}


def test_a_party_is_carried_into_another_campaign(aubaine, demo, tmp_path):
    demo.play("aubaine firmin +3")
    party = aubaine("export", demo.path, "--format", "roster", "--players").out
    (tmp_path / "party.toml").write_text(party, "utf-8")
    sequel = Table(tmp_path / "sequel.toml").play("import party.toml")
    assert list(sequel.json["characters"]) == ["Aliénor", "Bastien", "Capucine", "Désiré", "Firmin"]
    assert sequel["Firmin"]["aubaines"] == 5


def test_the_story_of_one_session_for_the_players(aubaine):
    text = aubaine("export", CHRONICLE, "--story", "--session", 2, "--players").out
    assert re.findall(r"^## (.*)", text, re.MULTILINE) == ["Session 2: The flooded cellar"]
    assert "Aliénor earns an aubaine. *She signs over her mother's ring.*" in text
    assert "Secret" not in text
    assert aubaine("export", CHRONICLE, "--format", "roster", "--story").status == 2


def test_the_map_comes_back_as_a_file_without_its_secrets_for_players(aubaine, table):
    assert aubaine("export", table.path, "--format", "map").err == "This scene has no map.\n"
    table.play("map 3x2", "paint B1 secret")
    assert aubaine("export", table.path, "--format", "map").out == ".S.\n...\n"
    assert aubaine("export", table.path, "--format", "map", "--players").out == ".#.\n...\n"


def test_a_post_is_the_players_and_records_nothing(aubaine, demo):
    demo.play("note Old.", "post", "secret Spy.", "note New.")
    before = demo.path.read_bytes()
    text = aubaine("export", demo.path, "--post").out
    assert [word for word in ("Old.", "New.", "Spy.", "Guetteur") if word in text] == ["New."]
    assert "Old." in aubaine("export", demo.path, "--post", "--since", 0).out
    assert demo.path.read_bytes() == before


def test_a_post_in_parts(aubaine, demo):
    flags = ("export", demo.path, "--post", "--format", "bbcode", "--limit", 300)
    ((parts,),) = (answer.values() for answer in aubaine(*flags, "--json").lines)
    assert len(parts) > 1
    assert max(map(len, parts)) <= 300
    assert re.split(r"\n\n-+ \d+/\d+ -+\n\n", aubaine(*flags).out.strip()) == parts


def test_a_picture_of_a_past_step(aubaine, demo):
    demo.play("map 9x9", "put bastien A1", "put bastien C3")
    last = len(demo.timeline.steps)
    for flags, square in (((), "C3"), (("--at", last - 1), "A1"), (("--players",), "C3")):
        assert f"Bastien · {square}" in aubaine("export", demo.path, "--format", "svg", *flags).out
    assert (
        aubaine("export", demo.path, "--format", "png", "--at", 1).err == "This scene has no map.\n"
    )


def test_a_png_is_refused_to_a_terminal(aubaine, demo, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    done = aubaine("export", demo.play("map 9x9").path, "--format", "png")
    assert (done.status, done.out, "terminal" in done.err) == (2, "", True)


def test_an_adventure_is_carried_into_another_campaign(aubaine, table, tmp_path):
    table.play(f"import {shipped('heron')}")
    text = aubaine("export", table.path, "--format", "adventure", "--scene", "Quay").out
    (tmp_path / "quay.toml").write_text(text, "utf-8")
    assert list(Table(tmp_path / "next.toml").play("import quay.toml").state.scenes) == ["", "Quay"]


@pytest.mark.parametrize(
    ("flags", "status", "fault"),
    [
        ("--since 1", 2, "--since goes with --post."),
        ("--json", 2, "--json goes with --post."),
        ("--post --format html", 2, "--post goes with --format md|bbcode."),
        ("--post --session 0", 2, "--session does not go with --post."),
        ("--post --limit 5", 2, "40 or more"),
        ("--at 0", 2, "--at goes with --format svg|png."),
        ("--format adventure --players", 2, "--players goes with"),
        ("--post --since 999", 1, "999"),
        ("--format svg --at -1", 1, "-1"),
        ("--format adventure --scene Nowhere", 1, "Nowhere"),
    ],
)
def test_flags_that_make_no_sense_are_named(aubaine, demo, flags, status, fault):
    done = aubaine("export", demo.path, *flags.split())
    assert (done.status, done.out) == (status, "")
    assert fault in done.err
