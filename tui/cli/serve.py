"""`aubaine serve`: the server for players' phones, alone or attached to a table."""

import gc
import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

from engine.base.text import harmless
from presentation.base.i18n import _, in_french
from tui.cli.output import open_campaign, say, say_json, warn
from tui.config import state_folder
from tui.crash import report_crash
from web.server import CannotServe, addresses
from web.server.addresses import qr_rows
from web.server.game import Game
from web.server.links import SPECTATOR
from web.server.runner import Invitation, Server

_BLACK_ON_WHITE, _RESET = "\x1b[38;5;16;48;5;231m", "\x1b[0m"
_TABLE_FIRST = 5
"""Niceness: on a busy machine, the GM's keys come before the phones."""


def run(args: Namespace) -> int:
    try:
        url = args.url is not None and addresses.checked_url(args.url)
        game = Game(open_campaign(args.file), state_folder(), "fr" if in_french() else "en")
        if args.renew is not None:
            game.links.renew(game.key_named(args.renew) if args.renew else SPECTATOR)
            say([_("The old link no longer works. `aubaine serve` shows the new one.")])
            return 0
        port = addresses.USUAL_PORT if args.port is None else args.port
        with addresses.listen(args.host, port) as listener:
            url = url or addresses.base_url(*listener.getsockname()[:2])
            if args.attached:
                server = _attached(game, url)
            else:
                report = _once(_print_json) if args.json else _Printer(url, args.host).print
                server = Server(game, url, report, _report_error)
            gc.freeze()  # Walking a long campaign for garbage would hold up a step now and then.
            server.run([listener])
    except CannotServe as fault:
        warn(str(fault))
        return 1
    return 0


def _report_error(error: Exception) -> None:
    warn(str(error) if isinstance(error, CannotServe) else report_crash(error))


def _once(report: Callable[[list[Invitation]], object]) -> Callable[[list[Invitation]], None]:
    due = [report]

    def first(invitations: list[Invitation]) -> None:
        if due:
            due.pop()(invitations)

    return first


def _print_json(invitations: list[Invitation]) -> None:
    *seats, spectator = invitations
    say_json({"seats": {seat.name: seat.url for seat in seats}, "spectator": spectator.url})


class _Printer:
    """Prints each link once: at the start, and when one is renewed or a player is added."""

    def __init__(self, url: str, host: str) -> None:
        self._reachable, self._host = addresses.reaches_phones(url), host
        self._printed: set[str] = set()

    def print(self, invitations: list[Invitation]) -> None:
        first = not self._printed
        for each in invitations:
            if each.url not in self._printed:
                self._printed.add(each.url)
                say([each.name or _("Shared screen"), f"  {each.url}"])
                if self._reachable and sys.stdout.encoding.lower() == "utf-8":
                    _print_code(each.url)
        if first:
            say(["", *self._advice(players=len(invitations) > 1)])

    def _advice(self, *, players: bool) -> list[str]:
        lines = [] if players else [_("No player's character yet: each will get a link here.")]
        if self._reachable:
            lines.append(_("A link is its player's key: show each one to that player alone."))
        elif self._host == "0.0.0.0":
            lines.append(_("This machine is on no network, so phones cannot reach it."))
        else:
            lines += [
                _("These links work on this machine only."),
                _("For phones on your Wi-Fi, add --host 0.0.0.0. Behind a tunnel, add --url."),
            ]
        return [*lines, _("Ctrl+C stops the server.")]


def _print_code(url: str) -> None:
    begin, end = (_BLACK_ON_WHITE, _RESET) if sys.stdout.isatty() else ("", "")
    print(*(f"  {begin}{row}{end}" for row in qr_rows(url)), "", sep="\n", flush=True)


def _attached(game: Game, url: str) -> Server:
    """The other end of tui/sharing.py: the links go out as JSON, and keys to renew come in."""
    reachable = addresses.reaches_phones(url)

    def obey() -> None:
        # Unbuffered: a thread that holds a buffer's lock would abort the interpreter's exit.
        with suppress(OSError), os.fdopen(0, "rb", buffering=0, closefd=False) as orders:
            for order in orders:
                server.renew(json.loads(order))
        server.should_exit = True

    listening = _once(lambda _links: Thread(target=obey, daemon=True).start())

    def report(invitations: list[Invitation]) -> None:
        listening(invitations)
        links = [
            each._replace(name=harmless(each.name))._asdict()
            | {"code": qr_rows(each.url) if reachable else ()}
            for each in invitations
        ]
        print(json.dumps(links), flush=True)

    if sys.platform != "win32":
        os.nice(_TABLE_FIRST)
    server = Server(game, url, report, _report_error)
    return server
