"""The verbs that write in the log or change its timeline."""

from engine.base.text import N_
from engine.language import kinds
from engine.language.grammar import Topic, Verb
from engine.language.kinds import Number
from engine.language.verbs.common import TITLE, needed, seat_needed, usual
from engine.model import commands as cmd
from engine.model import requests

_STEP = needed("step", Number(1, 999_999_999, "STEP"), N_("Step"))
_COMMAND = needed("declare", kinds.Rest("[force] COMMAND"), N_("Command"))
_COUNT = usual("count", Number(1, 999_999_999), N_("How many"))
_TEXT = seat_needed("text", kinds.Rest("TEXT"), N_("Text"))

# fmt: off
VERBS = (
    Verb("session", "séance", cmd.Session, Topic.LOG, N_("Open a new session."), (TITLE,),
         also=("nouvelle séance",), keywords=N_("evening, chapter")),
    Verb("note", "note", cmd.Note, Topic.LOG, N_("Write in the log, for the players to read too."),
         (_TEXT,),
         seat=True, also=("public note", "noter"), keywords=N_("say, narrate, comment")),
    Verb("secret", "secret", cmd.Secret, Topic.LOG, N_("Write in the log, for the GM alone."),
         (_TEXT,), keywords=N_("private note, reminder")),
    Verb("undo", "annuler", requests.Undo, Topic.LOG,
         N_("Take back the last step or correction."), (_COUNT,),
         at_once=True, keywords=N_("oops, back")),
    Verb("redo", "rétablir", requests.Redo, Topic.LOG,
         N_("Bring back what was undone, with the same dice."), (_COUNT,),
         at_once=True, keywords=N_("restore, forward")),
    Verb("amend", "corriger", requests.Amend, Topic.LOG,
         N_("Replace a past step, and judge the later ones again."),
         (_STEP, _COMMAND),
         keywords=N_("correct, fix, mistake, retcon")),
    Verb("insert", "insérer", requests.Insert, Topic.LOG,
         N_("Put a forgotten command in after a past step, and judge the later ones again."),
         (needed("step", Number(0, 999_999_999, "STEP"), N_("After step")), _COMMAND),
         keywords=N_("forgot, forgotten, missed, late, earlier")),
    Verb("strike", "rayer", requests.Strike, Topic.LOG,
         N_("Drop a past step, with what answered it."), (_STEP,),
         keywords=N_("delete, erase, mistake")),
    Verb("post", "publier", requests.Post, Topic.LOG,
         N_("Record that all so far has been posted."), at_once=True,
         keywords=N_("forum, Discord, play by post")),
)
# fmt: on
