"""The message for each command that has no meaning as things stand."""

from collections.abc import Mapping

from engine.base.refusal import Impossible
from presentation.base.i18n import N_, _
from presentation.log.phrases import dice_count
from presentation.log.rolls import pool_text
from presentation.refusals.messages import Facts, Message, candidates


def _dice_wanted(facts: Facts) -> str:
    pool = pool_text(facts["roll"]) if "roll" in facts else dice_count(facts["wanted"])
    return _("You gave {given}, and it takes {pool}.").format(given=facts["given"], pool=pool)


def _how_many(facts: Facts) -> str:
    return _("The most is {most}.").format(**facts) if facts["most"] else ""


MESSAGES: Mapping[Impossible, Message] = {
    Impossible.GONE: Message(N_("{who} is not there at that point.")),
    Impossible.NAME_TAKEN: Message(
        N_("There is already a {who}. Choose another name, or use `set`.")
    ),
    Impossible.ALREADY_LINED_UP: Message(N_("{who} is already lined up. For a copy, add `x1`.")),
    Impossible.NOT_LINED_UP: Message(
        N_("{who} is not lined up."), advice=N_("`add` brings them in."), public=True
    ),
    Impossible.NO_FIGHT: Message(
        N_("No fight is under way."),
        advice=N_("`add` the combatants, then start one with `fight`."),
        public=True,
    ),
    Impossible.FIGHT_RUNNING: Message(
        N_("A fight is under way. `end` it first, or `add` people to it.")
    ),
    Impossible.EMPTY_LINEUP: Message(N_("Nobody is lined up. `add` the combatants first.")),
    Impossible.NOBODY_STANDING: Message(
        N_("Nobody is left standing."),
        advice=N_("`heal` or `add` someone, or `end` the fight."),
        public=True,
    ),
    Impossible.NO_SUCH_SIDE: Message(N_("“{side}” is not one side of this fight."), candidates),
    Impossible.NOT_PREPARED: Message(N_("No fight called “{title}” has been prepared.")),
    Impossible.LAST_TO_PLAY: Message(N_("{who} is already the last to play in this sequence.")),
    Impossible.PLACED_BEFORE_SELF: Message(N_("{who} has to be placed before someone else.")),
    Impossible.SAME_STANCE: Message(N_("{who} is already in {attitude}."), public=True),
    Impossible.UNTRAINED: Message(
        N_("{who} has no talent “{talent}”. To try it untrained, give `att=`."),
        candidates,
        public=True,
    ),
    Impossible.NO_WEAPON: Message(
        N_("{who} has no weapon. For a bare hand or a spell, give `talent=`."),
        candidates,
        public=True,
    ),
    Impossible.NO_SUCH_WEAPON: Message(
        N_("{who} has no weapon “{weapon}”."), candidates, public=True
    ),
    Impossible.NO_DEFENCE: Message(
        N_("{who} has no defence talent: name a talent to react with."), candidates, public=True
    ),
    Impossible.NO_SUCH_TRAIT: Message(N_("{who} has no trait “{trait}”."), candidates, public=True),
    Impossible.NO_SUCH_STATE: Message(N_("There is no state “{state}” on {people}.")),
    Impossible.NO_FEAT: Message(N_("{who} has no feat under way."), public=True),
    Impossible.NOTHING_OPEN: Message(N_("No roll is open, so there is nothing to settle.")),
    Impossible.NO_OPEN_ROLL: Message(N_("{who} has no open roll."), public=True),
    Impossible.NOT_A_TEST: Message(
        N_("Exploits are for tests, and {who} asked a question: try `boost`."), public=True
    ),
    Impossible.NOT_ATTACKED: Message(
        N_("{who} is not the target of an open attack. Use `ask` instead."), public=True
    ),
    Impossible.HALF_A_STAKE: Message(
        N_("`target=` and `win=` go together, and `win=` is the GM's to set."), public=True
    ),
    Impossible.WRONG_DICE: Message(N_("Wrong number of dice."), _dice_wanted, public=True),
    Impossible.DICE_NOT_NEEDED: Message(
        N_("Nothing is rolled here: leave out the dice."), public=True
    ),
    Impossible.TOO_MANY_DICE: Message(
        N_("That makes {count} dice, and the limit is {most}."), public=True
    ),
    Impossible.TOO_MANY_COMBATANTS: Message(N_("A fight holds at most {most} combatants.")),
    Impossible.TOO_MANY_SHEETS: Message(N_("A campaign holds at most {most} sheets.")),
    Impossible.COUNTER_TOO_HIGH: Message(N_("For {who}, `{counter}` goes up to {most}.")),
    Impossible.NOTHING_TO_UNDO: Message(N_("There is not that much to undo."), _how_many),
    Impossible.NOTHING_TO_REDO: Message(N_("There is not that much to redo."), _how_many),
    Impossible.NO_SUCH_STEP: Message(
        N_("There is no step {step}."), advice=N_("The last one is {last}.")
    ),
    Impossible.ROLL_LOST: Message(N_("The roll that it answered would no longer be open.")),
    Impossible.NO_TURN_TO_END: Message(N_("The turn that it ended would no longer take place.")),
    Impossible.STALE: Message(
        N_("Someone else has just played, so this was not done. Look, then retry."), public=True
    ),
}
