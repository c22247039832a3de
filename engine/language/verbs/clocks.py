"""The verbs for oppositions that are not fights."""

from engine.base import limits
from engine.base.text import N_
from engine.language import kinds, names
from engine.language.grammar import Param, Topic, Verb
from engine.language.verbs.common import SURPRISE, TITLE, needed, usual
from engine.model import commands as cmd

# fmt: off
VERBS = (
    Verb("contest", "opposition", cmd.StartContest, Topic.CLOCKS,
         N_("Start an opposition that is not a fight, with those lined up."), (TITLE, SURPRISE),
         keywords=N_("chase, debate, race, duel of wits, heist")),
    Verb("clock", "horloge", cmd.SetClock, Topic.CLOCKS,
         N_("Make a row of boxes that keeps a score, or remove one."),
         (needed("name", names.NewClockName(), N_("Name")),
          usual("size", kinds.Count(2, limits.CLOCK_BOXES), N_("Size of the clock")),
          usual("hidden", kinds.Flag("hidden", "caché"), N_("Hidden from the players")),
          Param("off", kinds.Flag("off", "hors"), N_("Remove it"))),
         also=("jauge",), keywords=N_("progress, countdown, track, lead, alarm")),
    Verb("tick", "cocher", cmd.Tick, Topic.CLOCKS, N_("Move a clock, by +1 unless told."),
         (needed("name", names.ClockName(greedy=True), N_("Clock")),
          usual("change", kinds.Count(-limits.FIGURE, limits.FIGURE), N_("Move it by"))),
         keywords=N_("progress, countdown, advance")),
)
# fmt: on
