"""The real program, as a GM meets it, in a folder of its own."""

import json
import subprocess

import pytest

from tools.terminal import KEYS, Terminal


def state(program, path):
    return json.loads(subprocess.check_output([program, "show", path, "--json"]))


def test_a_whole_fight_hung_up_in_the_middle_and_resumed(program, tmp_path):
    path = tmp_path / "fight.toml"
    with Terminal([program, "play", path], cwd=tmp_path) as gm:
        gm.wait_for("Which game?")  # Left unanswered, it takes none of the keys that follow.
        gm.send("mvet\r\rmbruiser\r2\rf\r")
        gm.wait_for("Veteran's turn")
        gm.send("a11111\rr666\rn")
        gm.wait_for("loses 8 boxes")
        gm.wait_for("sequence 1 · Bruiser")
        turn = gm.text.splitlines()[0]
        gm.process.ptyproc.fileobj.close()
        gm.process.ptyproc.closed = True
        gm.process.wait()
    with Terminal([program, "play", path], cwd=tmp_path) as gm:
        gm.wait_for(turn)
        gm.send("a126\rr1666\r\rna1111\r\r")
        gm.wait_for("No foe is left in the fight")
        gm.send("F")
        gm.wait_for("Veteran's luck")
        gm.send(KEYS["quit"])
        assert gm.finish() == 0
    ended = state(program, path)
    assert ended["fight"] is None
    assert ended["characters"]["Veteran"]["wounds"] == 2


@pytest.mark.parametrize(
    ("language", "wanted"),
    [
        ("en", ("Wounds", "Gargoyle", "step 1 of")),
        ("fr", ("Blessures", "Gargouille", "étape 1 sur")),
    ],
)
def test_the_demo_its_replay_and_the_bestiary_are_shipped(program, tmp_path, language, wanted):
    with Terminal([program, "--lang", language], cwd=tmp_path) as gm:
        gm.wait_for("A U B A I N E")
        gm.send("demo\r")
        for keys, text in zip(("", "mgarg", "\x03Rdemo\r"), wanted, strict=True):
            gm.send(keys)
            gm.wait_for(text)
        gm.send(KEYS["quit"])
        assert gm.finish() == 0
    assert not list(tmp_path.iterdir())
