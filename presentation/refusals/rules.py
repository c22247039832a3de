"""The message for each thing that the rules forbid, and that `force` overrides."""

from collections.abc import Mapping

from engine.base.refusal import Rule
from presentation.base.i18n import N_, _
from presentation.log.rolls import pool_text
from presentation.refusals import map as map_refusals
from presentation.refusals.messages import Facts, Message, candidates


def _whose_turn(facts: Facts) -> str:
    return _("{active} is playing.").format(**facts) if facts["active"] else ""


def _still_pending(facts: Facts) -> str:
    pending = _("The aubaine just earned is still pending: it lands once the question is settled.")
    return pending if facts.get("pending") else ""


def _pool(facts: Facts) -> str:
    return _("It takes {pool}.").format(pool=pool_text(facts["roll"]))


MESSAGES: Mapping[Rule, Message] = {
    **map_refusals.RULES,
    Rule.TOO_MANY_SUCCESSES: Message(
        N_("{given} is more successes than there are dice."), _pool, public=True
    ),
    Rule.NO_GAIN: Message(N_("Rank {rank} would add no success to these dice."), public=True),
    Rule.NONE_LEFT: Message(
        N_("{who} has too few of “{supply}” ({left})."),
        advice=N_("`refill` gives more."),
        public=True,
    ),
    Rule.UNLOADED: Message(
        N_("{who}'s “{weapon}” is not loaded."), advice=N_("`reload` it first."), public=True
    ),
    Rule.NOT_YOUR_TURN: Message(
        N_("It is not {who}'s turn."),
        _whose_turn,
        advice=N_("`next` passes the turn."),
        public=True,
    ),
    Rule.NOT_IN_FIGHT: Message(
        N_("{who} is not in this fight."), advice=N_("`add` brings them in."), public=True
    ),
    Rule.OUT: Message(
        N_("{who} is out of action."), advice=N_("`heal` would get them up."), public=True
    ),
    Rule.DEAD: Message(N_("{who} is dead."), public=True),
    Rule.BREATHING: Message(
        N_("{who} is taking a breather, and may only react with their defence."), public=True
    ),
    Rule.BUSY_WITH_FEAT: Message(
        N_("{who} is busy with “{feat}”."), advice=N_("`abandon` it first."), public=True
    ),
    Rule.ALREADY_ACTED: Message(
        N_("{who} has acted in this sequence: take a breather in the next one."), public=True
    ),
    Rule.STANCE_CHANGED: Message(
        N_("{who} has no change of stance left ({most} a sequence)."), public=True
    ),
    Rule.NO_ATTITUDES: Message(
        N_("{who} has no attitudes, so makes no tests."),
        advice=N_("A player can `ask`."),
        public=True,
    ),
    Rule.OWN_ACTION: Message(
        N_("{who} cannot react to their own action. Name the one who reacts."), public=True
    ),
    Rule.OWN_TARGET: Message(N_("{who} would be their own target. Choose another."), public=True),
    Rule.RIPOSTE_ON_OWN_TURN: Message(
        N_("{who} has the turn and nothing to riposte to: simply attack."), public=True
    ),
    Rule.NOT_RANGED: Message(
        N_("“{weapon}” is not a ranged weapon: leave out the range."), public=True
    ),
    Rule.ALREADY_ANSWERED: Message(
        N_("{who} has already answered: a reaction or a question, not both."), public=True
    ),
    Rule.NO_POTENTIAL: Message(
        N_("{who} has no potential left."),
        advice=N_("`motivate` or `sleep` restores it."),
        public=True,
    ),
    Rule.ALREADY_EXPLOITED: Message(
        N_("{who} has already had an exploit on this test."), public=True
    ),
    Rule.RANK_AT_MOST: Message(
        N_("The rank is already {rank}. Take a die or a reroll instead."), public=True
    ),
    Rule.NOT_A_PLAYER: Message(
        N_("{who} is not a player: questions and aubaines are the players'."), public=True
    ),
    Rule.NO_AUBAINE: Message(
        N_("{who} has too few aubaines ({held})."),
        _still_pending,
        advice=N_("`aubaine` grants one."),
        public=True,
    ),
    Rule.POT_EMPTY: Message(
        N_("The pot has too few aubaines ({held})."),
        _still_pending,
        advice=N_("A player can `give` one."),
        public=True,
    ),
    Rule.TRAIT_USED: Message(
        N_("“{trait}” has already served on this roll."), candidates, public=True
    ),
    Rule.TOO_MANY_SPENDS: Message(
        N_("The house rule limits spends on one roll to {most}."), public=True
    ),
    Rule.ALREADY_BEST: Message(
        N_("The answer is already “yes, and”: nothing is better."), public=True
    ),
    Rule.FOLDED: Message(N_("{who} folded, and nothing improves that."), public=True),
    Rule.NO_DICE: Message(
        N_("A pool of no dice has nothing to improve. An exploit can add a die."), public=True
    ),
    Rule.NO_AUBAINES_ON_TESTS: Message(N_("A house rule keeps aubaines off tests."), public=True),
    Rule.PLAYERS_TURN: Message(
        N_("It is {who}'s turn, and their player has left no intention."),
        advice=N_("Play what they say, or give their sheet a `tactic`."),
    ),
    Rule.IMPOSSIBLE_TOTAL: Message(
        N_("This exploit leaves {least} to {most} successes, not {given}. Give the new total."),
        public=True,
    ),
    Rule.TURN_LOST: Message(N_("{who} would no longer have that turn.")),
}
