"""`aubaine serve`: the server for players' phones, alone or attached to a table."""

import gc
import json
import os
import shutil
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from threading import Thread

from engine.base.text import harmless
from presentation.base.i18n import _, in_french
from tui import presence
from tui.cli.output import open_campaign, say, say_json, warn
from tui.config import state_folder
from tui.crash import report_crash
from tui.sharing import LOCAL_NETWORK, THIS_MACHINE
from web.server import CannotServe, addresses
from web.server.addresses import qr_rows
from web.server.game import Game
from web.server.links import SPECTATOR
from web.server.runner import Invitation, Server, invitations

_BLACK_ON_WHITE, _RESET = "\x1b[38;5;16;48;5;231m", "\x1b[0m"
_TABLE_FIRST = 5
"""Niceness: on a busy machine, the GM's keys come before the phones."""


def run(args: Namespace) -> int:
    try:
        url = args.url is not None and addresses.checked_url(args.url)
        game = Game(open_campaign(args.file), state_folder(), "fr" if in_french() else "en")
        port = addresses.USUAL_PORT if args.port is None else args.port
        if args.renew is not None:
            _renew(game, args, url or _url_for_renewal(game, args, port))
            return 0
        with addresses.listen(args.host, port) as listener:
            urls = [url] if url else addresses.base_urls(*listener.getsockname()[:2])
            if args.attached:
                server = _attached(game, urls)
            else:
                report = _once(_print_json) if args.json else _Printer(urls, args.host).print
                server = Server(game, urls[0], report, _report_error)
                Thread(target=_tell_tables, args=(server, game.files[0]), daemon=True).start()
            gc.freeze()  # Walking a long campaign for garbage would hold up a step now and then.
            server.run([listener])
    except CannotServe as fault:
        warn(str(fault))
        return 1
    return 0


def _renew(game: Game, args: Namespace, base_url: str) -> None:
    key = game.key_named(args.renew) if args.renew else SPECTATOR
    game.links.renew(key)
    game.catch_up()
    links = invitations(game, base_url)
    if args.json:
        _print_json(links)
    else:
        say([_("The old link no longer works. Here is the new one:")])
        _print_link(next(each for each in links if each.key == key))


def _url_for_renewal(game: Game, args: Namespace, port: int) -> str:
    """Where the campaign was last served, unless the flags name another place."""
    if (args.host, args.port) == (THIS_MACHINE, None) and (last := game.links.base_url):
        return last
    return addresses.base_urls(addresses.resolved(args.host, port)[1][0], port)[0]


def _tell_tables(server: Server, campaign: Path) -> None:
    """A table that did not start this server must still know whose phones are connected."""
    while not server.should_exit:
        for link in server.links:
            if link.connected and link.key != SPECTATOR:
                presence.beat(campaign, link.key)
        time.sleep(presence.BEAT_SECONDS / 5)


def _report_error(error: Exception) -> None:
    warn(str(error) if isinstance(error, CannotServe) else report_crash(error))


def _once(report: Callable[[list[Invitation]], object]) -> Callable[[list[Invitation]], None]:
    due = [report]

    def first(links: list[Invitation]) -> None:
        if due:
            due.pop()(links)

    return first


def _print_json(links: list[Invitation]) -> None:
    *seats, spectator = links
    say_json({"seats": {seat.name: seat.url for seat in seats}, "spectator": spectator.url})


class _Printer:
    """Prints each link once: at the start, and when one is renewed or a player is added."""

    def __init__(self, urls: list[str], host: str) -> None:
        self._reachable, self._host = addresses.reaches_phones(urls[0]), host
        self._others = urls[1:]
        self._printed: set[str] = set()

    def print(self, links: list[Invitation]) -> None:
        first = not self._printed
        for each in links:
            if each.url not in self._printed:
                self._printed.add(each.url)
                _print_link(each)
        if first:
            say(["", *self._advice(players=len(links) > 1)])

    def _advice(self, *, players: bool) -> list[str]:
        lines = [] if players else [_("No player's character yet: each will get a link here.")]
        if self._reachable:
            lines.append(_("A link is its player's key: show each one to that player alone."))
        elif self._host == LOCAL_NETWORK:
            lines.append(_("This machine is on no network, so phones cannot reach it."))
        else:
            lines += [
                _("These links work on this machine only."),
                _("For phones on your Wi-Fi, add --host 0.0.0.0. Behind a tunnel, add --url."),
            ]
        if self._others:
            text = _(
                "If phones cannot connect, try --url with another of this machine's addresses:"
            )
            lines += [text, *(f"  {url}" for url in self._others)]
        return [*lines, _("Ctrl+C stops the server.")]


def _print_link(link: Invitation) -> None:
    say([link.name or _("Shared screen"), f"  {link.url}"])
    if not (addresses.reaches_phones(link.url) and sys.stdout.encoding.lower() == "utf-8"):
        return
    rows, drawn = [f"  {row}" for row in qr_rows(link.url)], sys.stdout.isatty()
    if drawn and shutil.get_terminal_size().columns < len(rows[0]):
        say(["  " + _("Enlarge the terminal to see the code.")])
        return
    # Even under NO_COLOR: on a dark terminal, the code would otherwise come out inverted.
    begin, end = (_BLACK_ON_WHITE, _RESET) if drawn else ("", "")
    print(*(f"  {begin}{row[2:]}{end}" for row in rows), "", sep="\n", flush=True)


def _attached(game: Game, urls: list[str]) -> Server:
    """The other end of tui/sharing.py. The links go out as JSON, and orders come in:
    a key to renew, or null for the next of this machine's addresses.
    """
    others = cycle([*urls[1:], urls[0]])

    def obey() -> None:
        # Unbuffered: a thread that holds a buffer's lock would abort the interpreter's exit.
        with suppress(OSError), os.fdopen(0, "rb", buffering=0, closefd=False) as orders:
            for order in orders:
                if (key := json.loads(order)) is None:
                    server.announce(next(others))
                else:
                    server.renew(key)
        server.should_exit = True

    listening = _once(lambda _links: Thread(target=obey, daemon=True).start())

    def report(links: list[Invitation]) -> None:
        listening(links)
        told = [
            each._replace(name=harmless(each.name))._asdict()
            | {"code": qr_rows(each.url) if addresses.reaches_phones(each.url) else ()}
            | {"addresses": len(urls)}
            for each in links
        ]
        print(json.dumps(told), flush=True)

    if sys.platform != "win32":
        os.nice(_TABLE_FIRST)
    server = Server(game, urls[0], report, _report_error)
    return server
