"""The programs that need a terminal: the launcher, `demo`, `play`, `replay` and `watch`.

What only some of them need is imported there, so that the first frame does not wait for it.
"""

import gc
import os
import shutil
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.base.refusal import Refusal
from engine.importers.shipped import shipped
from engine.storage.campaign import Campaign
from presentation.base.i18n import N_, _, in_french
from presentation.base.spans import Span, Tone
from tui.app import AubaineApp
from tui.config import Config
from tui.keys import Keymap
from tui.recent import remember
from tui.screens.base_screen import BaseScreen
from tui.screens.navigation import replay_screen, table_screen

_LARGE_BYTES = 1_000_000
_WELCOMES = {
    "demo": N_(
        "A scratch copy, so try anything: {play_move} plays the next move, {attack} attacks, "
        "{next} ends the turn and {undo} undoes. {replay} replays a whole campaign."
    ),
    "wastburg": N_(
        "A scratch copy, so try anything: ↑↓ select someone, {ask} asks a question, {spend} "
        "spends an aubaine on it, {ok} settles it and {undo} undoes."
    ),
}


def run(args: Namespace) -> int:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        from tui.cli.output import warn

        warn(
            _(
                "This needs a terminal (over SSH, try `ssh -t`). "
                "Without one, use `aubaine run FILE` and `aubaine show FILE`."
            )
        )
        return 1
    config = args.config._replace(ascii=args.ascii or args.config.ascii or _lacks_unicode())
    match args.program:
        case "play":
            _play(args.file, config)
        case "demo":
            _demo("chronicle" if args.replay else "wastburg" if args.wastburg else "demo", config)
        case "replay":
            _replay(args.file, config, public=args.players)
        case "watch":
            _watch(args.file, args.seat, config)
        case _:
            _launch(config)
    return 0


def _lacks_unicode() -> bool:
    """Python takes the C locale for UTF-8, so that one has to be looked for by name."""
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    return named in ("C", "POSIX") or sys.stderr.encoding.lower() != "utf-8"


def _show(make: Callable[[Keymap], BaseScreen], config: Config) -> BaseScreen:
    gc.disable()  # Until the first frame is out.
    app = AubaineApp(make, config)
    app.run()
    if app.error:
        raise app.error
    return app.first_screen


def _open(path: Path, *, create: bool = False) -> Campaign:
    if not os.path.isfile(path) or path.stat().st_size <= _LARGE_BYTES:  # noqa: PTH113
        return Campaign.open(path, create=create)
    from tui.cli.output import progress_bar

    with progress_bar(_("Loading"), shown=True) as progress:
        return Campaign.open(path, progress=progress)


def _play(path: Path, config: Config) -> None:
    def table(keymap: Keymap) -> BaseScreen:
        screen = table_screen(keymap, campaign)
        screen.greet()
        return screen

    campaign = _open(path, create=True)
    remember(path)
    _show(table, config)


def _demo(name: str, config: Config) -> None:
    def table(keymap: Keymap) -> BaseScreen:
        screen = table_screen(keymap, campaign, tour=chronicle if name == "demo" else None)
        welcome = _(_WELCOMES[name]).format_map(keymap.bracketed())
        screen.message.append(Span(welcome, Tone.ACCENT))
        return screen

    french = in_french()
    chronicle = shipped("chronicle", french=french)
    if name == "chronicle":
        _replay(chronicle, config)
        return
    with TemporaryDirectory(prefix="aubaine-") as folder:
        campaign = _open(shutil.copyfile(shipped(name, french=french), Path(folder, "demo.toml")))
        _show(table, config)


def _replay(path: Path, config: Config, *, public: bool = False) -> None:
    from tui.cli.output import report_notices

    campaign = _open(path)
    if not public:
        report_notices(campaign)
    _show(partial(replay_screen, campaign=campaign, step=1, public=public), config)


def _watch(path: Path, name: str | None, config: Config) -> None:
    from engine.session.seat import Seat
    from engine.session.spectator import Spectator
    from tui.screens.seat import SeatScreen, Watch

    campaign = _open(path)
    if name is None:
        _show(partial(Watch, spectator=Spectator(campaign)), config)
    else:
        _show(partial(SeatScreen, seat=Seat(campaign, name, french=in_french())), config)


def _launch(config: Config) -> None:
    from tui.screens.launcher import Launcher

    def launcher(keymap: Keymap) -> Launcher:
        screen = Launcher(keymap)
        if refused:
            screen.refuse(refused)
        return screen

    refused: Refusal | None = None
    while isinstance(screen := _show(launcher, config), Launcher) and (choice := screen.choice):
        try:
            return _play(choice.file, config) if choice.file else _demo(choice.demo, config)
        except Refusal as refusal:
            refused = refusal
    return None
