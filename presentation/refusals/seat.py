"""The message for each thing that a seat may not do."""

from collections.abc import Mapping

from engine.session.powers import Barred
from presentation.base.i18n import N_
from presentation.refusals.messages import Message, candidates

MESSAGES: Mapping[Barred, Message] = {
    Barred.OTHER_CHARACTER: Message(N_("This seat plays {who} alone."), public=True),
    Barred.TYPED_DICE: Message(
        N_("At this table the app rolls for seats: leave out the dice."), public=True
    ),
    Barred.OTHERS_ROLL: Message(
        N_("Someone else's roll is open: wait for the GM to settle it."), public=True
    ),
    Barred.ATTACK_WAITING: Message(
        N_("Your attack is open: wait for the GM to let it through."), public=True
    ),
    Barred.NO_SEAT: Message(N_("“{who}” is not one player's character."), candidates, public=True),
}
