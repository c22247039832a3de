"""What the other judges ask of the map."""

from engine.judge.map.attacks import Approach as Bearing
from engine.judge.map.attacks import aim, terrain
from engine.judge.map.figures import place_near, walk
from engine.judge.map.fog import update_fog
from engine.judge.map.layout import lay

__all__ = ["Bearing", "aim", "lay", "place_near", "terrain", "update_fog", "walk"]
