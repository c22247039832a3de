"""What has no meaning as things stand, so that `force` cannot help."""

from engine.base.refusal.message import Code, Detail, Facts, says, when
from engine.base.text import N_


def _too_high(facts: Facts) -> str:
    if facts["counter"] == "wounds":
        return N_("For {who}, `wounds` goes up to {most}.")
    return N_("For {who}, `potential` goes up to {most}.")


class Impossible(Code):
    GONE = says(N_("{who} is not there at that point."))
    NAME_TAKEN = says(N_("There is already a {who}. Choose another name, or use `set`."))
    ALREADY_LINED_UP = says(N_("{who} is already lined up. For a copy, add `x1`."))
    NOT_LINED_UP = says(
        N_("{who} is not lined up."), advice=N_("`add` brings them in."), public=True
    )
    NO_FIGHT = says(
        N_("No fight is under way."),
        advice=N_("`add` the combatants, then start one with `fight`."),
        public=True,
    )
    FIGHT_RUNNING = says(
        when(
            "contest",
            N_("A contest is under way. `end` it first, or `add` people to it."),
            N_("A fight is under way. `end` it first, or `add` people to it."),
        )
    )
    EMPTY_LINEUP = says(
        when(
            "waiting",
            N_("Everyone here is waiting. `wake` or `add` the combatants first."),
            N_("Nobody is lined up. `add` the combatants first."),
        )
    )
    NOBODY_STANDING = says(
        N_("Nobody is left standing."),
        advice=N_("`heal` or `add` someone, or `end` the fight."),
        public=True,
    )
    NO_SUCH_SIDE = says(N_("“{side}” is not one side of this fight."), Detail.CANDIDATES)
    NOT_PREPARED = says(N_("No fight called “{title}” has been prepared."))
    LAST_TO_PLAY = says(N_("{who} is already the last to play in this sequence."))
    PLACED_BEFORE_SELF = says(N_("{who} has to be placed before someone else."))
    SAME_STANCE = says(N_("{who} is already in {attitude}."), public=True)
    UNTRAINED = says(
        N_("{who} has no talent “{talent}”. To try it untrained, choose an attitude."),
        Detail.CANDIDATES,
        advice=N_("The option is `att=`."),
        public=True,
    )
    NO_WEAPON = says(
        N_("{who} has no weapon. For a bare hand or a spell, choose a talent."),
        Detail.CANDIDATES,
        advice=N_("The option is `talent=`."),
        public=True,
    )
    NO_SUCH_WEAPON = says(N_("{who} has no weapon “{weapon}”."), Detail.CANDIDATES, public=True)
    NO_DEFENCE = says(
        N_("{who} has no defence talent: name a talent to react with."),
        Detail.CANDIDATES,
        public=True,
    )
    NO_SUCH_TRAIT = says(N_("{who} has no trait “{trait}”."), Detail.CANDIDATES, public=True)
    NO_SUCH_STATE = says(N_("There is no state “{state}” on {people}."))
    NO_FEAT = says(N_("{who} has no feat under way."), public=True)
    NOTHING_OPEN = says(N_("No roll is open, so there is nothing to settle."))
    NO_OPEN_ROLL = says(N_("{who} has no open roll."), public=True)
    NOT_A_TEST = says(
        N_("Exploits are for tests, and {who} asked a question. An aubaine can raise it."),
        advice=N_("Try `boost`."),
        public=True,
    )
    NOT_ATTACKED = says(
        N_("{who} is not the target of an open attack."),
        advice=N_("Use `ask` instead."),
        public=True,
    )
    HALF_A_STAKE = says(
        N_("A question's target needs a stake, which is the GM's to set."),
        advice=N_("`target=` and `win=` go together."),
        public=True,
    )
    WRONG_DICE = says(
        N_("Wrong number of dice."),
        when(
            "roll",
            N_("You gave {given}, and it takes {roll}."),
            N_("You gave {given}, and it takes {wanted}."),
        ),
        public=True,
        spelt={"roll": "pool", "wanted": "dice"},
        label=("who",),
    )
    DICE_NOT_NEEDED = says(N_("Nothing is rolled here: leave out the dice."), public=True)
    TOO_MANY_DICE = says(N_("That makes {count} dice, and the limit is {most}."), public=True)
    TOO_MANY_COMBATANTS = says(N_("A fight holds at most {most} combatants."))
    TOO_MANY_SHEETS = says(N_("A campaign holds at most {most} sheets."))
    COUNTER_TOO_HIGH = says(_too_high)
    NOTHING_TO_UNDO = says(
        N_("There is not that much to undo."), when("most", N_("The most is {most}."))
    )
    NOTHING_TO_REDO = says(
        N_("There is not that much to redo."), when("most", N_("The most is {most}."))
    )
    NO_SUCH_STEP = says(
        N_("There is no step {step}."),
        advice=N_("The last one is {last}."),
        instead=N_("There is no such step."),
    )
    CONFLICT = says(
        N_("Nothing was changed, because these later steps would no longer stand:"),
        advice=N_("Put `force` after the step's number to keep them as rulings, or drop them."),
    )
    ROLL_LOST = says(N_("The roll that it answered would no longer be open."))
    NO_TURN_TO_END = says(N_("The turn that it ended would no longer take place."))
    STALE = says(
        N_("Someone else has just played, so this was not done. Look, then retry."), public=True
    )
    ELSEWHERE = says(
        N_("{who} is lined up in {scene}."),
        advice=N_("`send` brings them here, and `scene` goes there."),
        spelt={"scene": "scene"},
    )
    NO_SUCH_SCENE = says(
        N_("There is no scene “{scene}”."), Detail.CANDIDATES, advice=N_("`scene` makes one.")
    )
    ALREADY_THERE = says(
        N_("Already in {scene}: {people}."),
        advice=N_("`to=` names another scene."),
        spelt={"scene": "scene"},
    )
    TOO_MANY_SCENES = says(N_("A campaign holds at most {most} scenes."))
    NOT_IN_A_GROUP = says(N_("Not in a group: {people}."))
    NO_BLOW_TO_ANSWER = says(
        when(
            "attacker",
            N_("{who} has no blow from {attacker} to answer."),
            N_("{who} has no blow left to answer."),
        ),
        advice=N_("`to=` picks a blow, even one already answered."),
        public=True,
    )
    NO_CALL = says(N_("No call is waiting for {who}."), advice=N_("`call` makes one."), public=True)
    NOT_A_QUESTION = says(
        N_("The call on {who} is not a question, so it takes no traits."), public=True
    )
    TOO_MANY_CALLS = says(
        N_("At most {most} calls can wait at once."), advice=N_("`decline` drops one.")
    )
    NO_SUCH_SUPPLY = says(
        N_("{who} has no supply or gear “{supply}”."), Detail.CANDIDATES, public=True
    )
    NOTHING_TO_RELOAD = says(
        when(
            "weapon",
            N_("{who}'s “{weapon}” needs no reloading."),
            N_("{who} has nothing to reload."),
        ),
        public=True,
    )
    DICE_AND_SUCCESSES = says(N_("Give the dice or the successes, not both."), public=True)
    SUCCESSES_NOT_NEEDED = says(N_("No test is rolled here: leave out the successes."), public=True)
    TOTAL_NEEDED = says(
        N_("{who}'s successes were called out, so give the new total."),
        advice=N_("The option is `successes=`."),
        public=True,
    )
    TOO_FEW_SETS = says(
        N_("There are more rolls than sets ({given}). Give one for each, as in 126/356."),
        public=True,
    )
    TOO_MANY_SETS = says(
        N_("You gave {given} sets, and there are rolls for only {wanted}."), public=True
    )
    TOO_MANY_AUBAINES = says(
        when(
            "who",
            N_("{who} can hold at most {most} aubaines."),
            N_("The pot holds at most {most} aubaines."),
        ),
        public=True,
    )
    TOO_MANY_ROLLS = says(
        N_("That makes {count} rolls in one step, and the limit is {most}."),
        advice=N_("Name fewer people at a time, or `spread` the attack."),
    )
    NO_TARGET = says(N_("{who} needs a target, or a square for an area."), public=True)
    WAITING = says(N_("{who} is waiting, outside the fight."), advice=N_("`wake` brings them in."))
    NOBODY_WAITS = says(N_("Not waiting: {people}."))
    NOBODY_TO_WAIT = says(
        N_("Already waiting, or a player's character: {people}."),
        advice=N_("Only an NPC waits or yields."),
    )
    NOBODY_TO_ARCHIVE = says(
        when(
            "copies",
            N_("A copy is not archived, but taken away with `remove`: {copies}."),
            N_("Already in the archive: {people}."),
        )
    )
    NO_TALENT_TO_OPPOSE = says(
        N_("{who} has no talent “{talent}” to answer with: name another."),
        Detail.CANDIDATES,
        public=True,
    )
    NO_SURPRISE_NOW = says(
        N_("Everyone already has a place in this contest, so nobody is surprised.")
    )
    NO_ALIAS = says(N_("No alias hides {people}."))
    SCENE_TAKEN = says(
        N_("The name is taken by {scene}. Choose another."), spelt={"scene": "scene"}
    )
    SCENE_IN_USE = says(
        when(
            "people",
            N_("“{scene}” holds {people}. `send` them elsewhere first."),
            N_("A fight is under way in “{scene}”. `end` it first."),
        )
    )
    FIRST_SCENE = says(
        N_("The first scene has no name, and stays."),
        advice=N_("`scene NAME like=` copies it."),
    )
