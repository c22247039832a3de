"""Campaigns of any length, made by playing them."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from random import Random
from unittest.mock import patch

from engine.importers.shipped import shipped
from engine.session.gm import GmSession
from engine.storage.campaign import Campaign
from tools.autoplay import fight_on
from tools.bench.rows import Command

PARTY = ("Aliénor", "Bastien", "Capucine", "Désiré", "Firmin")
FOES = (("Sbire x3", "Guetteur x1 hidden"), ("Renaude x1", "Sbire x2"), ("Tarasque x1", "Sbire x2"))

_RELEASES = {
    "0.1.0": "6395a8c10b0b06cef57d8d65f9b9feb99c8c30ca",
    "0.3.0": "a5f65ac384278d8e57485d0fa33277f128818e0c",
}
_MAIN = "from tui.cli.main import main; sys.exit(main())"
_CROWD = (
    "scene Quay",
    f"send {' '.join(PARTY)}",
    *(f"put {who} D{row}" for row, who in enumerate(PARTY, 3)),
    "add Sbire x5 group=Left at=H2",
    "add Sbire x5 group=Right at=H9",
    "add Sbire x10 at=L5",
    "add Guetteur x5 at=P5",
    f"heal {' '.join(PARTY)} 99",
    "fight",
)


class Campaigns:
    """Makes each campaign once, in `folder` or in BENCH_CACHE, and hands out fresh copies."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._cache = Path(os.environ.get("BENCH_CACHE", folder))

    def of(self, steps: int) -> Path:
        model = self._cache / f"{steps}-steps.toml"
        if not model.exists():
            generate(model, steps)
        return shutil.copyfile(model, self.folder / f"copy-{steps}.toml")

    def played(self, name: str, lines: Iterable[str], start: Path | None = None) -> Path:
        path = self.folder / f"{name}.toml"
        if start:
            shutil.copyfile(start, path)
        session = GmSession(Campaign.open(path, create=True), seed=1)
        for line in lines:
            session.play(line)
        return path

    def released(self, code: str = _MAIN, release: str = "0.1.0") -> Command:
        """Runs that release, as git has it."""
        tree = self._cache / release
        if not tree.exists():
            archive = self._cache / f"{release}.tar"
            subprocess.run(["git", "archive", "--output", archive, _RELEASES[release]], check=True)
            shutil.unpack_archive(archive, tree)
            subprocess.run([sys.executable, "-m", "compileall", "-q", tree], check=True)
        return [sys.executable, "-c", f"import sys; sys.path[0] = {str(tree)!r}; {code}"]

    def of_format_1(self, steps: int) -> Path:
        """Played by 0.1.0, so that both releases can read it."""
        path = self._cache / f"{steps}-steps-format-1.toml"
        if not path.exists():
            code = f"from tools.bench.campaigns import *; generate(Path(sys.argv[1]), {steps})"
            subprocess.run([*self.released(code), path], check=True)
        return path


def generate(path: Path, steps: int) -> None:
    """Questions and fights in two scenes, then a fight of 30 that has just begun on a map."""
    session, random = GmSession(Campaign.open(path, create=True), seed=1), Random(1)
    with patch("os.fsync"):  # Nothing here is worth waiting on a disk for.
        for line in (f"import {shipped('roster')}", "scene Quay", "map 18x12", "fog on"):
            session.play(line)
        last = steps - len(_CROWD)
        while len(session.timeline.steps) < last - 40:
            on_map = random.random() < 0.3
            for line in _opening(random, on_map=on_map):
                session.play(line)
            for _ in fight_on(session, random):
                if len(session.timeline.steps) >= last - 20:
                    break
            session.play("end")
        while len(session.timeline.steps) < last:
            session.play("note The river runs on.")
        for line in _CROWD:
            session.play(line)


def _opening(random: Random, *, on_map: bool) -> list[str]:
    people = (*PARTY, *random.choice(FOES))
    if on_map:
        people = (*(f"{who} at=F6" for who in PARTY[:4]), "Sbire x4 group at=K6")
    return [
        "scene Quay" if on_map else "scene",
        "session" if random.random() < 0.3 else "sleep",
        f'{random.choice(PARTY)}: ask "Is the way clear?" {random.choice("+-")}',
        "note They take the towpath, and are seen.",
        f"heal {' '.join(PARTY)} 99",
        *(f"add {who}" for who in people),
        'fight "On the towpath"',
    ]
