"""The help pages: the panes, the commands and the rules crib."""

from collections.abc import Mapping, Sequence

from engine.language.grammar import Verb
from engine.language.verbs import ROLL_OPTIONS
from engine.model.state import State
from presentation.base.i18n import N_, _
from presentation.base.spans import Span, Tone
from presentation.help.usage import param_usage, usage

_FIRST_KEYS = {
    "stock": N_("Take ready-made heroes and foes from the bestiary."),
    "new": N_("Write a character: a name and a few traits are enough."),
    "add": N_("Line up each of those who will fight."),
    "fight": N_("Start the fight. The order of play is worked out for you."),
    "attack": N_("Attack, with the odds shown before the roll."),
    "react": N_("Parry or dodge the open blow."),
    "test": N_("Test a talent."),
    "ask": N_("Put a closed question to the dice."),
    "fold": N_("Take a “no, and” without rolling, and earn an aubaine."),
    "tempt": N_("Give in to a trait, and earn an aubaine."),
    "defend": N_("Answer an attack with a question."),
    "call": N_("Ask the players for a roll."),
    "spend": N_("Improve the open roll, with potential or an aubaine."),
    "ok": N_("Settle the open roll: damage and stakes land."),
    "next": N_("End the turn."),
    "note": N_("Write in the log."),
    "undo": N_("Take back the last step. Nothing is ever lost."),
    "palette": N_("Find any other command by a word."),
}
_FIRST_EVENINGS = (
    "stock add fight attack react ok next ask undo palette",
    "new ask fold tempt call spend ok note undo palette",
    "attack react test ask fold defend spend next note palette",
)
"""At the table, at a Wastburg table, and on a seat."""

_FIGHT_KEYS, _MAP_KEYS, _OTHER_KEYS = N_("In a fight"), N_("Map"), N_("Screen")
_KEY_SECTIONS = {
    _FIGHT_KEYS: "play_move change_move attack again react all_answer riposte unmask test breathe "
    "walk stance feat reload yield",
    N_("Any time"): "ok next undo redo log spend prompt palette",
    N_("Questions and calls"): "ask fold tempt defend call answer",
    _MAP_KEYS: "close_in area put paint look swap",
    N_("People"): "hurt heal state new set stock import add group",
    N_("Campaign"): "note secret fight end prepare launch scenes page session game forecast replay "
    "share export",
    N_("Through the log"): "step_on step_back turn_on turn_back sequence_on sequence_back fight_on "
    "fight_back scene_on scene_back session_on session_back first last go",
    N_("Replay"): "play faster slower search match_on match_back filter fork",
}
"""The ids of the keys under each heading. Any other comes last."""

