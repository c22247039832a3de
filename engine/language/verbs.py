"""Every verb, declared once. Parsing, completion, help, forms and the reference come from here."""

from functools import partial

from engine.base import limits
from engine.base.text import match_key
from engine.language import kinds, lists, names
from engine.language.grammar import DICE, N_, Actor, Group, Param, Verb
from engine.language.kinds import Choice, Number
from engine.model import commands as cmd
from engine.model import requests

_needed = partial(Param, required=True)
_gm = partial(Param, gm_only=True)

_DICE_COUNT = Number(0, limits.DICE)
_DICE_CHANGE = Number(-limits.DICE, limits.DICE)
_STAKE = Choice({"death": "mort"}, Number(1))
_RESERVE = Choice({"action": "action", "reaction": "réaction"})
_STEP = _needed("step", Number(1, 999_999_999, "STEP"), N_("Step"))
_COUNT = Param("count", Number(1, 999_999_999), N_("How many"))
_WHO = _needed("person", names.Person(), N_("Who"))
_PEOPLE = _needed("people", names.People(), N_("Who"))
_BOXES = _needed("boxes", Number(), N_("Boxes"))
_TITLE = Param("title", kinds.Text("title"), N_("Title"))
_SURPRISE = Param("surprise", names.Side(), N_("Surprised side"), "surprise")
_FIELDS = Param("fields", lists.Fields(), N_("Sheet fields"))
_QUESTION = Param("text", kinds.Text("question"), N_("Question"))
_FACTORS = Param("factors", lists.Factors(), N_("Helps and hindrances"))
_RISK = Param("risk", _STAKE, N_("Boxes at risk"), "risk", "risque")
_BACKING = _needed("trait", names.UnusedTrait(), N_("Trait"))
_TEXT = _needed("text", kinds.Rest("TEXT"), N_("Text"))

ROLL_OPTIONS = (
    _gm("diff", Choice({"def": "def", "mai": "mai"}, Number()), N_("Difficulty"), "diff"),
    _gm("old", Number(1), N_("Published difficulty"), "old", "publiée"),
    _gm("mod", _DICE_CHANGE, N_("Dice added or lost"), "mod"),
    _gm("free", _DICE_COUNT, N_("Free dice"), "free", "gratuits"),
    _gm("bonus", _DICE_COUNT, N_("Bonus dice"), "bonus"),
    Param("terrain", _DICE_COUNT, N_("Dice lost to terrain"), "terrain"),
    Param("att", kinds.Attitude(), N_("Attitude"), "att"),
    Param("exploit", Choice({"rank": "rang", "die": "dé"}), N_("Exploit"), "exploit"),
    DICE,
)

# fmt: off
_SHEETS = (
    Verb("import", "importer", cmd.Import, Group.SHEETS,
         N_("Copy the sheets of a TOML or CSV roster into the campaign."),
         (_needed("source", kinds.Rest("PATH"), N_("File")),)),
    Verb("new", "nouveau", cmd.New, Group.SHEETS,
         N_("Write a new sheet. Only the name is required."),
         (_needed("name", kinds.Name(), N_("Name")),
          Param("like", names.SheetName(), N_("Based on"), "like", "comme"), _FIELDS)),
    Verb("stock", "bestiaire", cmd.Stock, Group.SHEETS,
         N_("Take a sheet from the bestiary."),
         (_needed("name", kinds.Text("name"), N_("Name")),)),
    Verb("set", "modifier", cmd.Set, Group.SHEETS,
         N_("Change a sheet's fields, or counters such as wounds."),
         (_WHO, Param("counters", lists.Counters(), N_("Counters")), _FIELDS)),
    Verb("rule", "règle", cmd.SetRules, Group.SHEETS,
         N_("Change house rules from here on."),
         (Param("quality_base", Number(-9, 9), N_("Base quality"), "quality_base", "qualité_base"),
          Param("wound_levels", lists.WoundLevels(), N_("Wound levels"), "wound_levels", "niveaux"),
          Param("stance_changes", Number(), N_("Stance changes"), "stance_changes",
                "changements_attitude"),
          Param("aubaine_goes_to", Choice({"player": "joueur", "pot": "pot"}),
                N_("Aubaines go to"), "aubaine_goes_to", "aubaine_va_au"),
          Param("spends_per_roll", Number(), N_("Spends on a roll"), "spends_per_roll",
                "dépenses_par_jet"),
          Param("aubaines_on_tests", kinds.YesNo(), N_("Aubaines on tests"), "aubaines_on_tests",
                "aubaines_sur_tests"),
          Param("seats_type_dice", kinds.YesNo(), N_("Seats type dice"), "seats_type_dice",
                "joueurs_tapent_dés"))),
)

