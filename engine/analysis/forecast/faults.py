"""Why there is nothing to forecast."""

from enum import StrEnum, auto


class ForecastFault(StrEnum):
    NOBODY_TO_FORECAST = auto()
    ONE_SIDE = auto()
    FIGHTS_OUT_OF_RANGE = auto()
