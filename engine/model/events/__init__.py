"""What followed from a command, with its figures. The state is these and nothing else, folded.

Tags, field names and defaults are part of the file format.
"""

# ruff: noqa: F403
from engine.model.events.actions import *
from engine.model.events.base import *
from engine.model.events.campaign import *
from engine.model.events.clocks import *
from engine.model.events.gear import *
from engine.model.events.intentions import *
from engine.model.events.lineup import *
from engine.model.events.map import *
from engine.model.events.public_names import *
from engine.model.events.rolls import *
from engine.model.events.sheets import *
from engine.model.events.turns import *
from engine.model.events.wounds import *
