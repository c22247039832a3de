"""One player's seat. Its session refuses whatever is not theirs to do."""

from collections.abc import Sequence

from engine.language.verbs import VERBS
from engine.session.seat import Seat
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone
from tui.keys import Keymap, Press
from tui.panes.view import View
from tui.screens.playing import Playing
from tui.screens.watch import public_view


class SeatScreen(Playing):
    public = True

    def __init__(self, keymap: Keymap, seat: Seat) -> None:
        self._who = seat.who
        super().__init__(keymap, seat)
        if seat.who in self.view.people:
            self.selected = seat.who

    def fresh_view(self) -> View:
        return public_view(self.campaign.timeline, self._who)

    def show(self, view: View) -> None:
        """A player's own sheet stays in view, whoever's turn it is."""
        kept = self.selected
        super().show(view)
        self.selected = next(
            (who for who in (kept, self._who) if who in view.people), self.selected
        )

    def status_text(self) -> str:
        return _("{who}'s seat").format(who=self.view.state.name(self._who))

    def offered(self) -> Sequence[str]:
        character = self.view.state.characters.get(self._who)
        if character is None or character.stance is None:
            return ["ask", "defend", "spend", "next", "palette", "prompt", "quit", "help"]
        return ["attack", "react", "test", "ask", "spend", "next", "palette", "prompt", "help"]

    def press_at_rest(self, press: Press) -> None:
        """The two GM's keys that a player is likeliest to try get the seat's refusal."""
        if not self.prompt.open and (verb := self.keymap.find(press.key, ["undo", "ok"])):
            self.begin(VERBS[verb])
        else:
            super().press_at_rest(press)

    def guidance(self) -> list[Span]:
        if self.view.state.latest_roll(self._who) is not None:
            return [Span(_("Your roll is open, until the GM settles it."), Tone.DIM)]
        if self.view.due.get(self._who):
            return [
                Span(_("You are about to be hurt: react, or defend with a question."), Tone.WARN)
            ]
        return (
            [Span(_("It is your turn."), Tone.ACCENT)]
            if self.view.state.active == self._who
            else []
        )
