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

# `{English|French}` gives a text in each language. `¦` stands for a plain `|`, and `…` plays a
# fight to its end.
DEMO = """
import {roster.toml|roster.fr.toml}
stock {Crossbowman|Cranequinier}
session "{The salt road|La route du sel}"
aubaine pot +2
map {alley|ruelle}
add Aliénor at=G4
add Bastien at=H5
add Capucine at=F5
add Désiré at=G6
put Aliénor G4 face=east
put Bastien H5 face=east
put Capucine F5 face=east
put Désiré G6 face=west
add Renaude
put Renaude N4 face=west
add Sbire x5 group
put sbire1 K4 face=west
put sbire2 K5 face=west
put sbire3 L6 face=west
put sbire4 C5 face=east
put sbire5 C6 face=east
add {Crossbowman|Cranequinier} x1 side={gang|bande} hidden
put {crossbowman1|cranequinier1} O2 face=south
secret {A crossbowman waits on the east balcony.|Un tireur attend sur le balcon est.}
fight "{Ambush in the alley|Embuscade dans la ruelle}"
walk to=sbire2
attack sbire2 dice=14
react dice=46
next
"""

WASTBURG = """
rule game=wastburg
new Odon player=yes aubaines=1 traits="{Twenty years a guard|Vingt ans de garde} ¦ \
{Knows every tavern|Connaît chaque taverne} ¦ {Bad knee|Mauvais genou}"
new Mahaut player=yes aubaines=2 traits="{Sharp tongue|Langue acérée} ¦ \
{Ferryman's daughter|Fille de passeur} ¦ {Owes everyone|Doit à tout le monde}"
new Tiphaine player=yes aubaines=1 traits="{Reads and writes|Sait lire et écrire} ¦ \
{Honest face|Tête honnête} ¦ {Cannot let it lie|Ne lâche jamais}"
new Gaubert player=yes traits="{Built like a door|Taillé en armoire} ¦ \
{Soft heart|Cœur tendre} ¦ {Always thirsty|Toujours soif}"
session "{The missing eels|Les anguilles disparues}"
aubaine pot +2
note {Six barrels of eels have left the fish market by night.|\
Six tonneaux d'anguilles ont quitté la criée de nuit.}
secret {The market's own clerk sold them.|Le commis de la criée les a vendus.}
Odon: ask "{Has the innkeeper heard anything?|Le tavernier a-t-il eu vent de l'affaire ?}" \
+{knows|connaît} dice=25
ok
note {Someone is selling eels cheap, under the old bridge.|\
On brade de l'anguille sous le vieux pont.}
Gaubert: tempt {always|toujours}
note {He stays for one more jug.|Il reste pour un dernier pichet.}
Mahaut: ask "{Do we get there unseen?|Arrive-t-on sans être vus ?}" +{ferryman|fille} \
-{moonlight|lune} dice=3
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
        yield re.sub(r"\{(.*?)\|(.*?)\}", r"\2" if french else r"\1", line).replace("¦", "|")


if __name__ == "__main__":
    os.chdir(shipped("roster").parent)
    for in_french in (False, True):
        play(DEMO, shipped("demo", french=in_french), french=in_french, seed=1)
        play(WASTBURG, shipped("wastburg", french=in_french), french=in_french, seed=1)
        play(CHRONICLE, shipped("chronicle", french=in_french), french=in_french, seed=3)
