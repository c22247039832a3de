"""A GM and a player through a real OpenSSH server on 127.0.0.1, with throwaway keys."""

import getpass
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tools.terminal import Terminal

SSHD = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")

pytestmark = [
    pytest.mark.skipif(not SSHD, reason="openssh-server is not installed"),
    pytest.mark.skipif(not Path("/proc/self").exists(), reason="processes are looked up in /proc"),
]


def eventually(holds):
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def processes_on(path):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if os.fsencode(path) in (process / "cmdline").read_bytes():
                found.append(process.name)
    return found


@pytest.fixture
def ssh(tmp_path, program, demo):
    """Gives the command that connects with the GM's key, or with the player's."""
    for name in ("host", "gm", "player"):
        subprocess.run(
            ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / name], check=True
        )
    home = f"env XDG_STATE_HOME={tmp_path} XDG_CONFIG_HOME={tmp_path} LC_ALL=C.UTF-8"
    commands = {"gm": f"play {demo.path}", "player": f"watch {demo.path} --as Bastien"}
    (tmp_path / "keys").write_text(
        "".join(
            f'restrict,pty,command="{home} {program} {command}" '
            + (tmp_path / f"{name}.pub").read_text()
            for name, command in commands.items()
        )
    )
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = {
        "ListenAddress": f"127.0.0.1:{port}",
        "HostKey": tmp_path / "host",
        "AuthorizedKeysFile": tmp_path / "keys",
        "PidFile": "none",
        "StrictModes": "no",
        "PasswordAuthentication": "no",
        "KbdInteractiveAuthentication": "no",
    }
    (tmp_path / "sshd_config").write_text("".join(f"{k} {v}\n" for k, v in settings.items()))
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)  # As root, sshd will not start without it.
    log = tmp_path / "sshd.log"
    with subprocess.Popen([SSHD, "-D", "-f", tmp_path / "sshd_config", "-E", log]) as server:
        try:
            eventually(lambda: log.exists() and "listening" in log.read_text())
            options = [
                "IdentitiesOnly=yes",
                "IdentityAgent=none",
                "StrictHostKeyChecking=no",
                "UserKnownHostsFile=/dev/null",
            ]
            yield lambda name: [
                *("ssh", "-F", "/dev/null", "-t", "-p", str(port), "-i", tmp_path / name),
                *(f"-o{option}" for option in options),
                f"{getpass.getuser()}@127.0.0.1",
            ]
        finally:
            server.terminate()


def test_the_gm_plays_a_player_rolls_the_link_is_cut_and_play_resumes(ssh, demo):
    with Terminal(ssh("gm")) as gm, Terminal([*ssh("player"), "cat", demo.path]) as player:
        gm.wait_for("Sbire 1's turn")
        player.wait_for("Bastien's seat")
        gm.send("a126\r")
        gm.wait_for("6 due")  # An ssh client whose output is not read stops passing keys on.
        player.wait_for("You are about to be hurt")
        player.send("r156\r")
        player.wait_for("3 due")
        gm.wait_for("3 due")
        gm.send("n")
        gm.wait_for("Capucine's turn")
        player.wait_for("Capucine's turn")
        assert b"Guetteur" not in player.output
        for client in (gm, player):
            client.process.kill(signal.SIGKILL)
    eventually(lambda: not processes_on(demo.path))
    with Terminal(ssh("gm")) as gm:
        gm.wait_for("Capucine's turn")
        gm.wait_for("Bastien loses 3 boxes")
    eventually(lambda: not processes_on(demo.path))
