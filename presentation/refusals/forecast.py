"""The message for each reason that there is no forecast, or no exact odds."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from engine.forecast.result import ForecastFault
from engine.rules.odds import OddsFault
from presentation.base.i18n import N_
from presentation.refusals.messages import Message

BY_KIND: Mapping[type[StrEnum], Mapping[Any, Message]] = {
    ForecastFault: {
        ForecastFault.NOBODY_TO_FORECAST: Message(
            N_(
                "Nobody is lined up and standing, so there is no fight to forecast. "
                "Line up two sides with `add`."
            )
        ),
        ForecastFault.ONE_SIDE: Message(
            N_(
                "Everyone standing is on the same side ({side}), so there is no fight to forecast. "
                "Line up an opponent with `add`."
            )
        ),
        ForecastFault.ALL_WAITING: Message(
            N_("The others are all waiting, so there is no fight to forecast."),
            advice=N_("Tick some at the table; in a shell, name them with `--wake`."),
        ),
        ForecastFault.FIGHTS_OUT_OF_RANGE: Message(N_("A forecast plays from 1 to {most} fights.")),
    },
    OddsFault: {
        OddsFault.ODDS_TOO_LARGE: Message(
            N_(
                "Exact odds go up to {most} dice, or {most_with_bonus} dice with up to "
                "{most_bonus} bonus dice. Ask for fewer."
            ),
            public=True,
        )
    },
}
