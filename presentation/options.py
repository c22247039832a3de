"""An option in words. Any command has a label, so a new kind of option needs nothing here."""

from typing import NamedTuple

from engine.analysis.chances import Prospect
from engine.base.refusal import Refusal
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.rolls import QuestionRoll, Spend, TestRoll
from engine.model.state import State
from engine.options import Option
from engine.options.blows import once_walked
from engine.queries.eligibility import oldest_call
from engine.queries.exchange import answering_talent, exchange_to_answer
from engine.queries.map import bearing
from engine.queries.striking import weapon_of
from presentation.base.i18n import N_, _, in_french
from presentation.base.spans import dotted, labelled, listed, signed
from presentation.map.aim import caught_text, target_note
from presentation.map.walks import march_text, walk_text
from presentation.map.words import range_name
from presentation.odds import clock_chance, offer_gain, percent
from presentation.phrases import box_count, quoted
from presentation.players.deeds import deed_text
from presentation.tactics import why

_SPENDS = {
    Spend.EXPLOIT_RANK: N_("Exploit: a higher rank"),
    Spend.EXPLOIT_DIE: N_("Exploit: one more die"),
    Spend.EXPLOIT_REROLL: N_("Exploit: roll again"),
    Spend.BOOST: N_("Spend your aubaine"),
    Spend.REROLL: N_("Roll again from the pot"),
}


class Odds(NamedTuple):
    chance: str
    of: str


def option_label(option: Option, state: State) -> str:
    """What its button says."""
    if option.offer:
        return _(_SPENDS[option.offer.spend])
    if option.occasion == "aside":
        return _verb_name(option.command).capitalize()
    about = _name(option.about, state) if option.about else ""
    match option.deed:
        case cmd.Attack(made_as="reaction"):
            return _("Riposte")
        case cmd.Attack() | cmd.Test() if option.occasion == "waiting":
            return _("Prepare my turn")
        case cmd.Attack(weapon=str(weapon)) if option.area:
            return weapon.capitalize()
        case cmd.Attack() if about:
            return _("Attack {who}").format(who=about)
        case cmd.Walk() | cmd.March() if about:
            return _("Close in on {who}").format(who=about)
        case cmd.React(to=cmd.EVERY_BLOW):
            return _("React to them all")
        case cmd.React() if about:
            return _("React to {who} only").format(who=about)
        case cmd.React() as reaction:
            return _verb_name(reaction).capitalize()
        case cmd.Defend():
            return _("Defend with a question")
        case cmd.Ask() if option.opens:
            return _("Ask a question")
        case cmd.Test() if option.opens:
            return _("A test against {who}").format(who=about) if about else _("Make a test")
        case cmd.Hand():
            return _("Hand to {who}").format(who=about) if about else _("Put in the stash")
        case cmd.Use() if option.occasion == "thing":
            return _("Use one")
        case cmd.Give():
            return _("Give to the pot")
        case cmd.Answer(who=who):
            call = state.scene.calls[oldest_call(state, who) or 0]
            return _("Give in") if isinstance(call, cmd.Tempt) else _("Roll")
        case cmd.Intend(command=None):
            return _("Drop my plan")
        case cmd.Withdraw() if option.intention:
            return labelled(_("Withdraw"), deed_text(option.intention, state))
    return deed_text(option.deed, state)


def option_note(option: Option, state: State) -> str:
    """What to know before choosing it."""
    if not option.later or option.occasion == "waiting":
        return _note(option, state)
    return dotted(_("for my turn"), _note(option, once_walked(state, option.command.actor or "")))


def _note(option: Option, state: State) -> str:
    if option.offer:
        certain = 1 in option.offer.then.results
        return ("→ " if certain else "") + offer_gain(option.offer)
    if option.occasion in ("aside", "waiting"):
        return ""
    match option.command:
        case cmd.Proceed():
            return _("as prepared")
        case cmd.Attack() as attack:
            return _attack_note(attack, state)
        case cmd.React(who=who, talent=talent) if not option.opens:
            exchange, sheet = exchange_to_answer(state, who), state.characters[who].sheet
            return talent or answering_talent(sheet, exchange.action if exchange else None)
        case cmd.Test() if option.prospect and not option.opens:
            clock = option.prospect.clock
            return clock_chance(clock) if clock else ""
        case cmd.Walk() | cmd.Door() if option.move:
            return why(option.move, state)[0]
        case cmd.Walk(who=who, square=square) if square:
            return walk_text(state, who, square)
    return march_text(state, option.march) if option.march else ""


def _attack_note(attack: cmd.Attack, state: State) -> str:
    """Whom an area catches; or else the weapon, and how the target stands."""
    if caught := caught_text(state, attack):
        return caught
    try:
        weapon = weapon_of(state.characters[attack.who].sheet, attack)
    except Refusal:
        return ""
    if attack.targets and bearing(state, attack.who, attack.targets[0]):
        aim = target_note(state, attack.who, attack.targets[0], weapon)
    else:
        aim = range_name(attack.range) if attack.range else ""
    return dotted(weapon.name or weapon.talent, aim)


def option_odds(option: Option) -> Odds | None:
    """A spend's are in its note, and those of a form that has to open are not known yet."""
    if option.prospect is None or option.offer or option.opens:
        return None
    return odds_of(option.prospect)


def odds_of(prospect: Prospect) -> Odds | None:
    """An area that catches nobody has none."""
    roll = prospect.roll
    if isinstance(roll, TestRoll) and roll.blast and not roll.blows:
        return None
    if isinstance(roll, QuestionRoll) and not prospect.parts:
        of = _("of a yes")
    elif prospect.answers:
        of = _("to stop them all") if prospect.parts else _("to stop it")
    elif isinstance(roll, TestRoll) and roll.is_attack:
        of = _("unopposed")
    else:
        of = _("to succeed")
    return Odds(percent(prospect.success), of)


def call_title(call: cmd.CallFor) -> tuple[str, str]:
    """What the GM calls for, and on what terms."""
    match call:
        case cmd.Test():
            wanted = f"{_verb_name(call)} {call.talent}"
            terms = labelled(_("Difficulty").lower(), str(call.diff)) if call.diff else ""
        case cmd.Ask():
            wanted = quoted(call.text) if call.text else _("a question")
            risk = _("death") if call.risk == "death" else box_count(call.risk or 0)
            terms = dotted(
                listed(signed(factor.sign)[0] + factor.name for factor in call.factors),
                _("{stake} at risk").format(stake=risk) if call.risk else "",
            )
        case cmd.Tempt():
            wanted = _("give in to {trait}, for an aubaine?").format(trait=quoted(call.trait))
            terms = ""
    return labelled(_("The GM calls"), wanted), terms


def _verb_name(command: cmd.Command) -> str:
    return VERBS[command.verb].name_in(in_french())


def _name(who: str, state: State) -> str:
    return state.name(who) if who in state.characters else _("someone unseen")
