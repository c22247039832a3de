import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.systems import posix_only
from tui.config import config_path, read_config, state_folder


def test_show_in_plain_words(aubaine, demo):
    demo.play("attack bastien dice=156")
    lines = aubaine("show", demo.path).out.splitlines()
    assert lines[:2] == ["Step 19", "Ambush at the toll bridge · sequence 1 · Sbire 1's turn"]
    assert "> Sbire 1: hargne 3; action reserve 1; reaction reserve 0; wounds 0/8" in lines
    assert lines[-1] == "  Bastien will lose 3 boxes: 6/16, light, −1D."
    public = aubaine("show", demo.path, "--players").out
    assert "> Sbire 1: unhurt" in public
    assert "Guetteur" not in public
    assert "Step" not in public


def test_show_at_a_step_is_the_state_of_a_fork_there(aubaine, demo, tmp_path):
    assert aubaine("fork", demo.path, tmp_path / "new.toml", "--at", 14).status == 0
    then = aubaine("show", demo.path, "--json", "--at", 14).lines
    assert then == aubaine("show", tmp_path / "new.toml", "--json").lines
    assert then[0]["outcome"]["damage"] == 3


@pytest.mark.parametrize("step", [-1, 19])
def test_a_step_that_is_not_there(aubaine, demo, step):
    done = aubaine("show", demo.path, "--at", step)
    assert (done.status, done.err) == (1, f"There is no step {step}. The last one is 18.\n")


def test_odds_as_json(aubaine):
    assert aubaine("odds", "test", 2, 3, "--json").lines == [{"0": "2/9", "1": "19/36", "2": "1/4"}]
    assert aubaine("odds", "question", -1, "--json").lines[0]["1"] == "11/36"
    assert aubaine("odds", "test", 101, 3).status == 1


def test_a_forecast_writes_nothing(aubaine, demo):
    before = demo.path.read_bytes()
    (result,) = aubaine("forecast", demo.path, "--fights", 5, "--seed", 1, "--json").lines
    assert result["wins"].keys() == {"crew", "gang"}
    assert demo.path.read_bytes() == before


@pytest.mark.parametrize(
    "arguments", [["dance"], ["show"], ["odds", "test", 3, 6], ["odds", "question", 3], ["--lang"]]
)
def test_wrong_usage(aubaine, arguments):
    done = aubaine(*arguments)
    assert done.status == 2
    assert done.err.startswith("usage: aubaine")


@pytest.mark.parametrize(
    "arguments", [[], ["demo"], ["play", "x"], ["watch", "x"], ["replay", "x"]]
)
def test_with_no_terminal_a_screen_points_to_run(aubaine, arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = aubaine(*arguments)
    assert done.status == 1
    assert "aubaine run FILE" in done.err
    assert not list(tmp_path.iterdir())


def test_version_and_help(aubaine):
    assert aubaine("--version").out == f"aubaine {version('aubaine')}\n"
    assert "aubaine fork a.toml" in aubaine("fork", "--help").out
    assert "exemples :" in aubaine("fork", "--help", "--lang", "fr").out


@posix_only
def test_completion(aubaine):
    script = aubaine("--completion", "bash").out
    probe = 'COMP_WORDS=(aubaine run --k); COMP_CWORD=2; _shtab_aubaine; echo "${COMPREPLY[@]}"'
    done = subprocess.run(["bash", "-c", f"{script}\n{probe}"], capture_output=True, text=True)
    assert done.stdout.strip() == "--keep-going"


@pytest.mark.parametrize("call", ["run {}", "show {}", "odds test 3 3", "--help"])
def test_what_has_no_screen_never_imports_textual(demo, call):
    code = "from tui.cli.main import main; main()"
    command = [sys.executable, "-X", "importtime", "-c", code, *call.format(demo.path).split()]
    done = subprocess.run(command, input="next", capture_output=True, text=True, check=True)
    assert done.stdout
    assert "tui.config" in done.stderr
    assert "textual" not in done.stderr


def test_the_table_loads_what_plays_only_after_its_first_frame():
    script = "import sys, tui.cli.screens; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "tui.screens.table" in loaded
    later = {"engine.judge", "engine.sheets", "engine.language.parser", "engine.players.public"}
    assert not later & set(loaded)


def test_an_unexpected_error_says_where_the_details_are(aubaine, demo, monkeypatch):
    monkeypatch.setattr("tui.cli.show.standing_lines", None)
    done = aubaine("show", demo.path)
    assert done.status == 1
    assert "The campaign is safe" in done.err
    assert str(state_folder() / "crash.log") in done.err
    assert "TypeError" in (state_folder() / "crash.log").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('langauge = "fr"', "Did you mean “language”?"),
        ("keys = { next = 3 }", "The value of “keys”"),
        ("theme = ", "It cannot be read"),
    ],
)
def test_a_faulty_setting_is_named_and_left_at_its_default(text, problem):
    config_path().parent.mkdir(parents=True)
    config_path().write_text(text, "utf-8")
    config = read_config()
    assert problem in str(*config.problems)
    assert config._replace(problems=()) == type(config)()


def test_the_config_sets_the_language(aubaine, demo):
    config_path().parent.mkdir(parents=True)
    config_path().write_text('language = "fr"')
    assert aubaine("show", demo.path).out.startswith("Étape 18")
