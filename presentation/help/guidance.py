"""What the GM or a player might do next, and the keys for it.

A text names each key by its id, as in `{attack}`. Nothing is offered that the campaign has no
use for.
"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from engine.model.state import State
from engine.queries.encounters import come_into_sight, is_a_parley, waiting_in_sight
from engine.queries.exchange import blows_waiting
from engine.queries.map_fog import in_sight
from engine.queries.striking import plays_by_questions, standing_sides
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, listed
from presentation.phrases import people

if TYPE_CHECKING:
    from engine.players.public import PublicView

_ALWAYS = ("prompt", "palette", "log", "replay", "quit", "help")
_TICK_PLACE = 4
"""Early enough to fit in a footer of 80 columns."""
_QUESTIONS = ("ask", "fold", "tempt", "call")


def next_move(
    state: State, selected: str | None, due: Mapping[str, int], keys: Mapping[str, str]
) -> str:
    """`due` is the boxes that each is about to lose, and `keys` each key by its id."""
    seen = [] if state.fight else waiting_in_sight(state)
    if _prepares(state) and state.scene.map:
        text = _(
            "{paint} draws; {put} adds foes, marks and the entrance. The players see nothing of it "
            "until {scenes} brings them here."
        )
    elif _prepares(state):
        text = _(
            "{page} writes a text, {paint} lays a map, {add} adds foes. {scenes} brings the party."
        )
    elif not state.characters:
        text = _when_empty(state)
    elif state.rolls:
        text = _in_an_exchange(state, due)
    elif state.scene.calls:
        text = _("{answer} answers the oldest call, and {all_answer} answers them all.")
    elif seen:
        return _who_waits(state, seen, keys)
    elif state.in_contest and not _lacks_the_party(state):
        text = _in_a_contest(state)
    elif (
        state.rules.game == "wastburg" and selected and not state.characters[selected].sheet.player
    ):
        text = _("Only players ask, fold or give in: select one of their characters with ↑↓.")
    elif state.rules.game == "wastburg":
        text = _(
            "Select someone with ↑↓. {ask} asks a question, {fold} folds, {tempt} gives in to a "
            "trait, and {call} calls on the players to roll."
        )
    else:
        text = _in_a_fight(state) if state.fight else _between_fights(state)
    return text.format_map({**keys, "party": listed(_sitting_out(state), 4)})


def _who_waits(state: State, waiting: Sequence[str], keys: Mapping[str, str]) -> str:
    """A group wakes as one, though the party may see only some of it."""
    visible = set(in_sight(state))
    seen = people(state.name(who) for who in waiting if who in visible)
    unseen = [state.name(who) for who in waiting if who not in visible]
    if unseen:
        text = _("In sight, and waiting: {seen}. {fight} wakes them, with {unseen} (unseen).")
        return text.format_map({**keys, "seen": seen, "unseen": people(unseen)})
    return _("In sight, and waiting: {seen}. {fight} wakes them.").format(**keys, seen=seen)


def no_foe_left(state: State, keys: Mapping[str, str]) -> str:
    """Empty unless one side alone stands in a fight, with nothing left to settle."""
    if not state.fight or state.in_contest or state.rolls or len(standing_sides(state)) > 1:
        return ""
    if _lacks_the_party(state):
        return ""
    party = [who for who in state.lineup if state.characters[who].sheet.player]
    if party and all(map(state.is_out, party)):
        return _("The party has fallen. {end} ends the fight.").format_map(keys)
    return _("No foe is left in the fight. {end} ends it.").format_map(keys)


def _when_empty(state: State) -> str:
    if state.rules.game == "wastburg":
        return _(
            "An empty campaign. Press {new} to create a character, or {import} to import some."
        )
    return _(
        "An empty campaign. Press {stock} to take ready-made heroes and foes from the "
        "bestiary, {new} to create a character, or {import} to import a roster or a "
        "workbook. A sheet copied from a forum can simply be pasted."
    )


def _in_an_exchange(state: State, due: Mapping[str, int]) -> str:
    attacks = [exchange for exchange in state.scene.exchanges if exchange.targets]
    waiting = (blow.exchange.action for blow in blows_waiting(state))
    if any(action and action.opponent for action in waiting):
        return _("{react} lets the target answer; {ok} settles this.")
    if not attacks or not any(due.values()):
        return _("{ok} settles this; {note} notes what the table makes of it.")
    if any(state.characters[attack.roll.who].concealed for attack in attacks):
        return _("The attacker is unseen. {unmask} reveals them; {react} reacts; {ok} lands it.")
    if not blows_waiting(state):
        return _("{ok} lands it.")
    if len(attacks) > 1:
        return _("{all_answer} lets every target react, {react} one of them; {ok} lands the blows.")
    return _("{react} lets the target react; {ok} lands the blow.")


def _in_a_contest(state: State) -> str:
    if _asks_on_their_turn(state):
        return _("{ask} asks a question; {next} ends the turn, and {end} the contest.")
    return _(
        "{test} makes a test, {again} repeats it; {next} ends the turn, and {end} the contest."
    )


def _asks_on_their_turn(state: State) -> bool:
    asks = state.active is not None and plays_by_questions(state, state.active)
    return asks or state.rules.game == "wastburg"


def _in_a_fight(state: State) -> str:
    if _lacks_the_party(state):
        return _("No player is in this fight yet. {add} brings in {party}.")
    if _off_the_map(state):
        return _("{put} puts the figures on the map.") + " " + _("{next} ends the turn.")
    if len(state.playing) > 1 and state.scene.map:
        return _("The group plays together. {close_in} closes in and strikes; {unfold} unfolds it.")
    if len(state.playing) > 1:
        return _("The group plays together. {unfold} shows each member; {next} ends its turn.")
    if state.scene.map:
        return _("{close_in} closes in and strikes; {walk} walks; {next} ends the turn.")
    return _("{next} ends the turn. ↑↓ select someone; {log} picks a past step to mend.")


def _between_fights(state: State) -> str:
    if is_a_parley(state):
        text = _("{fight} starts a contest, or a fight. {add} lines up more.")
    elif len(standing_sides(state)) > 1:
        text = _("{fight} starts the fight. {add} lines up more; {forecast} forecasts it.")
    elif _explores(state):
        text = _("{walk} or a click marches the party. {call} calls for a test; {put} lays out.")
    elif not state.lineup and _has_places_ahead(state):
        text = _("{scenes} takes the party to the next place. For a fight here, {add} lines up.")
    elif _makes_tests(state):
        text = _(
            "For a fight, line up both sides with {add}; {stock} opens the bestiary. Outside one, "
            "select someone with ↑↓, then {test} makes a test and {ask} asks a question."
        )
    else:
        text = _("Select someone with ↑↓, then {ask} asks a question. {stock} opens the bestiary.")
    if _off_the_map(state):
        text = _("{put} puts the figures on the map.") + " " + text
    if state.fighters and _sitting_out(state) and not _explores(state):
        text = _("Not lined up yet: {party}.") + " " + text
    return text + " " + _("{launch} launches a prepared fight.") if state.prepared else text


def _prepares(state: State) -> bool:
    """Whether this is a scene for later: it has a name, no player's character, and nothing open."""
    idle = not (state.fight or state.rolls or state.scene.calls or state.rules.game == "wastburg")
    return idle and bool(state.current) and not state.holds_a_player(state.current)


