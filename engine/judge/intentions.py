"""Leaving an intention, and playing it. The session has checked that a seat may ask for it."""

from attrs import evolve

from engine.base.refusal import Code, Impossible, Refusal, says
from engine.base.text import N_
from engine.judge.draft import Draft, judges
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.character import Character
from engine.queries.intentions import fallen_target, next_intention, to_be_known
from engine.queries.memories import as_last_seen

MOST_INTENTIONS = 5


class IntentionFault(Code):
    NPC_INTENTION = says(N_("Intentions are for players' characters, not {who}."))
    TOO_MANY_INTENTIONS = says(
        N_("{who} already has {most} intentions: play one, or clear them."), public=True
    )
    NO_INTENTION = says(
        N_("{who} has left no intention."), advice=N_("`intend` leaves one."), public=True
    )
    INTENDED_GONE = says(
        N_("{who}'s intention names someone who is no longer in sight."), public=True
    )
    INTENDED_FALLEN = says(
        N_("{who}'s intention is aimed at {target}, who is out of the fight."),
        advice=N_("`withdraw` takes it back."),
        public=True,
    )
    NO_SUCH_INTENTION = says(
        N_("{who} has no intention number {number}: the last is number {count}."), public=True
    )


@judges(cmd.Intend)
def _intend(draft: Draft, command: cmd.Intend) -> None:
    character = _players_character(draft, command.who)
    if command.command is None:
        draft.emit(ev.IntentionsCleared(command.who))
        return
    if len(character.intends) >= MOST_INTENTIONS:
        raise Refusal(IntentionFault.TOO_MANY_INTENTIONS, who=character.name, most=MOST_INTENTIONS)
    intention = command.command
    if isinstance(intention, cmd.Next):  # It is always played alone, so the party need not read it.
        intention = evolve(intention, alone=False)
    draft.emit(ev.Intended(command.who, intention))


@judges(cmd.Withdraw)
def _withdraw(draft: Draft, command: cmd.Withdraw) -> None:
    character = _players_character(draft, command.who)
    count = len(character.intends)
    if not count:
        raise Refusal(IntentionFault.NO_INTENTION, who=character.name)
    number = count if command.number is None else command.number
    if not 1 <= number <= count:
        raise Refusal(
            IntentionFault.NO_SUCH_INTENTION, who=character.name, number=number, count=count
        )
    draft.emit(ev.IntentionWithdrawn(command.who, number - 1))


@judges(cmd.Proceed)
def _proceed(draft: Draft, command: cmd.Proceed) -> None:
    character = _players_character(draft, draft.present(command.who).id)
    intention = next_intention(draft.state, command.who)
    if intention is None and character.intends:
        raise Refusal(Impossible.NO_BLOW_TO_ANSWER, who=character.name, attacker="")
    if intention is None:
        raise Refusal(IntentionFault.NO_INTENTION, who=character.name)
    draft.emit(ev.Proceeded(command.who, character.intends.index(intention)))
    draft.seated = True
    try:
        if not all(_is_known(draft, who) for who in to_be_known(intention) if who != command.who):
            raise Refusal(IntentionFault.INTENDED_GONE, who=character.name)
        if fallen := fallen_target(draft.state, intention):
            name = as_last_seen(draft.state).name(fallen)
            raise Refusal(IntentionFault.INTENDED_FALLEN, who=character.name, target=name)
        draft.judge(from_a_seat(intention))
    except Refusal as refusal:
        refusal.facts["intended"] = True
        raise


def from_a_seat(command: cmd.Command) -> cmd.Command:
    """A seat ends only its own part in a group's turn."""
    return evolve(command, alone=True) if isinstance(command, cmd.Next) else command


def _players_character(draft: Draft, who: str) -> Character:
    character = draft.character(who)
    if not character.sheet.player:
        raise Refusal(IntentionFault.NPC_INTENTION, who=character.name)
    return character


def _is_known(draft: Draft, who: str) -> bool:
    """Hidden, removed or sent away is all one, since the players cannot tell which it was."""
    state = as_last_seen(draft.state)
    character = state.characters.get(who)
    if character is None or character.concealed:
        return False
    return character.sheet.player or who in state.lineup
