"""Sheets to print, as one HTML file: a page of A4 for each character."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from engine.base.refusal import Code, Refusal, says
from engine.base.text import N_
from engine.language.scope import Scope
from engine.model.character import Character
from engine.model.sheet import Sheet
from engine.model.state import State
from engine.players.own import own_sheet
from engine.rules.dice import TOP_RANK
from engine.rules.wounds import Track
from presentation import gear, sheet
from presentation.help.pages import QUESTION_RULES, TEST_RULES
from web.page.templates import html

_STYLE = Path(__file__).parent.parent / "static" / "paper.css"


class PrintFault(Code):
    NPC_SHEET = says(N_("{who} is no player's character. Add --secrets to print that sheet."))
    NOBODY_TO_PRINT = says(
        N_("This campaign has no player's character. For an NPC, add --secrets --who NAME.")
    )


class _Page(NamedTuple):
    sheet: Sheet
    aubaines: int
    track: Track
    tests: bool
    """Whether they roll pools of dice."""
    questions: bool
    crib: dict[str, str]


def printed_sheets(state: State, title: str, names: Sequence[str] = (), *, secrets: bool) -> str:
    """Of those named, or else of the living party. `secrets` allows NPCs, and every field."""
    scope = Scope(state)
    people = [state.characters[who] for who in dict.fromkeys(map(scope.person_with_sheet, names))]
    for character in people:
        if not (secrets or character.sheet.player):
            raise Refusal(PrintFault.NPC_SHEET, who=character.name)
    party = (each for each in state.party if each.origin is None and not each.dead)
    people = people or [each for each in party if secrets or not each.concealed]
    if not people:
        raise Refusal(PrintFault.NOBODY_TO_PRINT)
    return html(
        "paper/sheets",
        title=title,
        secrets=secrets,
        pages=[_page(state, character, secrets=secrets) for character in people],
        style=Markup(_STYLE.read_text("utf-8")),
        words=sheet,
        gear=gear,
        top_rank=TOP_RANK,
    )


def _page(state: State, character: Character, *, secrets: bool) -> _Page:
    whole, game = character.sheet, state.rules.game
    tests = bool(whole.attitudes) and game != "wastburg"
    questions = whole.player and (not tests or (bool(whole.traits) and game == "both"))
    return _Page(
        sheet=whole if secrets else own_sheet(whole, whole.name),
        aubaines=character.aubaines,
        track=state.track(character.id),
        tests=tests,
        questions=questions,
        crib={**(TEST_RULES if tests else {}), **(QUESTION_RULES if questions else {})},
    )
