"""What the GM might do next, and the keys for it."""

from collections.abc import Mapping

from engine.model.state import State
from tui.words.i18n import _


def next_move(state: State, keys: Mapping[str, str]) -> str:
    """`keys` gives each key by its id."""
    standing = {state.characters[who].side for who in state.lineup if not state.track(who).out}
    if not state.characters:
        text = _(
            "An empty campaign. Press {stock} to take ready-made heroes and foes from the "
            "bestiary, {new} to create a character, or {import} to import a roster."
        )
    elif state.open_action and state.open_action.blows:
        text = _("{react} lets the target react; {ok} lands the blow.")
    elif state.rolls:
        text = _("{ok} settles this; {note} notes what the table makes of it.")
    elif state.fight and len(standing) < 2:
        text = _("No opponent is left standing. {end} ends the fight.")
    elif state.fight:
        text = _("{next} ends the turn. ↑↓ select someone; {log} picks a past step to mend.")
    elif len(standing) > 1:
        text = _("{fight} starts the fight. {add} lines up more; {forecast} forecasts it.")
    elif any(character.stance for character in state.sheets):
        text = _(
            "For a fight, line up both sides with {add}; {stock} opens the bestiary. Outside one, "
            "select someone with ↑↓, then {test} makes a test and {ask} asks a question."
        )
    else:
        text = _("Select someone with ↑↓, then {ask} asks a question. {stock} opens the bestiary.")
    return text.format_map(keys)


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
