"""The view of a seat or a spectator, built from what the players may know and nothing else."""

from engine.session.spectator import Spectator
from presentation.players.narrator import PublicNarrator
from tui.panes.view import View, view_of


def public_view(spectator: Spectator) -> View:
    narrator, seen = PublicNarrator.of(spectator), spectator.view
    view = view_of(narrator, len(narrator.timeline.steps), seen.known)
    return view._replace(shapes=seen.shapes, revisions=narrator.asides)
