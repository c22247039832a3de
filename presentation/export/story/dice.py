"""The figures that a post gives under a sentence: those of the players' own rolls."""

from collections.abc import Iterator

from engine.model import events as ev
from engine.model.rolls import TestRoll
from engine.model.state import State
from engine.players.account import Result
from engine.players.public import UNSEEN
from engine.players.sightings import Rolled, Sighting
from presentation.base.i18n import _
from presentation.base.spans import dotted, labelled
from presentation.export.story.deeds import Attempt
from presentation.log.questions import answer_text, question_lines
from presentation.log.rolls import spend_lines, test_lines
from presentation.phrases import success_count, with_details


def of_roll(seen: Sighting, known: State) -> Iterator[str]:
    """A line with the log's figures, if this is a player's roll or spend."""
    match seen:
        case Rolled(who, roll=TestRoll() as roll):
            name = with_details(known.name(who), [roll.weapon or roll.talent])
            head, lines = success_count(roll.successes), test_lines(roll, known)[1:]
            yield labelled(name, dotted(head, *(line.text for line in lines)))
        case ev.Asked(asked) if asked.faces:
            head, lines = answer_text(asked), question_lines(asked, known)[1:]
            yield labelled(known.name(asked.who), dotted(head, *(line.text for line in lines)))
        case ev.Retested() | ev.Reasked():
            yield dotted(*(line.text for line in spend_lines(seen.spend, seen.roll, known)))


def add_quality(attempt: Attempt, result: Result) -> None:
    """Of a player's success. It ends the line of their roll, if that is the only one."""
    who, known = result.who, result.known
    if result.success and who != UNSEEN and known.characters[who].sheet.player:
        quality = _("quality {quality}").format(quality=result.quality)
        own = attempt.dice.pop() if len(attempt.dice) == 1 else ""
        attempt.dice.append(dotted(own, quality) if own else labelled(known.name(who), quality))
