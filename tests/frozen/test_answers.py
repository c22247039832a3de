"""What each release answered on its own campaigns. A line changes only where a fault was mended."""

import json
from pathlib import Path

import pytest

from tests.frozen.comparison import as_then
from tui.cli.main import main

ANSWERS = Path(__file__).with_name("answers")
CAMPAIGNS = sorted(f"{path.parent.name}/{path.stem}" for path in ANSWERS.glob("*/*.toml"))
AUDIENCES = {"gm": [], "players": ["--players"]}
every_answer = pytest.mark.parametrize(
    ("name", "audience"), [(name, audience) for name in CAMPAIGNS for audience in AUDIENCES]
)


def answer(capsys, program, name, audience, *flags):
    language = "fr" if name.endswith(".fr") else "en"
    campaign = str(ANSWERS / f"{name}.toml")
    assert main([program, campaign, "--lang", language, *AUDIENCES[audience], *flags]) == 0
    return capsys.readouterr().out


@every_answer
def test_the_journal_reads_as_it_did(capsys, name, audience):
    then = (ANSWERS / f"{name}.{audience}.txt").read_text("utf-8")
    secrets = ["--secrets"] if audience == "gm" else []
    assert answer(capsys, "export", name, audience, *secrets) == then


@every_answer
def test_the_json_keeps_its_keys_and_values(capsys, name, audience):
    for line in (ANSWERS / f"{name}.{audience}.jsonl").read_text("utf-8").splitlines():
        step, then = json.loads(line)
        now = json.loads(answer(capsys, "show", name, audience, "--json", "--at", str(step)))
        assert as_then(now, then) == then
        assert list(now["characters"]) == list(then["characters"])
