"""The message for each command that has no meaning as things stand."""

from collections.abc import Mapping

from engine.base.refusal import Impossible
from presentation.base.i18n import N_, _
from presentation.base.spans import labelled
from presentation.log.rolls import pool_text
from presentation.phrases import dice_count, scene_name
from presentation.refusals.messages import Facts, Message, Wording, candidates, filled


def _dice_wanted(facts: Facts) -> str:
    pool = pool_text(facts["roll"]) if "roll" in facts else dice_count(facts["wanted"])
    text = _("You gave {given}, and it takes {pool}.").format(given=facts["given"], pool=pool)
    return labelled(facts["who"], text) if facts.get("who") else text


def _how_many(facts: Facts) -> str:
    return _("The most is {most}.").format(**facts) if facts["most"] else ""


def _in_a_scene(template: str) -> Wording:
    return lambda facts: filled(template, {**facts, "scene": scene_name(facts["scene"])})


def _no_blow(facts: Facts) -> str:
    if facts["attacker"]:
        return filled(N_("{who} has no blow from {attacker} to answer."), facts)
    return filled(N_("{who} has no blow left to answer."), facts)


def _nothing_to_reload(facts: Facts) -> str:
    if facts["weapon"]:
        return filled(N_("{who}'s “{weapon}” needs no reloading."), facts)
    return filled(N_("{who} has nothing to reload."), facts)


def _empty_lineup(facts: Facts) -> str:
    if facts.get("waiting"):
        return _("Everyone here is waiting. `wake` or `add` the combatants first.")
    return _("Nobody is lined up. `add` the combatants first.")


def _scene_in_use(facts: Facts) -> str:
    if facts["people"]:
        return filled(N_("“{scene}” holds {people}. `send` them elsewhere first."), facts)
    return filled(N_("A fight is under way in “{scene}”. `end` it first."), facts)


def _too_high(facts: Facts) -> str:
    if facts["counter"] == "wounds":
        return filled(N_("For {who}, `wounds` goes up to {most}."), facts)
    return filled(N_("For {who}, `potential` goes up to {most}."), facts)


def _too_many_aubaines(facts: Facts) -> str:
    if facts["who"]:
        return filled(N_("{who} can hold at most {most} aubaines."), facts)
    return filled(N_("The pot holds at most {most} aubaines."), facts)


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
    Impossible.EMPTY_LINEUP: Message(_empty_lineup),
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
        N_("{who} has no talent “{talent}”. To try it untrained, choose an attitude."),
        candidates,
        advice=N_("The option is `att=`."),
        public=True,
    ),
    Impossible.NO_WEAPON: Message(
        N_("{who} has no weapon. For a bare hand or a spell, choose a talent."),
        candidates,
        advice=N_("The option is `talent=`."),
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
        N_("Exploits are for tests, and {who} asked a question. An aubaine can raise it."),
        advice=N_("Try `boost`."),
        public=True,
    ),
    Impossible.NOT_ATTACKED: Message(
        N_("{who} is not the target of an open attack."),
        advice=N_("Use `ask` instead."),
        public=True,
    ),
    Impossible.HALF_A_STAKE: Message(
        N_("A question's target needs a stake, which is the GM's to set."),
        advice=N_("`target=` and `win=` go together."),
        public=True,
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
    Impossible.COUNTER_TOO_HIGH: Message(_too_high),
    Impossible.NOTHING_TO_UNDO: Message(N_("There is not that much to undo."), _how_many),
    Impossible.NOTHING_TO_REDO: Message(N_("There is not that much to redo."), _how_many),
    Impossible.NO_SUCH_STEP: Message(
        N_("There is no step {step}."),
        advice=N_("The last one is {last}."),
        instead=N_("There is no such step."),
    ),
    Impossible.ROLL_LOST: Message(N_("The roll that it answered would no longer be open.")),
    Impossible.NO_TURN_TO_END: Message(N_("The turn that it ended would no longer take place.")),
    Impossible.ELSEWHERE: Message(
        _in_a_scene(N_("{who} is lined up in {scene}.")),
        advice=N_("`send` brings them here, and `scene` goes there."),
    ),
    Impossible.NO_SUCH_SCENE: Message(
        N_("There is no scene “{scene}”."), candidates, advice=N_("`scene` makes one.")
    ),
    Impossible.ALREADY_THERE: Message(
        _in_a_scene(N_("Already in {scene}: {people}.")), advice=N_("`to=` names another scene.")
    ),
    Impossible.TOO_MANY_SCENES: Message(N_("A campaign holds at most {most} scenes.")),
    Impossible.NOT_IN_A_GROUP: Message(N_("Not in a group: {people}.")),
    Impossible.NO_BLOW_TO_ANSWER: Message(
        _no_blow, advice=N_("`to=` picks a blow, even one already answered."), public=True
    ),
    Impossible.NO_CALL: Message(
        N_("No call is waiting for {who}."), advice=N_("`call` makes one."), public=True
    ),
    Impossible.NOT_A_QUESTION: Message(
        N_("The call on {who} is not a question, so it takes no traits."), public=True
    ),
    Impossible.TOO_MANY_CALLS: Message(
        N_("At most {most} calls can wait at once."), advice=N_("`decline` drops one.")
    ),
    Impossible.NO_SUCH_SUPPLY: Message(
        N_("{who} has no supply “{supply}”."), candidates, public=True
    ),
    Impossible.NOTHING_TO_RELOAD: Message(_nothing_to_reload, public=True),
    Impossible.DICE_AND_SUCCESSES: Message(
        N_("Give the dice or the successes, not both."), public=True
    ),
    Impossible.SUCCESSES_NOT_NEEDED: Message(
        N_("No test is rolled here: leave out the successes."), public=True
    ),
    Impossible.TOTAL_NEEDED: Message(
        N_("{who}'s successes were called out, so give the new total."),
        advice=N_("The option is `successes=`."),
        public=True,
    ),
    Impossible.TOO_FEW_SETS: Message(
        N_("There are more rolls than sets ({given}). Give one for each, as in 126/356."),
        public=True,
    ),
    Impossible.TOO_MANY_SETS: Message(
        N_("You gave {given} sets, and there are rolls for only {wanted}."), public=True
    ),
    Impossible.TOO_MANY_AUBAINES: Message(_too_many_aubaines, public=True),
    Impossible.TOO_MANY_ROLLS: Message(
        N_("That makes {count} rolls in one step, and the limit is {most}."),
        advice=N_("Name fewer people at a time, or `spread` the attack."),
    ),
    Impossible.NO_TARGET: Message(
        N_("{who} needs a target, or a square for an area."), public=True
    ),
    Impossible.WAITING: Message(
        N_("{who} is waiting, outside the fight."), advice=N_("`wake` brings them in.")
    ),
    Impossible.NOBODY_WAITS: Message(N_("Not waiting: {people}.")),
    Impossible.NOBODY_TO_WAIT: Message(
        N_("Already waiting, or a player's character: {people}."),
        advice=N_("Only an NPC waits or yields."),
    ),
    Impossible.NO_ALIAS: Message(N_("No alias hides {people}.")),
    Impossible.SCENE_TAKEN: Message(
        _in_a_scene(N_("The name is taken by {scene}. Choose another."))
    ),
    Impossible.SCENE_IN_USE: Message(_scene_in_use),
    Impossible.FIRST_SCENE: Message(
        N_("The first scene has no name, and stays."), advice=N_("`scene NAME like=` copies it.")
    ),
    Impossible.STALE: Message(
        N_("Someone else has just played, so this was not done. Look, then retry."), public=True
    ),
}
