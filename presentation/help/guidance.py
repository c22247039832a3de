"""What the GM might do next, and the keys for it."""

from collections.abc import Mapping

from engine.model.state import State
from engine.queries.exchange import outcomes
from presentation.base.i18n import _
from presentation.base.spans import listed


def next_move(state: State, keys: Mapping[str, str]) -> str:
    """`keys` gives each key by its id."""
    if not state.characters:
        text = _(
            "An empty campaign. Press {stock} to take ready-made heroes and foes from the "
            "bestiary, {new} to create a character, or {import} to import a roster."
        )
    elif state.rolls:
        text = _in_an_exchange(state)
    else:
        text = _in_a_fight(state) if state.fight else _between_fights(state)
    return text.format_map({**keys, "party": listed(_sitting_out(state), 4)})


def _in_an_exchange(state: State) -> str:
    if not any(outcome.damage for outcome in outcomes(state)):
        return _("{ok} settles this; {note} notes what the table makes of it.")
    if state.characters[state.rolls[0].who].hidden:
        return _("The players cannot see this attack. {react} reacts for them; {ok} lands it.")
    return _("{react} lets the target react; {ok} lands the blow.")


def _in_a_fight(state: State) -> str:
    if _sitting_out(state) and not any(state.characters[w].sheet.player for w in state.lineup):
        return _("No player is in this fight yet. {add} brings in {party}.")
    if len(_sides_standing(state)) < 2:
        return _("No opponent is left standing. {end} ends the fight.")
    return _("{next} ends the turn. ↑↓ select someone; {log} picks a past step to mend.")


def _between_fights(state: State) -> str:
    if len(_sides_standing(state)) > 1:
        text = _("{fight} starts the fight. {add} lines up more; {forecast} forecasts it.")
    elif any(character.stance for character in state.sheets):
        text = _(
            "For a fight, line up both sides with {add}; {stock} opens the bestiary. Outside one, "
            "select someone with ↑↓, then {test} makes a test and {ask} asks a question."
        )
    else:
        text = _("Select someone with ↑↓, then {ask} asks a question. {stock} opens the bestiary.")
    if state.lineup and _sitting_out(state):
        text = _("Not lined up yet: {party}.") + " " + text
    return text + " " + _("{launch} launches a prepared fight.") if state.prepared else text


def _sides_standing(state: State) -> set[str]:
    return {state.characters[who].side for who in state.lineup if not state.track(who).out}


def _sitting_out(state: State) -> list[str]:
    return [c.name for c in state.sheets if c.sheet.player and c.id not in state.lineup]


def useful_keys(state: State) -> list[str]:
    """The ids for the footer, the most useful first."""
    tests = any(character.stance for character in state.sheets)
    questions = ["ask"] if any(character.sheet.player for character in state.sheets) else []
    if not state.characters:
        ids = ["stock", "new", "import"]
    elif state.rolls:
        ids = [*(["react"] if state.open_action else []), "ok", "spend"]
        ids += [*(["attack"] if tests else questions), *(["next"] if state.fight else []), "undo"]
    elif state.fight:
        ids = ["attack", "react", "test", *questions, "breathe"] if tests else [*questions, "hurt"]
        ids += ["next", "undo"]
    else:
        ids = [
            *(["fight"] if state.lineup else []),
            "add",
            *(["test"] if tests else []),
            *questions,
        ]
        ids += ["stock", "new", "undo"]
    return [*ids, "prompt", "palette", "log", "replay", "quit", "help"]
