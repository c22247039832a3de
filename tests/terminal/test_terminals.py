import re
import shutil
import signal
import subprocess
import sys

import pytest

from tools.terminal import KEYS, Terminal
from tui.cli.screens import _lacks_unicode
from tui.config import state_folder

LEAVES_ALTERNATE_SCREEN = b"\x1b[?1049l"


def colours(output):
    return {code for codes in re.findall(rb"\x1b\[([\d;]*)m", output) for code in codes.split(b";")}


def play_a_blow(gm):
    gm.wait_for("Sbire 1's turn")
    gm.send("a126\r")
    gm.wait_for("6 due")


def test_sixteen_colours(program, demo):
    with Terminal([program, "play", demo.path], env={"TERM": "xterm"}) as gm:
        play_a_blow(gm)
        assert not colours(gm.output) & {b"38", b"48"}
        assert all(
            c.fg != c.bg
            for row in gm.screen.buffer.values()
            for c in row.values()
            if c.data.strip()
        )


def test_no_colour_still_shows_the_selection(program, demo):
    with Terminal([program, "play", demo.path], env={"NO_COLOR": "1"}) as gm:
        play_a_blow(gm)
        assert colours(gm.output) <= {b"0", b"1", b"7", b"39", b"49"}
        assert gm.screen.buffer[4][4].reverse


def test_the_c_locale_gets_ascii(program, demo):
    with Terminal([program, "play", demo.path], env={"LC_ALL": "C"}) as gm:
        play_a_blow(gm)
        assert gm.output.isascii()


def test_a_latin_1_byte_is_a_letter(program, demo):
    with Terminal([program, "play", demo.path]) as gm:
        gm.wait_for("Initiative")
        gm.send(b":note caf\xe9 noir\r")
        gm.wait_for("Note: café noir")


def test_a_resize(program, demo):
    with Terminal([program, "play", demo.path], size=(60, 20)) as gm:
        play_a_blow(gm)
        gm.resize(200, 60)
        gm.wait_for("Weapons: cudgel")


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_restores_the_terminal(program, demo, number):
    with Terminal([program, "play", demo.path]) as gm:
        play_a_blow(gm)
        gm.process.kill(number)
        gm.finish()
        assert LEAVES_ALTERNATE_SCREEN in gm.output


def test_what_was_shown_survives_kill_9(program, demo):
    with Terminal([program, "play", demo.path]) as gm:
        play_a_blow(gm)
        gm.process.kill(signal.SIGKILL)
        gm.finish()
    demo.session.campaign.refresh()
    assert demo.json["outcome"]["damage"] == 6


def test_a_frozen_connection_blocks_nobody(program, demo):
    with Terminal([program, "play", demo.path]) as frozen:
        frozen.wait_for("Sbire 1's turn")
        frozen.process.kill(signal.SIGSTOP)
        with Terminal([program, "play", demo.path]) as gm:
            play_a_blow(gm)
        frozen.process.kill(signal.SIGCONT)
        frozen.wait_for("6 due")


def test_an_unexpected_error_restores_the_terminal_and_prints_no_details(demo):
    code = "import tui.screens.table as t; t.Table.show = lambda self, view: 1 / 0\n"
    code += "from tui.cli.main import main; raise SystemExit(main())"
    with Terminal([sys.executable, "-c", code, "play", demo.path]) as gm:
        gm.wait_for("Initiative")
        gm.send("n")
        assert gm.finish() == 1
        after = gm.output.rpartition(LEAVES_ALTERNATE_SCREEN)[2].decode()
    assert "The campaign is safe" in after
    assert "crash.log" in after
    assert "ZeroDivisionError" not in after


def test_a_size_of_no_pixels_then_a_mouse_move_ends_nothing(program, demo):
    with Terminal([program, "play", demo.path]) as gm:
        gm.wait_for("Sbire 1's turn")
        gm.send("\x1b[?2048;2$y\x1b[48;24;80;0;0t\x1b[<35;10;5M")
        play_a_blow(gm)
        assert b"\x1b[?2048h" not in gm.output


def test_a_failure_while_reading_keys_is_reported(demo):
    code = "import tui.terminal_input as t; t._CellParser.parse_mouse_code = lambda *_: 1 / 0\n"
    code += "from tui.cli.main import main; raise SystemExit(main())"
    with Terminal([sys.executable, "-c", code, "play", demo.path]) as gm:
        gm.wait_for("Initiative")
        gm.send("\x1b[<35;10;5M")
        assert gm.finish() == 1
        assert b"The campaign is safe" in gm.output.rpartition(LEAVES_ALTERNATE_SCREEN)[2]
    assert "ZeroDivisionError" in (state_folder() / "crash.log").read_text(encoding="utf-8")


def test_a_long_campaign_shows_progress_while_it_loads(program, table):
    table.play(*["note " + "long " * 1_900] * 60)
    with Terminal([program, "play", table.path]) as gm:
        gm.wait_for("Initiative")
        assert b"Loading" in gm.output


@pytest.mark.skipif(not shutil.which("tmux"), reason="tmux is not installed")
def test_inside_tmux(program, demo, tmp_path_factory):
    tmux = ["tmux", "-u", "-f", "/dev/null", "-S", tmp_path_factory.mktemp("t") / "s"]
    try:
        with Terminal([*tmux, "new", program, "play", demo.path], size=(80, 25)) as gm:
            play_a_blow(gm)
            gm.send("\x1a")  # ctrl+z undoes, and suspends nothing.
            gm.wait_for("Undone")
            gm.send(KEYS["quit"])
            assert gm.finish() == 0
    finally:
        subprocess.run([*tmux, "kill-server"], capture_output=True)


@pytest.mark.parametrize(
    ("locale", "lacks"),
    [
        ({"LC_CTYPE": "C.UTF-8", "LANG": "C"}, False),
        ({"LC_CTYPE": "C", "LANG": "C.UTF-8"}, True),
        ({"LC_CTYPE": "C", "LC_ALL": "C.UTF-8"}, False),
    ],
)
def test_lc_all_decides_on_ascii_then_lc_ctype_then_lang(locale, lacks, monkeypatch):
    for name, value in locale.items():
        monkeypatch.setenv(name, value)
    assert _lacks_unicode() == lacks


def test_opening_a_form_sends_only_the_form(program, demo):
    with Terminal([program, "play", demo.path], env={"COLORTERM": "truecolor"}) as gm:
        gm.wait_for("Help")
        gm.settle()
        before = len(gm.output)
        gm.send("a")
        gm.wait_for("Confirm")
        gm.settle()
        assert b"Initiative" not in gm.output[before:]
        assert len(gm.output) - before <= 5_000


def test_shift_held_after_azerty_digits_under_the_kitty_protocol(program, demo):
    one, two, six, four = (f"\x1b[{ord(a)};2;{ord(b)}u" for a, b in ("&1", "é2", "-6", "'4"))
    shift, backspace, enter = "\x1b[57441;2u", "\x1b[127;2u", "\x1b[13;2u"
    with Terminal([program, "play", demo.path]) as gm:
        gm.wait_for("Sbire 1's turn")
        gm.send("a" + shift + one + two + four + backspace + six + enter)
        gm.wait_for("6 due")


@pytest.mark.parametrize("word", ["quit", "Quitter"])
def test_quit_can_be_typed(program, demo, word):
    with Terminal([program, "play", demo.path]) as gm:
        gm.wait_for("Initiative")
        gm.send(f":{word}\r")
        assert gm.finish() == 0
