"""Why something is not offered, although no rule forbids it."""

from engine.base.refusal import Code, says
from engine.base.text import N_


class Hindrance(Code):
    NO_DICE_LEFT = says(N_("No dice left for {who}: a breather empties the reserves."), public=True)
    EMPTY_POOL = says(N_("{who} has no die to roll for that."), public=True)
    NO_CHANCE = says(N_("{who} has too few dice to meet that difficulty."), public=True)
    NO_SHOT = says(N_("{weapon}: no {supply} left."), public=True)
    NO_FOE = says(N_("No foe is in sight."), public=True)
    NO_WAY_TO_A_FOE = says(N_("No way takes {who} nearer to a foe."), public=True)
    NO_OPEN_WAY = says(N_("No open way leads there."), public=True)
    WAY_BARRED = says(N_("{foe} bars the way."), public=True)
