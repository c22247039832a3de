"""Plays the shipped campaigns afresh: `make campaigns`."""

import os
import re
from collections import deque
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random

from engine.importers.shipped import shipped
from engine.session.gm import GmSession
from engine.storage.campaign import Campaign
from tools.autoplay import fight_on

# `{English|French}` gives a text in each language. `…` plays a fight to its end.
DEMO = """
import {roster.toml|roster.fr.toml}
session "{The toll bridge|Le pont à péage}"
aubaine pot +2
add Aliénor
add Bastien
add Capucine
add Désiré
add Renaude
add Sbire x2
add Guetteur x1 hidden
secret {The lookout waits on the tollhouse roof.|Le guetteur attend sur le toit du péage.}
fight "{Ambush at the toll bridge|Embuscade au pont}"
attack sbire2 dice=1456
react dice=456
next
attack bastien dice=22
react dice=1356
next
"""

CHRONICLE = """
import {roster.toml|roster.fr.toml}
session "{The toll bridge|Le pont à péage}"
aubaine pot +2
note {A barge of salt is held at the bridge.|Un chaland de sel est retenu au pont.}
Firmin: ask "{Does the clerk let the price slip?|Le commis lâche-t-il le prix ?}" +{honest|tête}
Capucine: ask "{In by the roof?|Entrée par le toit ?}" +{knows|connaît} -{rain|pluie}
ok
Capucine: tempt {too|trop}
note {She opens the ledger, and a bell rings.|Elle ouvre le registre, et une cloche sonne.}
prepare "{Ambush at the toll bridge|Embuscade au pont}" Sbire x3 Guetteur x1 hidden
add Aliénor
add Bastien
add Capucine
add Désiré
launch {ambush|embuscade}
…
end
Désiré: test {stitch|recoudre}
heal Aliénor Bastien Capucine Désiré 6
session "{The flooded cellar|La cave inondée}"
sleep
secret {Renaude has let the tarasque off its chain.|Renaude a détaché la tarasque.}
Bastien: ask "{Will a docker lend a boat?|Un portefaix prête-t-il sa barque ?}" +{friends|des}
Aliénor: fold "{Do I slip past my creditor?|Puis-je éviter mon créancier ?}"
ok
note {She signs over her mother's ring.|Elle cède la bague de sa mère.}
Aliénor: give
Désiré: test {notice|remarquer} diff=2
add Aliénor
add Bastien
add Capucine
add Désiré
add Firmin
add Tarasque
fight "{Something in the water|Quelque chose dans l'eau}"
state Aliénor {soaked|trempée} mod=-1 for=2
…
end
session "{Terms|Les conditions}"
heal Aliénor Bastien Capucine Désiré Firmin 12
sleep
Firmin: ask "{Will Renaude talk?|Renaude veut-elle parler ?}" +{hears|entend} -{grudge|rancune}
ok
note {Talk or not, it ends with blades.|Paroles ou non, cela finit à l'épée.}
add Aliénor
add Bastien
add Capucine
add Renaude
add Sbire x2
fight "{The last toll|Le dernier péage}"
…
end
note {The salt goes down the river, toll-free.|Le sel descend le fleuve, sans péage.}
"""


def play(script: str, path: Path, *, french: bool, seed: int) -> None:
    path.unlink(missing_ok=True)
    campaign = Campaign.open(path, create=True)
    seconds = count(step=40)

    def clock() -> datetime:
        """An evening a week."""
        week = campaign.timeline.state.session + line.startswith("session")
        return datetime(2026, 10, 2, 18, tzinfo=UTC) + timedelta(weeks=week, seconds=next(seconds))

    session, random = GmSession(campaign, seed=seed, clock=clock, french=french), Random(seed)
    for line in _lines(script, french):
        if line == "…":
            deque(fight_on(session, random), maxlen=0)
        else:
            session.play(line)


def _lines(script: str, french: bool) -> Iterator[str]:
    for line in script.strip().splitlines():
        yield re.sub(r"\{(.*?)\|(.*?)\}", r"\2" if french else r"\1", line)


if __name__ == "__main__":
    os.chdir(shipped("roster").parent)
    for in_french in (False, True):
        play(DEMO, shipped("demo", french=in_french), french=in_french, seed=1)
        play(CHRONICLE, shipped("chronicle", french=in_french), french=in_french, seed=3)
