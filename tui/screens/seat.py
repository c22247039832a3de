"""One player's seat. Its desk refuses whatever is not theirs to do."""

from collections.abc import Sequence

from engine.players.seat import Seat
from tui.keys import Keymap
from tui.panes.scene import Scene, players_scene
from tui.screens.playing import Playing
from tui.words.i18n import _
from tui.words.spans import Span, Tone


class SeatScreen(Playing):
    def __init__(self, keymap: Keymap, seat: Seat) -> None:
        self._who = seat.who
        super().__init__(keymap, seat)
        if seat.who in self.scene.people:
            self.selected = seat.who

    def fresh_scene(self) -> Scene:
        return players_scene(self.campaign.timeline, self._who)

    def show(self, scene: Scene) -> None:
        """A player's own sheet stays in view, whoever's turn it is."""
        kept = self.selected
        super().show(scene)
        self.selected = next(
            (who for who in (kept, self._who) if who in scene.people), self.selected
        )

    def status_text(self) -> str:
        return _("{who}'s seat").format(who=self.scene.state.name(self._who))

    def offered(self) -> Sequence[str]:
        character = self.scene.state.characters.get(self._who)
        if character is None or character.stance is None:
            return ["ask", "defend", "spend", "next", "note", "prompt", "quit", "help"]
        return ["attack", "react", "test", "ask", "spend", "next", "prompt", "breathe", "help"]

    def guidance(self) -> list[Span]:
        if self.scene.due.get(self._who):
            return [
                Span(_("You are about to be hurt: react, or defend with a question."), Tone.WARN)
            ]
        return (
            [Span(_("It is your turn."), Tone.ACCENT)]
            if self.scene.state.active == self._who
            else []
        )
