"""The message for each thing that a seat may not do, and that an intention may not be."""

from collections.abc import Mapping

from engine.judge.intentions import IntentionFault
from engine.session.powers import Barred
from presentation.base.i18n import N_
from presentation.refusals.messages import Message, candidates

_SETTLE_FIRST = N_("An intention has only a seat's powers: type `ok` first.")

MESSAGES: Mapping[Barred, Message] = {
    Barred.OTHER_CHARACTER: Message(N_("This seat plays {who} alone."), public=True),
    Barred.TYPED_DICE: Message(
        N_("At this table the app rolls for seats: leave out the dice."), public=True
    ),
    Barred.OTHERS_ROLL: Message(
        N_("Someone else's roll is open: wait for the GM to settle it."),
        advice=_SETTLE_FIRST,
        public=True,
    ),
    Barred.ATTACK_WAITING: Message(
        N_("Your attack is open: wait for the GM to let it through."),
        advice=_SETTLE_FIRST,
        public=True,
    ),
    Barred.NO_SEAT: Message(N_("“{who}” is not one player's character."), candidates, public=True),
}

INTENTIONS: Mapping[IntentionFault, Message] = {
    IntentionFault.NPC_INTENTION: Message(N_("Intentions are for players' characters, not {who}.")),
    IntentionFault.TOO_MANY_INTENTIONS: Message(
        N_("{who} already has {most} intentions: play one, or clear them."), public=True
    ),
    IntentionFault.NO_INTENTION: Message(
        N_("{who} has left no intention."), advice=N_("`intend` leaves one."), public=True
    ),
    IntentionFault.INTENDED_GONE: Message(
        N_("{who}'s intention names someone who is no longer in sight."), public=True
    ),
}