def _has_places_ahead(state: State) -> bool:
    return any(
        not scene.entered and (scene.text or scene.map) for scene in state.elsewhere.values()
    )


def _explores(state: State) -> bool:
    """Whether the party is on a map, outside a fight."""
    figures = state.scene.map.figures if state.scene.map and not state.fight else ()
    return any(state.characters[who].sheet.player for who in figures)


def _off_the_map(state: State) -> list[str]:
    map = state.scene.map
    off = (who for who in state.lineup if map and who not in map.figures)
    return [who for who in off if not state.track(who).out]


def what_is_new(before: State, now: State, keys: Mapping[str, str]) -> list[str]:
    """What a GM in the thick of a fight must not miss: foes who wait have come into sight."""
    newcomers = come_into_sight(before, now) if now.fight else []
    waiting = waiting_in_sight(now) if newcomers else []
    if not set(newcomers) & set(waiting):
        return []
    return [_who_waits(now, waiting, keys)]


def _sitting_out(state: State) -> list[str]:
    return [c.name for c in state.resting if c.sheet.player and c.scene == state.current]


def _lacks_the_party(state: State) -> bool:
    lined_up = any(state.characters[who].sheet.player for who in state.lineup)
    return not lined_up and bool(_sitting_out(state))


def _makes_tests(state: State) -> bool:
    return state.rules.game != "wastburg" and any(c.stance for c in state.characters.values())


def useful_keys(state: State) -> list[str]:
    """The ids for the GM's footer, the most useful first."""
    ids, map = _useful_keys(state), state.scene.map
    has_a_page = state.scene.text or (map and map.grid.labels)
    if has_a_page and not state.rolls and "undo" in ids:
        ids.insert(ids.index("undo"), "page")
    if state.clocks and not (state.rolls or _prepares(state)) and "undo" in ids:
        ids.insert(min(ids.index("undo"), _TICK_PLACE), "tick")
    return ids