_FIGHT_PANES = {
    N_("Initiative"): N_(
        "The order of play. ▶ marks whose turn it is. Each name is followed by the stance and its "
        "dice, then by any states, supplies or the potential left (POT). A sign such as ○ or ▲ "
        "gives the side, and ⋮ stands for rows out of sight. Select someone to see their sheet, "
        "and why they stand there."
    ),
    N_("Reserves"): N_(
        "Each action adds a ● to “act” and each reaction one to “re”. Every ● costs one die on "
        "rolls of that kind, until a breather empties both."
    ),
    N_("Wounds"): N_(
        "One group of boxes for each wound level: ■ is ticked, ▣ will be when the open exchange "
        "is settled. The worst level reached costs dice (−1D). With every box ticked, one is out."
    ),
    N_("Aubaines"): N_(
        "Luck points, ◆, in the row under the log. A personal one raises a roll by 1; one from "
        "the shared pot rolls again."
    ),
}
_PARTY_PANE = {
    N_("Traits and aubaines"): N_(
        "The pot, then everyone's own aubaines (◆) and traits. Wounds and states appear under "
        "the traits. The keys act for whoever is selected."
    ),
}
_GROUP_ROWS = {
    N_("Groups"): N_(
        "A group is one row, which unfolds. “▸Guard 3/4” has three members standing. Its wounds "
        "are a bar for each, from ▁ unhurt to ▇ nearly out, then ✗. Fallen foes share a row too."
    ),
}
_MAP_PANE = {
    N_("Map"): N_(
        "A letter is a figure, and its arrow the way it faces. Beside the map, each row of the "
        "queue has that letter, the action and reaction reserves, and a gauge of wounds. In a "
        "group's row, ≤2 is the most that a member has."
    ),
    N_("Squares"): N_(
        "██ wall, ▒▒ wall under the fog, [] low obstacle, ~ terrain, ++ door, // open, && locked, "
        "$$ secret, ** mark, ^^ mark that hurts, >> entrance, ! note. The cursor names each."
    ),
}
_SCENES_LINE = {
    N_("Scenes"): N_(
        "The line under the title lists the scenes in play, with whose turn it is in each, then "
        "the calls that are still waiting."
    ),
}
_CLOCKS_PANE = {
    N_("Clocks"): N_(
        "A row of boxes for each: ■ is filled, and ▣ will move when the open roll is settled."
    ),
}
_LOG_PANE = {
    N_("Log"): N_(
        "Every step, with its arithmetic. In “1 4 4 6 → 1, 4+4=3”, the dice that fell are "
        "followed by each success: here a 1, and two 4s merged into a 3. Lines marked ┃ are "
        "pending: reactions and spends can still change them."
    ),
}

TEST_RULES = {
    N_("Tests"): N_(
        "Roll the dice of the talent's attitude, less the reserve and the wounds. Each die at or "
        "under the talent's rank is a success. Equal dice merge: each one given up lowers another "
        "by 1. In the current stance, a bonus die rerolls one die. Mastery adds a die to actions, "
        "defence to reactions."
    ),
    N_("Difficulty"): N_(
        "The successes needed: 1 for a test; 0 for a blow or a short shot, 1 at medium range, 2 at "
        "long range. Each success of a reaction cancels one. What is left beyond the difficulty "
        "is the quality."
    ),
    N_("Damage"): N_("Quality × (power + weapon − armour − shield), in boxes."),
    N_("A turn"): N_(
        "Act as often as you like: each action costs the later ones a die, as each reaction does "
        "the later reactions. A breather, instead of acting, empties both reserves. The stance may "
        "change once a sequence."
    ),
    N_("Order of play"): N_(
        "By stance (hargne, adresse, élégance, opportunisme, subtilité, discipline), then its "
        "dice, the smaller size, the higher potential, and a die."
    ),
    N_("Exploits"): N_(
        "One point of potential, once a test: rank + 1, one more die, or a reroll. Sleep restores "
        "every point; acting on one's motivation restores one."
    ),
}
QUESTION_RULES = {
    N_("Questions"): N_(
        "One die: 1 no, and · 2 no · 3 no, but · 4 yes, but · 5 yes · 6 yes, and. Helps and "
        "hindrances cancel out; each one left, up to two, adds a die: keep the best, or the worst."
    ),
    N_("Earning and spending aubaines"): N_(
        "Earn one with a “no, and”, by folding, or by giving in to a trait. Each spend names a "
        "trait not yet used on that roll. A player may defend with a question: yes cancels the "
        "damage, and “yes, but” halves it."
    ),
}
_GROUP_RULES = {
    N_("Groups"): N_(
        "A group has one place in the order, and one turn. Its blows are open together and land "
        "together, so none weakens the reaction to the next."
    ),
}
_MAP_RULES = {
    N_("On the map"): N_(
        "A walk is an action, of at most the sheet's move. A blow needs sight and reach; a shot "
        "needs sight, and the distance gives its range. A shield covers one side only. Terrain "
        "costs its dice on every test."
    ),
}
_WAITING_RULES = {
    N_("Waiting"): N_(
        "Those who wait are in the scene, and outside its fights. Attacking or being attacked "
        "wakes them, with their group. Being seen does not."
    ),
}
_MARK_RULES = {
    N_("Marks"): N_(
        "One that hurts ticks its boxes, whatever the armour, for a walk over it and as a turn "
        "begins on it. A hidden one is a trap: it stops a player's character, and is then seen."
    ),
}
_CLOCK_RULES = {
    N_("Clocks and contests"): N_(
        "A test that succeeds moves its clock by 1 plus its quality, and a yes by 1 plus its "
        "“and”s. Its target may react, and is not hurt. A contest has the turns of a fight, and "
        "any attack makes it one."
    ),
}
_LAST_WORD = {
    N_("The last word"): N_("The GM can override any rule by adding `force` to a command."),
}


