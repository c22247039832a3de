"""Sharing with phones: start and stop it, show each player's code, renew a link."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import Row, Span, Tone
from tui.dialogs.dialog import Dialog, Hint
from tui.dialogs.editor import Editor
from tui.keys import Press
from tui.panes.cells import clickable, fitted, padded, prose, width_of, window, wrapped
from tui.sharing import LOCAL_NETWORK, THIS_MACHINE, Link, Sharing

_PLACES = (
    (LOCAL_NETWORK, N_("On the local network"), N_("For phones on the same Wi-Fi. Not encrypted.")),
    (THIS_MACHINE, N_("On this machine only"), N_("For a browser here, or behind a tunnel.")),
)
_NETWORK, _MACHINE = range(len(_PLACES))
_MOVES = {"up": -1, "shift+tab": -1, "left": -1, "down": 1, "tab": 1, "right": 1}
_LAST_PORT = 65535
_LEAST_LIST_WIDTH = 24


class ShareDialog(Dialog):
    """Closing it leaves the server running."""

    tall = True

    def __init__(
        self, sharing: Sharing, *, copy: Callable[[str], object], ascii: bool = False
    ) -> None:
        self.title = _("Share with phones")
        self._sharing, self._copy, self._ascii = sharing, copy, ascii
        self._at = self._top = 0
        self._settings = Editor(f"{sharing.port or ''} {sharing.url}".strip())
        self._place = self._usual_place()
        self._renewing = False
        self._said: list[Span] = []

    def rows(self, width: int, height: int) -> list[Row]:
        if self._sharing.links:
            return self._link_rows(width, height)
        if self._sharing.running:
            return [(), *wrapped([Span(_("Starting…"), Tone.DIM)], width)]
        return self._start_rows(width)

    def hints(self) -> list[Hint]:
        move = Hint("down", _("Move"), "↑↓")
        if not self._sharing.running:
            return [move, Hint("enter", _("Start sharing"))]
        if self._renewing:
            return [Hint("enter", _("Confirm"))]
        keys = [("c", _("Copy")), ("r", _("Renew")), ("s", _("Stop"))]
        if any(link.addresses > 1 for link in self._sharing.links):
            keys.insert(0, ("a", _("Address")))
        return [move, *(Hint(key, label) for key, label in keys)]

    def press(self, press: Press) -> None:
        renewing, self._renewing, self._said = self._renewing, False, []
        if not self._sharing.running:
            self._press_to_start(press)
        elif press.key == "s":
            self._sharing.stop()
        elif self._sharing.links:
            self._press_on_link(press.key, renewing)

    def paste(self, text: str) -> None:
        if not self._sharing.running:
            self._edit(partial(self._settings.insert, text))

    def _press_to_start(self, press: Press) -> None:
        if press.key == "enter":
            self._start(self._place)
        elif press.key in ("up", "down"):
            self._place = _NETWORK if press.key == "up" else _MACHINE
        elif press.key in ("tab", "shift+tab"):
            self._place = (self._place + 1) % len(_PLACES)
        else:
            self._edit(partial(self._settings.press, press))

    def _edit(self, change: Callable[[], object]) -> None:
        """Typing or erasing a tunnel's address moves the choice to its default."""
        before = self._usual_place()
        change()
        if self._usual_place() != before:
            self._place = self._usual_place()

    def _usual_place(self) -> int:
        """A tunnel reaches the server from this machine, so nobody else needs to."""
        _port, tunnel = self._port_and_tunnel()
        return _MACHINE if tunnel else _NETWORK

    def _port_and_tunnel(self) -> tuple[str | None, str]:
        words = self._settings.text.split()
        port = next((word for word in words if word.isdecimal() and len(word) <= 5), None)
        return port, " ".join(word for word in words if word != port)

    def _start(self, place: int) -> None:
        self._place = place
        port, tunnel = self._port_and_tunnel()
        if port and int(port) > _LAST_PORT:
            self._said = [Span(_("A port is a number from 1 to 65535."), Tone.HARM)]
            return
        self._sharing.port = int(port) if port else None
        self._sharing.url = tunnel
        self._sharing.start(_PLACES[place][0])

    def _press_on_link(self, key: str, renewing: bool) -> None:
        link = self._link()
        if key in _MOVES:
            self._at = (self._at + _MOVES[key]) % len(self._sharing.links)
        elif key == "c":
            self._copy(link.url)
            text = _("Your terminal was asked to copy it. If nothing pastes, select it below.")
            self._said = [Span(text)]
        elif key == "a":
            self._sharing.try_next_address()
        elif key == "r":
            self._renewing = True
            text = _("Enter makes a new link, and cuts off every page open on this one.")
            self._said = [Span(text, Tone.WARN)]
        elif key == "enter" and renewing:
            self._sharing.renew(link)
        elif key == "enter":
            self.done = True

    def _link(self) -> Link:
        links = self._sharing.links
        self._at = min(self._at, len(links) - 1)
        return links[self._at]

    def _start_rows(self, width: int) -> list[Row]:
        intro = _("Each player scans a code and plays from their phone, with nothing to install.")
        rows = [(), *wrapped([Span(intro)], width), ()]
        for at, (_host, name, summary) in enumerate(_PLACES):
            here = at == self._place
            mark = Span(" ▶" if here else "  ", Tone.ACCENT)
            label = Span(f" {_(name)} ", Tone.PICKED if here else Tone.STRONG)
            rows.append(clickable((mark, label), partial(self._start, at)))
            rows += [*wrapped([Span(_(summary), Tone.DIM)], width, "   "), ()]
        optional = _("If need be, type another port, or the address of a tunnel in front:")
        typed = self._settings.row(width - 3, "8000 https://table.example.org")
        rows += [*wrapped([Span(optional)], width), (Span(" › ", Tone.ACCENT), *typed), ()]
        return rows + wrapped(self._said or prose(self._sharing.fault, Tone.HARM), width)

    def _link_rows(self, width: int, height: int) -> list[Row]:
        """The link has the last row to itself, so that it can be selected in one piece."""
        link = self._link()
        code = [] if self._ascii else link.code
        fits = bool(code) and len(code) < height and len(code[0]) + _LEAST_LIST_WIDTH < width
        side = width - 1 - (len(code[0]) if fits else 0)
        notes = wrapped(self._said or [Span(self._advice(link, fits), Tone.DIM)], side - 1)
        room = height - 1 - len(notes) - 1
        people = self._people(side, room)
        left = [*people, *[()] * (room + 1 - len(people)), *notes]
        rows = [_beside(row, side, drawn) for row, drawn in zip_longest(left, code if fits else [])]
        return [*rows, (Span(" " + link.url, Tone.ACCENT, partial(self.press, Press("c"))),)]

    def _advice(self, link: Link, drawn: bool) -> str:
        if not link.code and self._sharing.host == THIS_MACHINE:
            return _("These links work on this machine only.")
        if not link.code:
            return _("This machine is on no network, so phones cannot reach it.")
        if self._ascii:
            return _("The code cannot be drawn on this screen: send the link instead.")
        if not drawn:
            return _("Enlarge the terminal to see the code.")
        own = _("Show this code to {name}'s player alone.").format(name=link.name)
        advice = own if link.name else _("A large view for a television. It cannot play.")
        if link.addresses > 1:
            return f"{advice} {_('If it does not open, try another address.')}"
        return advice

    def _people(self, width: int, height: int) -> list[Row]:
        links = self._sharing.links
        self._top = window(self._top, self._at, height, len(links))
        states = [_connected(link.connected) for link in links]
        names = min(24, width - 5 - max(len(_connected(2)), len(_connected(1))))
        rows = []
        for at, link in list(enumerate(links))[self._top : self._top + height]:
            here = at == self._at
            name = padded(link.name or _("Shared screen"), names)
            row = (
                Span(" ▶" if here else "  ", Tone.ACCENT),
                Span(f" {name} ", Tone.PICKED if here else Tone.STRONG),
                Span(" " + states[at], Tone.GOOD),
            )
            rows.append(clickable(row, partial(self._pick, at)))
        return rows

    def _pick(self, at: int) -> None:
        self._at, self._renewing, self._said = at, False, []


def _connected(pages: int) -> str:
    if pages < 2:
        return "● " + _("connected") if pages else ""
    return "● " + ngettext("{count} page", "{count} pages", pages).format(count=pages)


def _beside(row: Row | None, width: int, code: str | None) -> Row:
    row = fitted(row or (), width)
    return (*row, Span(" " * (width - width_of(row))), Span(code or "", Tone.CODE))
