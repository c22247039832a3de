"""What the rules forbid. The GM may override any of these with `force`."""

from collections.abc import Mapping

from engine.base.refusal.message import Code, Detail, Spelling, says, when
from engine.base.text import N_

_IN_SQUARES: Mapping[str, Spelling] = {"distance": "squares", "most": "squares"}
_STILL_PENDING = when(
    "pending",
    N_("The aubaine just earned is still pending: it lands once the question is settled."),
)


class Rule(Code):
    """These are stored, as a step's rulings."""

    NOT_YOUR_TURN = says(
        N_("It is not {who}'s turn."),
        when("active", N_("{active} is playing.")),
        advice=N_("`next` passes the turn."),
        public=True,
    )
    NOT_IN_FIGHT = says(
        N_("{who} is not in this fight."), advice=N_("`add` brings them in."), public=True
    )
    OUT = says(N_("{who} is out of action."), advice=N_("`heal` would get them up."), public=True)
    DEAD = says(N_("{who} is dead."), public=True)
    BREATHING = says(
        N_("{who} is taking a breather, and may only react with their defence."), public=True
    )
    BUSY_WITH_FEAT = says(
        N_("{who} is busy with “{feat}”."), advice=N_("`abandon` it first."), public=True
    )
    ALREADY_ACTED = says(
        N_("{who} has acted in this sequence: take a breather in the next one."), public=True
    )
    STANCE_CHANGED = says(
        N_("{who} has no change of stance left ({most} a sequence)."), public=True
    )
    NO_ATTITUDES = says(
        N_("{who} has no attitudes, so makes no tests."),
        advice=N_("A player can `ask`."),
        public=True,
    )
    OWN_ACTION = says(
        N_("{who} cannot react to their own action. Name the one who reacts."), public=True
    )
    OWN_TARGET = says(N_("{who} would be their own target. Choose another."), public=True)
    RIPOSTE_ON_OWN_TURN = says(
        N_("{who} has the turn and nothing to riposte to: simply attack."), public=True
    )
    NOT_RANGED = says(N_("“{weapon}” is not a ranged weapon: leave out the range."), public=True)
    ALREADY_ANSWERED = says(
        N_("{who} has already answered: a reaction or a question, not both."), public=True
    )
    NO_POTENTIAL = says(
        N_("{who} has no potential left."),
        advice=N_("`motivate` or `sleep` restores it."),
        public=True,
    )
    ALREADY_EXPLOITED = says(N_("{who} has already had an exploit on this test."), public=True)
    RANK_AT_MOST = says(
        N_("The rank is already {rank}. Take a die or a reroll instead."), public=True
    )
    NOT_A_PLAYER = says(
        N_("{who} is not a player: questions and aubaines are the players'."), public=True
    )
    NO_AUBAINE = says(
        N_("{who} has too few aubaines ({held})."),
        _STILL_PENDING,
        advice=N_("`aubaine` grants one."),
        public=True,
    )
    POT_EMPTY = says(
        N_("The pot has too few aubaines ({held})."),
        _STILL_PENDING,
        advice=N_("A player can `give` one."),
        public=True,
    )
    TRAIT_USED = says(
        N_("“{trait}” has already served on this roll."), Detail.CANDIDATES, public=True
    )
    TOO_MANY_SPENDS = says(N_("The house rule limits spends on one roll to {most}."), public=True)
    ALREADY_BEST = says(N_("The answer is already “yes, and”: nothing is better."), public=True)
    FOLDED = says(N_("{who} folded, and nothing improves that."), public=True)
    NO_DICE = says(
        N_("A pool of no dice has nothing to improve. An exploit can add a die."), public=True
    )
    NO_AUBAINES_ON_TESTS = says(N_("A house rule keeps aubaines off tests."), public=True)
    TURN_LOST = says(N_("{who} would no longer have that turn."))
    TOO_MANY_SUCCESSES = says(
        N_("{given} is more successes than there are dice."),
        N_("It takes {roll}."),
        public=True,
        spelt={"roll": "pool"},
    )
    NO_GAIN = says(N_("Rank {rank} would add no success to these dice."), public=True)
    NONE_LEFT = says(
        N_("{who} has too few of “{supply}” ({left})."),
        advice=N_("`gain` gives more."),
        public=True,
    )
    UNLOADED = says(
        N_("{who}'s “{weapon}” is not loaded."), advice=N_("`reload` it first."), public=True
    )
    OUT_OF_REACH = says(
        N_("{target} is {distance} away, and {who} reaches {most}."),
        N_("Walk closer first."),
        public=True,
        spelt=_IN_SQUARES,
    )
    OUT_OF_RANGE = says(
        N_("{target} is {distance} away, and long range ends at {most}."),
        public=True,
        spelt=_IN_SQUARES,
    )
    OUT_OF_SIGHT = says(N_("{who} cannot see {target} from there."), public=True)
    TOO_FAR = says(
        N_("The way to {square} takes {length}, and {who} walks {move}."),
        public=True,
        spelt={"length": "squares", "move": "squares"},
    )
    NO_WAY = says(N_("{who} has no way to {square}."), public=True)
    PLAYERS_TURN = says(
        N_("It is {who}'s turn, and their player has left no intention."),
        advice=N_("Play what they say, or give their sheet a `tactic`."),
    )
    SCENE_HAND_MADE = says(
        N_("The scene “{scene}” was made by hand, and this file would replace it with its own."),
        advice=N_("`rename` yours to keep both."),
    )
    IMPOSSIBLE_TOTAL = says(
        N_("This exploit leaves {least} to {most} successes, not {given}. Give the new total."),
        public=True,
    )
    MASKED_PLAYER = says(
        N_(
            "The players know {who} as “{alias}”, and would read the true name on a sheet of "
            'theirs. Use `unmask` first, or add name="{alias}".'
        )
    )
