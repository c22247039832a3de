"""The manual's tables, examples and links are true."""

import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from engine.importers.shipped import shipped
from engine.language.parser import is_blank
from engine.storage.campaign import Campaign
from tests.pilot import at_table
from tests.table import ROOT
from tools.reference import brought_up_to_date
from tui.cli.arguments import build_parser
from tui.config import config_path, read_config

AUBAINE = Path(sys.executable).with_name("aubaine")
PAGES = {
    path.name: path
    for path in (ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md")))
}
TRANSLATIONS = {
    "prepare.md": "preparer.md",
    "play.md": "jouer.md",
    "mend.md": "corriger.md",
    "share.md": "partager.md",
}


def text(name):
    return PAGES[name].read_text("utf-8")


def blocks(name, language):
    found = re.findall(rf"```{language}\n(.*?) *```", text(name), re.DOTALL)
    return [textwrap.dedent(block) for block in found]


def verbs_played(name, folder):
    """Plays a page's commands in its language. Each makes one entry, but `go` may make several."""
    lines = [line for line in "".join(blocks(name, "aubaine")).splitlines() if not is_blank(line)]
    campaign = folder / f"{name}.toml"
    language = "fr" if PAGES[name].parent.name == "fr" else "en"
    subprocess.run(
        [AUBAINE, "run", campaign, "--seed", "1", "--lang", language],
        input="\n".join(lines).encode(),
        cwd=ROOT,
        check=True,
    )
    timeline = Campaign.open(campaign).timeline
    goes = {"go", "jouer"} & set(lines)
    assert timeline.serial >= len(lines) if goes else timeline.serial == len(lines)
    return [step.command.verb for step in timeline.steps]


@pytest.mark.parametrize("name", ["commands.md", "commandes.md", "settings.md"])
def test_generated_tables_are_up_to_date(name):
    assert text(name) == brought_up_to_date(PAGES[name]), "Run `make reference`."


@pytest.mark.parametrize("name", [name for name in PAGES if blocks(name, "aubaine")])
def test_example_commands_play(name, tmp_path):
    assert verbs_played(name, tmp_path)


@pytest.mark.parametrize(("english", "french"), TRANSLATIONS.items())
def test_a_french_example_plays_the_same_steps(english, french, tmp_path):
    assert verbs_played(french, tmp_path) == verbs_played(english, tmp_path)


@pytest.mark.parametrize("name", ["tactics.md", "scripting.md"])
def test_example_calls_print_what_is_shown(name, tmp_path):
    """`brawl.toml` is the demo."""
    shutil.copyfile(shipped("demo"), tmp_path / "brawl.toml")
    env = {**os.environ, "PATH": f"{AUBAINE.parent}:{os.environ['PATH']}"}
    for example in "".join(blocks(name, "console")).split("$ ")[1:]:
        call, _, shown = example.partition("\n")
        done = subprocess.run(
            call, shell=True, cwd=tmp_path, env=env, capture_output=True, text=True
        )
        assert done.stdout == shown if shown else done.stdout and not done.returncode


def test_every_program_and_flag_is_listed():
    (programs,) = build_parser()._subparsers._group_actions
    for name, parser in programs.choices.items():
        row = re.search(rf"^\| `aubaine {name}.*", text("scripting.md"), re.MULTILINE)[0]
        flags = set(re.findall(r"--[\w-]+", parser.format_usage())) - {"--lang", "--ascii"}
        assert flags <= set(re.findall(r"--[\w-]+", row))


async def test_the_example_settings_work(demo):
    config_path().parent.mkdir(parents=True)
    config_path().write_text(*blocks("settings.md", "toml"))
    async with at_table(demo, **read_config()._asdict()) as gm:
        assert not gm.app.first_screen.message
        assert gm.app.theme == "gruvbox"
        await gm.press("f6")
    assert demo.json["fight"]["active"] == "Capucine"


@pytest.fixture
def changed_source(tmp_path):
    """A copy of the source with the changes that architecture.md shows. It runs Python there."""
    for package in ("engine", "presentation", "tui"):
        shutil.copytree(ROOT / package, tmp_path / package)
    command, judge, verb, option, attribute, row = blocks("architecture.md", "python")
    for name, after, code in (
        ("model/commands/actions.py", "", command),
        ("judge/actions.py", "", judge),
        ("language/verbs/rolls.py", "VERBS = (", verb),
        ("options/turns.py", "", option),
        ("model/sheet.py", '    notes: str = ""\n', f"    {attribute}"),
        ("sheets/fields.py", "_ROWS = (", row),
    ):
        path = tmp_path / "engine" / name
        source = path.read_text("utf-8")
        path.write_text(source.replace(after, after + code) if after else source + code, "utf-8")
    return lambda code, *arguments, typed="": subprocess.check_output(
        [sys.executable, "-c", code, *arguments], cwd=tmp_path, input=typed, encoding="utf-8"
    )


MAIN = "from tui.cli.main import main; main()"


def test_the_walk_through_adds_a_working_verb(demo, changed_source):
    printed = changed_source(MAIN, "run", demo.path, "--json", typed="Bastien: recover force")
    assert json.loads(printed)["characters"]["Bastien"]["reaction_reserve"] == 0


def test_the_walk_through_adds_an_option(demo, changed_source):
    demo.play("set Sbire1 reaction_reserve=1")
    code = """
import sys, pathlib
from engine.options import options
from engine.session.gm import GmSession
from engine.storage.campaign import Campaign
gm = GmSession(Campaign.open(pathlib.Path(sys.argv[1])))
print(options(gm, gm.timeline.state.active))
"""
    assert "Recover(who=" in changed_source(code, demo.path)


def test_the_walk_through_adds_a_field_that_players_do_not_get(demo, changed_source):
    assert "Duke" in changed_source(MAIN, "run", demo.path, typed="set Bastien protecteur=Duke")
    assert 'patron = "Duke"' in changed_source(MAIN, "export", demo.path, "--format", "roster")
    printed = ("export", demo.path, "--format", "roster", "--players")
    assert "Duke" not in changed_source(MAIN, *printed)


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text(name)):
        path = PAGES[name].parent / (target or name)
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings}
