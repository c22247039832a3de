import html
import os
import re
import subprocess
import sys

import pytest
from markdown_it import MarkdownIt

from engine.importers.shipped import shipped
from tests.table import Table

CHRONICLE = shipped("chronicle")
TRICKY = ("*[b]x[/b]*", "<i>a|b</i>", "1. `c` &amp;", "# ![d](e)", "- ~~f~~_g_ www.h.example")


def rendered(markdown):
    return MarkdownIt("gfm-like").render(markdown)


def test_the_journal_goes_by_session_and_fight_with_notes_and_recaps(aubaine):
    text = aubaine("export", CHRONICLE, "--secrets").out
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
    page = rendered(aubaine("export", tricky.path, "--secrets").out)
    ours = {"h1", "h2", "h3", "h4", "p", "ul", "li", "table", "thead", "tbody", "tr", "th", "td"}
    assert set(re.findall(r"<(\w+)", page)) <= {*ours, "br", "strong"}
    for name in TRICKY:
        assert f"<td>{html.escape(name, quote=False)}</td>" in page
        assert f"<li>{html.escape(name, quote=False)} joins.</li>" in page


def test_names_and_notes_stay_text_in_bbcode(aubaine, tricky):
    text = aubaine("export", tricky.path, "--format", "bbcode", "--secrets").out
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
    for flags, square in (((), "C3"), (("--secrets", "--at", last - 1), "A1")):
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
        ("--secrets --players", 2, "not allowed with"),
        ("--post --secrets", 2, "--secrets does not go with --post."),
        ("--format roster --session 0", 2, "--session goes with --format md|bbcode|html."),
        ("--format map --session 0", 2, "--session goes with"),
        ("--post --since 999", 1, "999"),
        ("--format svg --at -1", 1, "-1"),
        ("--format adventure --scene Nowhere", 1, "Nowhere"),
    ],
)
def test_flags_that_make_no_sense_are_named(aubaine, demo, flags, status, fault):
    done = aubaine("export", demo.path, *flags.split())
    assert (done.status, done.out) == (status, "")
    assert fault in done.err


@pytest.mark.parametrize(
    "flags", ["", "--story", "--format bbcode", "--format html", "--format svg", "--story --maps"]
)
def test_secrets_are_given_only_when_asked_for_and_then_said_to_be(aubaine, table, flags):
    table.play("new Ada PC=yes", "new Duke alias=Mask", "map 5x5", "add Ada at=A1")
    table.play("add Duke at=C3", "fight", "secret Spy.")
    default, players, gm = (
        aubaine("export", table.path, *flags.split(), *readers).out
        for readers in ([], ["--players"], ["--secrets"])
    )
    assert default == players
    assert [word for word in ("Mask", "Duke", "Spy.", "holds secrets") if word in default] == [
        "Mask"
    ]
    assert "Duke" in gm
    assert gm.index("it holds secrets") < gm.index("Duke")


@pytest.mark.parametrize(
    ("note", "link"),
    [
        ("See https://a.example/b_c?d=1&e=*f#g.", "https://a.example/b_c?d=1&e=*f#g"),
        ("(at http://a.example/~b_(c)), _or_ not", "http://a.example/~b_(c)"),
    ],
)
def test_a_link_in_a_note_still_leads_there(aubaine, table, note, link):
    table.play("new Ada PC=yes", "add Ada", f"note {note}")
    for flags in ([], ["--story"], ["--post"]):
        page = rendered(aubaine("export", table.path, *flags).out)
        assert list(map(html.unescape, re.findall(r'href="(.*?)"', page))) == [link]
        assert note in html.unescape(re.sub("<.*?>", "", page))
    assert link in aubaine("export", table.path, "--format", "bbcode").out


def run_apart(*arguments, before="", **streams):
    code = f"import sys; from tui.cli.main import main; {before}sys.exit(main())"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    unbuffered = {**os.environ, "PYTHONUNBUFFERED": "1"}
    return subprocess.run(command, env=unbuffered, check=False, **streams)


@pytest.mark.parametrize("program", ["export", "show"])
def test_output_is_never_appended_to_the_campaign(demo, program):
    before = demo.path.read_bytes()
    with demo.path.open("ab") as end:
        done = run_apart(program, demo.path, stdout=end, stderr=subprocess.PIPE)
        assert run_apart(program, demo.path, stdout=end, stderr=end).returncode == 1
    assert (done.returncode, b"another file" in done.stderr) == (1, True)
    assert demo.path.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on a file's size")
@pytest.mark.parametrize("call", ["export --format roster", "show"])
def test_output_that_is_cut_short_is_a_failure(demo, tmp_path, call):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)); "
    with (tmp_path / "cut").open("wb") as cut:
        done = run_apart(*call.split(), demo.path, before=limit, stdout=cut, stderr=subprocess.PIPE)
    assert (done.returncode, b"could not be written" in done.stderr) == (1, True)


def test_sheets_are_printed_for_the_party_or_for_those_named(aubaine, demo):
    def printed(*flags):
        done = aubaine("export", demo.path, "--format", "sheet", *flags)
        return done.status, [name for name in ("Bastien", "Firmin", "Renaude") if name in done.out]

    assert printed() == (0, ["Bastien", "Firmin"])
    assert printed("--who", "firmin") == (0, ["Firmin"])
    assert printed("--who", "renaude") == (1, [])
    assert printed("--who", "renaude", "--secrets") == (0, ["Renaude"])


def test_a_terminal_sees_a_page_being_written(aubaine, demo, monkeypatch):
    assert aubaine("export", demo.path, "--format", "html").err == ""
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert "Writing the page" in aubaine("export", demo.path, "--format", "html").err