def _useful_keys(state: State) -> list[str]:
    if _prepares(state):
        return ["put", "paint", "scenes", "stock", "undo", "add", "forecast", "fight", *_ALWAYS]
    if not state.characters:
        ids = ["new", "import"] if state.rules.game == "wastburg" else ["stock", "new", "import"]
        return [*ids, "game", *_ALWAYS]
    turn = ["next"] if state.fight else []
    if state.rules.game == "wastburg":
        spends = ["ok", "spend"] if state.rolls else []
        if state.in_contest:
            return [*spends, "ask", "next", "end", *_QUESTIONS[1:], "undo", *_ALWAYS]
        return [*spends, *_QUESTIONS, *turn, "note", "undo", "new", *_ALWAYS]
    tests, scenes = _makes_tests(state), ["scenes"] if state.elsewhere else []
    asks = state.rules.game == "both" and any(c.sheet.player for c in state.characters.values())
    questions = ["ask"] if asks else []
    if state.rolls:
        ids = [*(["react"] if state.open_action else []), "ok", *turn, "spend"]
        another = "test" if state.in_contest else "attack"
        ids += [*([another] if tests else questions), "undo"]
    elif state.in_contest and _asks_on_their_turn(state):
        ids = ["ask", "next", "end", "undo", *scenes]
    elif state.in_contest:
        ids = [*(["test"] if tests else []), *questions, "next", "end", "breathe", "undo", *scenes]
    elif state.fight and len(standing_sides(state)) < 2:
        ids = ["end", "add", "next", "undo"]
    elif state.fight and state.scene.map:
        ids = ["attack", "close_in", "walk", "next", "swap", *scenes, "undo", "yield", "breathe"]
    elif state.fight:
        ids = ["attack", "react", "test", *questions, "breathe"] if tests else [*questions, "hurt"]
        ids[3:3] = ["next", *scenes]
        ids.append("undo")
    elif _explores(state):
        ids = ["walk", "fight", "call", "put", *scenes, "undo", "test", *questions, "add", "swap"]
    else:
        ids = [*(["fight"] if state.lineup else []), "add", *scenes]
        ids += ["put", "paint", "swap"] if state.scene.map else []
        ids += [*(["test"] if tests else []), *questions, "stock", "new", "undo"]
    return [*ids, *_ALWAYS]


def seat_move(view: "PublicView", due: Mapping[str, int], keys: Mapping[str, str]) -> list[Span]:
    """What is wanted of a player just now, if anything."""
    if view.viewer is None:
        return []
    if view.blows or (due.get(view.viewer) and not _has_rolled(view)):
        return [Span(_how_to_answer(view, view.viewer), Tone.WARN)]
    if view.my_calls:
        return [Span(_("The GM is calling on you. {answer} answers.").format_map(keys), Tone.WARN)]
    if _has_rolled(view):
        return [Span(_("Your roll is open, until the GM settles it."), Tone.DIM)]
    return [Span(_("It is your turn."), Tone.ACCENT)] if view.my_turn else []


def _how_to_answer(view: "PublicView", who: str) -> str:
    only_asks = plays_by_questions(view.known, who)
    if view.blows and all(roll.opposes for roll in view.blows):
        if only_asks:
            return _("A test is made against you: defend with a question.")
        return _("A test is made against you: react, or defend with a question.")
    if only_asks:
        return _("You are about to be hurt: defend with a question.")
    return _("You are about to be hurt: react, or defend with a question.")


def _has_rolled(view: "PublicView") -> bool:
    return any(roll.who == view.viewer for roll in view.rolls)


def seat_keys(view: "PublicView", timely: Sequence[str]) -> list[str]:
    """The ids for a player's footer. Only the answers to a blow come before the `timely` ones."""
    if view.me is None or plays_by_questions(view.known, view.me.id):
        ids = ["ask", "fold", "spend", "defend"]
    elif view.known.in_contest:
        ids = ["test", "react", "spend", *(["ask"] if view.rules.game == "both" else [])]
    else:
        ids = ["attack", "react", *(["walk", "swap"] if view.map else []), "test", "spend"]
        ids += ["ask"] if view.rules.game == "both" else []
    ids[2:2] = ["next"] if view.my_turn else []
    if view.me and view.fight:
        intends = view.known.characters[view.me.id].intends
        if not view.my_turn:
            ids.insert(0, "change_move")
        elif intends:
            ids.insert(0, "play_move")
    elif view.map:
        ids.insert(0, "walk")
    answers = ["react", "defend"] if "react" in ids else ["defend"]
    return [*(answers if view.blows else ()), *timely, *ids, "palette", "prompt", "quit", "help"]
