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
