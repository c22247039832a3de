"""A sheet in full, with keys for what may be done with it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from engine.importers import bestiary
from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.model.sheet import Sheet
from engine.model.state import State
from engine.queries.gear import belongings
from engine.rules.dice import TOP_RANK
from engine.sheets.keys import canonical_key
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone, dotted, labelled
from presentation.gear import counted
from presentation.log.sheet_changes import brief, sheet_changes
from tui.commands.host import Host
from tui.dialogs.menu import Menu
from tui.dialogs.page import Page, live_text
from tui.dialogs.picker import Item, Picker
from tui.keys import Press
from tui.panes.cells import clickable, width_of

if TYPE_CHECKING:
    from tui.commands.commands import Commands


class _Offer(NamedTuple):
    key: str
    label: str
    act: Callable[[], object]


class SheetPage(Page):
    def __init__(
        self, host: Host, commands: "Commands", who: str, lines: Callable[[], Sequence[Span]]
    ) -> None:
        """`lines` gives the sheet as it now is, and as this screen's audience may read it."""
        self._host, self._commands, self._who = host, commands, who
        text = live_text(lambda: [*lines(), *self._stash_lines()])
        super().__init__(self._state.name(who), {"": text})

    def rows(self, width: int, height: int) -> list[Row]:
        foot = self._foot(width)
        room = height - len(foot)
        body = super().rows(width, room)
        return [*body, *[()] * (room - len(body)), *foot]

    def press(self, press: Press) -> None:
        if offer := next((each for each in self._offered() if each.key == press.key), None):
            self._choose(offer)
        else:
            super().press(press)

    @property
    def _state(self) -> State:
        return self._commands.session.scope().state

    def _choose(self, offer: _Offer) -> None:
        self.done = True
        offer.act()

    def _foot(self, width: int) -> list[Row]:
        """The offers, on as many rows as they need."""
        rows: list[Row] = []
        for offer in self._offered():
            spans = (Span(f" {offer.key}", Tone.ACCENT), Span(f" {offer.label} "))
            chip = clickable(spans, partial(self._choose, offer))
            if rows and width_of(rows[-1] + chip) <= width:
                rows[-1] += chip
            else:
                rows.append(chip)
        return [(Span("─" * width, Tone.DIM),), *rows] if rows else []

    def _stash_lines(self) -> list[Span]:
        state = self._state
        character, held = state.characters.get(self._who), state.stash.counts
        if not (held and character and character.sheet.player):
            return []
        things = dotted(*(counted(name, count) for name, count in held.items()))
        return [Span(""), Span(labelled(_("Stash"), things), Tone.DIM)]

    def _offered(self) -> Iterator[_Offer]:
        state, who, session = self._state, self._who, self._commands.session
        if who not in state.characters or (session.public and who != session.scope().actor):
            return
        sheet, begin = state.characters[who].sheet, self._commands.begin
        if not session.public:
            yield _Offer("e", _("Edit"), partial(begin, cmd.Set.verb, person=who))
            if sheet.attitudes:
                yield _Offer("r", _("Raise"), self._raise)
            yield _Offer("g", _("Gain"), partial(begin, cmd.Gain.verb, people=who))
        if belongings(state, who):
            yield _Offer("h", _("Hand"), partial(begin, cmd.Hand.verb, who=who))
        sources = [None] if session.public else [None, *state.lineup]
        if any(belongings(state, source) for source in sources if source != who):
            yield _Offer("t", _("Take"), partial(begin, cmd.Take.verb, who=who))
        if sheet.carried or sheet.supplies:
            yield _Offer("s", _("Use"), partial(begin, cmd.Use.verb, who=who))
        if session.public:
            return
        if sheet.carried and state.track(who).out:
            yield _Offer("l", _("Loot"), partial(self._play, cmd.Loot(people=(who,))))
        yield _Offer("b", _("Save to the bestiary"), self._save)
        if state.characters[who].origin is None:
            yield _Offer("a", _("Archive"), partial(begin, cmd.Archive.verb, people=who))

    def _play(self, command: cmd.Command) -> None:
        self._commands.submit(Declare(command))

    def _raise(self) -> None:
        sheet = self._state.characters[self._who].sheet

        def item(name: str, key: str, figure: int, note: str) -> Item:
            command = cmd.Set(person=self._who, fields={f"{key}+": "1"})
            return Item(name, f"{figure} → {figure + 1} · {note}", partial(self._play, command))

        talents = (
            item(each.name, _talent_key(each.name), each.rank, each.attitude.french)
            for each in sheet.talents
            if each.rank < TOP_RANK
        )
        attitudes = (item(a.french, a.value, n, _("attitude")) for a, n in sheet.attitudes.items())
        trades = (item(name, f"trades.{name}", n, _("trade")) for name, n in sheet.trades.items())
        edit = partial(self._commands.begin, cmd.Set.verb, person=self._who)
        other = Item(_("something new"), _("opens the sheet's form"), edit)
        title = labelled(_("Raise"), sheet.name)
        self._host.open(Picker(title, [*talents, *attitudes, *trades, other]))

    def _save(self) -> None:
        """It asks before it takes the place of another sheet."""
        sheet = bestiary.as_stock(self._state, self._who)
        older = bestiary.saved_as(sheet.name)
        if older is None:
            self._write(sheet)
            return
        title = _("Your bestiary already has {name}").format(name=older.name)
        if older == sheet:
            self._host.message = [Span(title + ".", Tone.NOTE)]
            return
        answers = [
            Item(_("Replace it"), _("with this sheet"), partial(self._write, sheet)),
            Item(_("Keep it"), _("and save nothing"), lambda: None),
        ]
        self._host.open(Menu(title, answers, brief(sheet_changes(older, sheet))))

    def _write(self, sheet: Sheet) -> None:
        text = _("{name} is in your bestiary: {path}")
        path = bestiary.save(sheet)
        self._host.message = [Span(text.format(name=sheet.name, path=path), Tone.NOTE)]


def _talent_key(name: str) -> str:
    return name if canonical_key(name) is None else f"talent.{name}"
