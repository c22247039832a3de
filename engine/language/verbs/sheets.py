"""The verbs for sheets and house rules."""

from engine.base.text import N_
from engine.language import kinds, lists, members, people, squares
from engine.language.grammar import Param, Topic, Verb
from engine.language.kinds import Number, OneOf
from engine.language.verbs.common import needed, usual
from engine.model import commands as cmd

_FIELDS = usual("fields", lists.Fields(), N_("Sheet fields"))

# fmt: off
_HOUSE_RULES = (
    usual("quality_base", Number(-9, 9), N_("Base quality"), "quality_base", "qualité_base"),
    usual("wound_levels", lists.WoundLevels(), N_("Wound levels"), "wound_levels", "niveaux"),
    usual("stance_changes", Number(), N_("Stance changes"), "stance_changes",
          "changements_attitude"),
    usual("aubaine_goes_to", OneOf({"player": "joueur", "pot": "pot"}), N_("Aubaines go to"),
          "aubaine_goes_to", "aubaine_va_au"),
    usual("spends_per_roll", Number(), N_("Spends on a roll"), "spends_per_roll",
          "dépenses_par_jet"),
    usual("aubaines_on_tests", kinds.YesNo(), N_("Aubaines on tests"), "aubaines_on_tests",
          "aubaines_sur_tests"),
    usual("seats_type_dice", kinds.YesNo(), N_("Seats type dice"), "seats_type_dice",
          "joueurs_tapent_dés"),
    usual("game", OneOf({"both": "les_deux", "cadwallon": "cadwallon", "wastburg": "wastburg"}),
          N_("Game"), "game", "jeu"),
    Param("diagonals", squares.Diagonals(), N_("A diagonal counts"), "diagonals", "diagonales"),
    Param("ranges", squares.Ranges(), N_("Ranges, in squares"), "ranges", "portées"),
    Param("sight", Number(), N_("Sight in fog, in squares"), "sight", "vue"),
    Param("attacks_per_turn", Number(), N_("A tactic's attacks in a turn"), "attacks_per_turn",
          "attaques_par_tour"),
)

VERBS = (
    Verb("import", "importer", cmd.Import, Topic.SHEETS,
         N_("Copy in an adventure, or sheets: TOML, CSV, .xlsx, .ods, forum post."),
         (needed("source", kinds.Rest("PATH"), N_("File")),
          Param("unknown_as_notes", kinds.Flag("unknown=notes", "inconnu=notes"),
                N_("Unknown columns as notes"))),
         keywords=N_("roster, spreadsheet, workbook, load, characters")),
    Verb("new", "nouveau", cmd.New, Topic.SHEETS,
         N_("Write a new sheet. Only the name is required."),
         (needed("name", kinds.Name(), N_("Name")),
          usual("like", members.Model(), N_("Based on"), "like", "comme"), _FIELDS),
         also=("create", "créer"), keywords=N_("character, NPC, monster, sheet")),
    Verb("stock", "bestiaire", cmd.Stock, Topic.SHEETS, N_("Take a sheet from the bestiary."),
         (needed("name", kinds.Text("name"), N_("Name")),),
         also=("bestiary",), keywords=N_("monster, NPC, ready-made")),
    Verb("set", "modifier", cmd.Set, Topic.SHEETS,
         N_("Change a sheet's fields, or counters such as wounds."),
         (needed("person", people.OneOrMore(people.PersonOrSheet()), N_("Who")),
          Param("counters", lists.Counters(), N_("Counters")), _FIELDS),
         also=("edit",), keywords=N_("rename, equip, weapon, armour, side, mask, alias, tactic")),
    Verb("rule", "règle", cmd.SetRules, Topic.SHEETS, N_("Change house rules from here on."),
         _HOUSE_RULES, keywords=N_("house rules, options, settings, variant")),
)
# fmt: on