_FIGHT = (
    Verb("add", "ajouter", cmd.Add, Group.FIGHT,
         N_("Line up a character, or copies of a sheet."),
         (_needed("sheet", names.SheetName(), N_("Sheet")),
          Param("copies", kinds.Copies(), N_("Copies")),
          Param("side", names.Side(), N_("Side"), "side", "camp"),
          Param("hidden", lists.HIDDEN, N_("Hidden")))),
    Verb("remove", "retirer", cmd.Remove, Group.FIGHT, N_("Take someone out of the line-up."),
         (_WHO,)),
    Verb("hide", "cacher", cmd.Hide, Group.FIGHT, N_("Hide a combatant from the players."),
         (_WHO,)),
    Verb("reveal", "révéler", cmd.Reveal, Group.FIGHT, N_("Show a hidden combatant."), (_WHO,)),
    Verb("prepare", "préparer", cmd.Prepare, Group.FIGHT,
         N_("Store a line-up under a title, for later."),
         (_needed("title", kinds.Name('"title"'), N_("Title")),
          _needed("members", lists.Members(), N_("Line-up")))),
    Verb("launch", "lancer", cmd.Launch, Group.FIGHT,
         N_("Add a prepared line-up and start the fight."),
         (_needed("title", names.PreparedTitle(), N_("Title")), _SURPRISE)),
    Verb("fight", "combat", cmd.StartFight, Group.FIGHT,
         N_("Start the fight with those lined up."), (_TITLE, _SURPRISE)),
    Verb("next", "suivant", cmd.Next, Group.FIGHT, N_("End this turn."), (), Actor.IF_NAMED, True),
    Verb("delay", "retarder", cmd.Delay, Group.FIGHT,
         N_("Play at the end of this sequence instead."), (), Actor.ON_TURN),
    Verb("place", "placer", cmd.Place, Group.FIGHT,
         N_("Put someone ahead of another for the whole fight."),
         (_WHO, _needed("before", names.Person(), N_("Before"), "before", "avant"))),
    Verb("end", "fin", cmd.End, Group.FIGHT, N_("End the fight and empty the line-up.")),
)

_TESTS = (
    Verb("attack", "attaquer", cmd.Attack, Group.TESTS,
         N_("Strike or shoot at one or more targets."),
         (_needed("targets", names.People("TARGET"), N_("Target")),
          Param("weapon", names.Weapon(), N_("Weapon"), "with", "avec"),
          Param("range", Choice({"short": "courte", "medium": "moyenne", "long": "longue"}),
                N_("Range"), "range", "portée"),
          Param("direction",
                Choice({"front": "face", "left": "gauche", "right": "droite", "back": "dos"}),
                N_("Coming from"), "from", "de"),
          Param("talent", names.Talent(), N_("Talent, if unarmed"), "talent"),
          _gm("damage", Number(-limits.FIGURE), N_("Weapon damage"), "damage", "dégâts"),
          _gm("power", Number(), N_("Power"), "power", "puissance"),
          _gm("armour", Number(), N_("Target's armour"), "armour", "armure"),
          Param("made_as", _RESERVE, N_("Made as"), "as", "en"),
          *ROLL_OPTIONS), Actor.ON_TURN, True),
    Verb("react", "réagir", cmd.React, Group.TESTS,
         N_("Answer the open action, by default with the defence talent."),
         (Param("talent", names.Talent(), N_("Talent")), *ROLL_OPTIONS), Actor.TARGET, True),
    Verb("test", "tester", cmd.Test, Group.TESTS, N_("Test a talent."),
         (_needed("talent", names.Talent(), N_("Talent")), *ROLL_OPTIONS), Actor.ON_TURN, True),
    Verb("exploit", "exploit", cmd.Exploit, Group.TESTS,
         N_("Spend a point of potential on an open test."),
         (_needed("kind", Choice({"rank": "rang", "die": "dé", "reroll": "relance"}),
                  N_("Exploit")), DICE), Actor.LAST_ROLLER, True),
    Verb("ok", "valider", cmd.Settle, Group.TESTS,
         N_("Settle the open exchange: damage and stakes land.")),
    Verb("stance", "attitude", cmd.Stance, Group.TESTS, N_("Favour another attitude."),
         (_needed("attitude", kinds.Attitude(), N_("Attitude")),), Actor.ON_TURN, True),
    Verb("walk", "marcher", cmd.Walk, Group.TESTS, N_("Move: an action with no roll."),
         (), Actor.ON_TURN, True),
    Verb("breathe", "souffler", cmd.Breathe, Group.TESTS,
         N_("Give up this sequence to empty both reserves."), (), Actor.ON_TURN, True),
    Verb("feat", "fait", cmd.Feat, Group.TESTS, N_("Do something that costs dice but no roll."),
         (_needed("name", kinds.Text("name"), N_("Name")),
          Param("cost", Number(0, limits.TURNS), N_("Cost in dice"), "cost", "coût"),
          Param("att", kinds.Attitude(), N_("Attitude"), "att"),
          Param("reserve", _RESERVE, N_("Reserve"), "reserve", "réserve")), Actor.ON_TURN, True),
    Verb("abandon", "abandonner", cmd.Abandon, Group.TESTS, N_("Give up a feat under way."),
         (), Actor.ON_TURN, True),
)

