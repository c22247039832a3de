"""The players' view as JSON. These keys are a contract: add to them, and rename none."""

from engine.players.public import Npc, PublicView
from presentation.map.json import figure_json, map_json, marks_json
from presentation.state_json import Json, calls_json, character_json, clock_json, fight_json


def players_json(view: PublicView) -> Json:
    state = view.known
    npcs = {npc.id: npc for npc in view.npcs}
    return {
        "pot": view.pot,
        "stash": view.stash.counts,
        "clocks": [clock_json(clock) for clock in view.clocks.values()],
        "scene": view.scene or None,
        "fight": fight_json(state),
        "characters": {
            view.name(who): _npc(npcs[who], view) if who in npcs else character_json(state, who)
            for who in view.people
        },
        "calls": calls_json(state),
        "map": map_json(state),
        "marks": marks_json(state),
    }


def _npc(npc: Npc, view: PublicView) -> Json:
    """A key that has nothing to say is left out, as it was before it existed."""
    json: Json = {"condition": npc.shape.value, "out": npc.shape.out}
    if npc.states:
        json["states"] = list(npc.states)
    return json | figure_json(view.known, npc.id) if view.map else json
