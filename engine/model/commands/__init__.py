"""What can be declared. Names are already resolved: `who` and the like hold ids.

Commands are stored in campaigns, so their verbs, field names and defaults are part of the file
format. What is left at its default is worked out again when a correction judges the command anew.
"""

# ruff: noqa: F403
from engine.model.commands.actions import *
from engine.model.commands.base import *
from engine.model.commands.calls import *
from engine.model.commands.clocks import *
from engine.model.commands.gear import *
from engine.model.commands.intentions import *
from engine.model.commands.journal import *
from engine.model.commands.lineup import *
from engine.model.commands.map import *
from engine.model.commands.questions import *
from engine.model.commands.rolls import *
from engine.model.commands.sheets import *
from engine.model.commands.turns import *
from engine.model.commands.wounds import *