def first_keys(ids: Sequence[str], state: State) -> dict[str, str]:
    """What each key of a first evening does, by id. Empty on a screen that plays nothing."""
    table, wastburg, seat = (each.split() for each in _FIRST_EVENINGS)
    if state.rules.game == "wastburg":
        table, seat = wastburg, seat[seat.index("ask") :]
    wanted = table if "new" in ids else seat
    return {id: _(_FIRST_KEYS[id]) for id in wanted if id in ids} if "ask" in ids else {}


def key_sections(ids: Sequence[str], state: State) -> dict[str, list[str]]:
    """Those `ids` by heading, without the sections that this campaign has no use for."""
    sections = {title: listed.split() for title, listed in _KEY_SECTIONS.items()}
    placed = {id for listed in sections.values() for id in listed}
    sections[_OTHER_KEYS] = [id for id in ids if id not in placed]
    if state.rules.game == "wastburg":
        del sections[_FIGHT_KEYS]
    if state.scene.map is None:
        del sections[_MAP_KEYS]
    usable = {_(title): [id for id in listed if id in ids] for title, listed in sections.items()}
    return {title: listed for title, listed in usable.items() if listed}


def pane_sections(state: State) -> dict[str, str]:
    """Those of the panes that this campaign shows."""
    return {
        **(_PARTY_PANE if state.rules.game == "wastburg" else _FIGHT_PANES),
        **(_GROUP_ROWS if state.groups else {}),
        **(_MAP_PANE if state.scene.map else {}),
        **(_SCENES_LINE if state.elsewhere or state.scene.calls else {}),
        **(_CLOCKS_PANE if state.clocks else {}),
        **_LOG_PANE,
    }


def crib_sections(state: State) -> dict[str, str]:
    """The rules that this campaign uses, those of its own game first."""
    game = state.rules.game
    return {
        **(TEST_RULES if game != "wastburg" else {}),
        **(_GROUP_RULES if state.groups else {}),
        **(_MAP_RULES if state.scene.map and game != "wastburg" else {}),
        **(_WAITING_RULES if state.fighters != state.lineup else {}),
        **(_MARK_RULES if state.scene.map and state.scene.map.marks else {}),
        **QUESTION_RULES,
        **(_CLOCK_RULES if state.clocks or state.in_contest else {}),
        **_LAST_WORD,
    }


def section_lines(sections: Mapping[str, str]) -> list[Span]:
    lines = []
    for title, text in sections.items():
        lines += [Span(_(title), Tone.HEADING), Span("  " + _(text))]
    return lines


def command_lines(verbs: Sequence[Verb]) -> list[Span]:
    lines = []
    for group in dict.fromkeys(verb.group for verb in verbs):
        lines.append(Span(_(group), Tone.HEADING))
        for verb in (verb for verb in verbs if verb.group is group):
            lines += [Span("  " + usage(verb)), Span("    " + _(verb.summary), Tone.DIM)]
    lines.append(Span(_("roll options").capitalize(), Tone.HEADING))
    return lines + [Span(f"  {param_usage(param)}  {_(param.label)}") for param in ROLL_OPTIONS]
