"""The players' screens: one player's seat, and the view that only watches."""

from collections.abc import Sequence
from functools import partial

from engine.language.grammar import Verb
from engine.session.seat import Seat
from engine.session.spectator import Spectator
from presentation.base.i18n import N_, _
from presentation.base.spans import Row, Span, Tone
from presentation.help.guidance import seat_keys, seat_move
from presentation.players.narrator import PublicNarrator
from presentation.players.waiting import is_wanted
from tui.commands.commands import Commands
from tui.keys import Keymap
from tui.panes.cells import wrapped
from tui.panes.view import View, view_of
from tui.presence import BEAT_SECONDS, beat
from tui.screens.base_screen import Actions
from tui.screens.campaign_screen import CampaignScreen
from tui.screens.follower import Follower


def public_view(spectator: Spectator) -> View:
    narrator, seen = PublicNarrator.of(spectator), spectator.view
    view = view_of(narrator, len(narrator.timeline.steps), seen.known)
    return view._replace(shapes=seen.shapes, revisions=narrator.asides)


_INTENTIONS = {
    "change_move": ("intend", N_("Intend")),
    "play_move": ("proceed", N_("Do as intended")),
}
_GM_KEYS = ("undo", "ok")
"""The two that a player is likeliest to try. They get the seat's refusal, not silence."""


class SeatScreen(CampaignScreen):
    public = True

    def __init__(self, keymap: Keymap, seat: Seat) -> None:
        super().__init__(keymap, public_view(seat), seat.campaign.path.stem)
        self._own = seat
        self._take(seat)
        self._follower = Follower(self, seat.campaign, self._look)

    def on_mount(self) -> None:
        self._follower.start()
        show_presence = partial(beat, self._own.campaign.path, self._own.key)
        show_presence()
        self.set_interval(BEAT_SECONDS, show_presence)
        self.act(self.catch_up)  # A call may be waiting.

    def catch_up(self) -> None:
        self._follower.catch_up()

    def show(self, view: View) -> None:
        kept = self.selected
        super().show(view)
        self._select_own(kept)

    def verbs(self) -> Sequence[Verb]:
        return self._seat.verbs

    def status(self) -> Row:
        me = self._seat.view.me
        return self._follower.status(_("{who}'s seat").format(who=me.name) if me else "")

    def offered(self) -> Sequence[str]:
        keys = seat_keys(self._seat.view, self.commands.useful())
        return ["switch", *keys] if self._others() else keys

    def guidance(self, width: int) -> list[Row]:
        said = self.message or self.commands.advice(width)
        keys = self.keymap.bracketed()
        said = said or seat_move(self._seat.view, self.view.due, keys)
        wanted = [other.view for other in self._others() if is_wanted(other.view)]
        if wanted and not said:
            who = wanted[0].name(wanted[0].viewer or "")
            text = _("{who} is wanted: {switch} switches.").format(who=who, switch=keys["switch"])
            said = [Span(text, Tone.WARN)]
        return wrapped(said, width)

    def actions(self) -> Actions:
        """The keys of the GM's next move are, for a player, those of their intentions."""
        own = {id: partial(self.commands.begin, verb) for id, (verb, _label) in _INTENTIONS.items()}
        switching = {"switch": self._switch} if self._others() else {}
        return {**super().actions(), **own, **switching}

    def label(self, id: str) -> str:
        return _(_INTENTIONS[id][1]) if id in _INTENTIONS else super().label(id)

    def hidden_actions(self) -> Actions:
        return {verb: partial(self.commands.play, verb) for verb in _GM_KEYS}

    def _others(self) -> list[Seat]:
        """The player's other characters, the next one first."""
        seats = [self._own.as_(who) for who, _name in self._own.characters]
        at = seats.index(self._seat) if self._seat in seats else 0
        return seats[at + 1 :] + seats[:at]

    def _switch(self) -> None:
        self._take(self._others()[0])
        self.show(self._look())
        self._select_own(None)
        self.catch_up()

    def _take(self, seat: Seat) -> None:
        self._seat = seat
        self.player = self.commands = Commands(self, seat)
        self._select_own(None)

    def _look(self) -> View:
        """A character who is no longer this player's gives way to their own."""
        if self._seat is not self._own and self._seat.who is None:
            self._take(self._own)
        return public_view(self._seat)

    def _select_own(self, kept: str | None) -> None:
        """The selection does not follow the turn: a player's own sheet stays in view."""
        there = [who for who in (kept, self._seat.who) if who in self.view.people]
        if there:
            self.selected = there[0]


class Watch(CampaignScreen):
    public = True

    def __init__(self, keymap: Keymap, spectator: Spectator) -> None:
        look = partial(public_view, spectator)
        super().__init__(keymap, look(), spectator.campaign.path.stem)
        self._follower = Follower(self, spectator.campaign, look)

    def on_mount(self) -> None:
        self._follower.start()

    def status(self) -> Row:
        return self._follower.status(_("players' view"))

    def offered(self) -> Sequence[str]:
        return ["swap", "sheet", "page_up", "page_down", "rules", "quit", "help"]

    def actions(self) -> Actions:
        """With no prompt to type `quit` at, Esc leaves too, as in the replay."""
        return {**super().actions(), **({} if self.board.log.scrolled else {"back": self.leave})}