_QUESTIONS = (
    Verb("ask", "demander", cmd.Ask, Group.QUESTIONS, N_("Put a closed question to the dice."),
         (_QUESTION, _FACTORS, _RISK,
          Param("target", names.Person(), N_("Target"), "target", "cible"),
          _gm("win", _STAKE, N_("Boxes on a yes"), "win", "gain"), DICE), Actor.ON_TURN, True),
    Verb("defend", "défendre", cmd.Defend, Group.QUESTIONS,
         N_("Answer an attack with a question."), (_QUESTION, _FACTORS, DICE), Actor.TARGET, True),
    Verb("fold", "coucher", cmd.Fold, Group.QUESTIONS,
         N_("Take a “no, and” without rolling, and earn an aubaine."),
         (_QUESTION, _RISK), Actor.ON_TURN, True),
    Verb("boost", "améliorer", cmd.Boost, Group.QUESTIONS,
         N_("Spend a personal aubaine to raise an open roll."),
         (_BACKING,), Actor.LAST_ROLLER, True),
    Verb("reroll", "relancer", cmd.Reroll, Group.QUESTIONS,
         N_("Spend an aubaine from the pot to roll again."),
         (_BACKING, DICE), Actor.LAST_ROLLER, True),
    Verb("tempt", "céder", cmd.Tempt, Group.QUESTIONS,
         N_("Give in to a trait, and earn an aubaine."),
         (_needed("trait", names.Trait(), N_("Trait")),), Actor.ON_TURN),
    Verb("give", "donner", cmd.Give, Group.QUESTIONS, N_("Put a personal aubaine in the pot."),
         (), Actor.ON_TURN, True),
    Verb("aubaine", "aubaine", cmd.Grant, Group.QUESTIONS, N_("Grant or take aubaines."),
         (_needed("person", names.PersonOrPot(), N_("Who")),
          _needed("change", Number(-limits.FIGURE), N_("How many")))),
)

_WOUNDS = (
    Verb("hurt", "blesser", cmd.Hurt, Group.WOUNDS, N_("Tick boxes, whatever the armour."),
         (_PEOPLE, _BOXES)),
    Verb("heal", "soigner", cmd.Heal, Group.WOUNDS, N_("Clear boxes, worst first."),
         (_PEOPLE, _BOXES)),
    Verb("kill", "tuer", cmd.Kill, Group.WOUNDS, N_("Tick every box, for good."), (_PEOPLE,)),
    Verb("state", "état", cmd.PutState, Group.WOUNDS,
         N_("Put a state on someone, with its dice and its duration."),
         (_PEOPLE, _needed("name", names.StateName(), N_("State")),
          Param("mod", _DICE_CHANGE, N_("Dice added or lost"), "mod"),
          Param("turns", Number(1, limits.TURNS), N_("Turns"), "for", "pendant"),
          Param("skip", kinds.Flag("skip", "passe"), N_("Skips turns")))),
    Verb("clear", "lever", cmd.ClearState, Group.WOUNDS, N_("End a state."),
         (_PEOPLE, _needed("name", names.HeldState(), N_("State")))),
    Verb("motivate", "motiver", cmd.Motivate, Group.WOUNDS,
         N_("Restore one point of potential."), (_WHO,)),
    Verb("sleep", "dormir", cmd.Sleep, Group.WOUNDS, N_("Restore everyone's potential.")),
)

_LOG = (
    Verb("session", "séance", cmd.Session, Group.LOG, N_("Open a new session."), (_TITLE,)),
    Verb("note", "note", cmd.Note, Group.LOG, N_("Write in the log, for the players to read too."),
         (_TEXT,), Actor.IF_NAMED, True),
    Verb("secret", "secret", cmd.Secret, Group.LOG, N_("Write in the log, for the GM alone."),
         (_TEXT,)),
    Verb("undo", "annuler", requests.Undo, Group.LOG,
         N_("Take back the last step or correction."), (_COUNT,)),
    Verb("redo", "refaire", requests.Redo, Group.LOG,
         N_("Bring back what was undone, with the same dice."), (_COUNT,)),
    Verb("amend", "corriger", requests.Amend, Group.LOG,
         N_("Replace a past step, and judge the later ones again."),
         (_STEP, _needed("declare", kinds.Rest("[force] COMMAND"), N_("Command")))),
    Verb("strike", "rayer", requests.Strike, Group.LOG,
         N_("Drop a past step, with what answered it."), (_STEP,)),
)
# fmt: on

VERBS = {verb.name: verb for verb in (*_TESTS, *_QUESTIONS, *_FIGHT, *_WOUNDS, *_SHEETS, *_LOG)}

_BY_WORD = {match_key(word): verb for verb in VERBS.values() for word in (verb.name, verb.french)}


def find_verb(word: str) -> Verb | None:
    """By its whole name in either language: a beginning could be made ambiguous by a new verb."""
    return _BY_WORD.get(match_key(word))
