"""The beginning of a line: who acts, and the verb."""

from typing import NamedTuple

from engine.base.refusal import Refusal
from engine.base.text import match_key, matching
from engine.language.kinds import Rest
from engine.language.plurals import groups, listed
from engine.language.scope import Scope
from engine.language.tokens import Word, first_word, named_actor
from engine.language.verbs import VERBS, find_verb
from engine.model.commands import Intend

_SPACED_VERBS = {
    tuple(map(match_key, name.split()))
    for verb in VERBS.values()
    for name in verb.names
    if " " in name
}
_MOST_WORDS = max(map(len, _SPACED_VERBS))


class Head(NamedTuple):
    actor: Word | None
    """What stands before the colon."""
    verb: str
    """As typed, and maybe no verb at all."""
    end: int
    """Where the arguments start."""


def read_head(line: str, scope: Scope) -> Head:
    actor = named_actor(line)
    if actor and _is_a_command(actor, line, scope):
        if find_verb(actor.text) and line[actor.end - 2].strip():  # As in `note: late`.
            colon_is_text = bool(line[actor.end :][:1].strip())  # As in `note:) late`.
            return Head(None, actor.text, actor.end - 1 if colon_is_text else actor.end)
        actor = None
    word = _verb_at(line, actor.end if actor else 0)
    return Head(actor, word.text, word.end) if word else Head(actor, "", len(line))


def leading_verb(text: str, start: int = 0) -> str:
    """The English name of the verb that the text begins with, if any."""
    word = _verb_at(text, start)
    verb = word and find_verb(word.text)
    return verb.name if verb else ""


def _verb_at(line: str, start: int) -> Word | None:
    """The first word, or the first few if they make one verb, as `se coucher` does."""
    words: list[Word] = []
    while len(words) < _MOST_WORDS and (word := first_word(line, start)):
        words.append(word)
        start = word.end
        if tuple(match_key(each.text) for each in words) in _SPACED_VERBS:
            return Word(line[words[0].start : start], end=start)
    return words[0] if words else None


def _is_a_command(actor: Word, line: str, scope: Scope) -> bool:
    """Whether the colon is in the arguments, as in `note Bo: late` but not `Note Taker: walk`."""
    verb = "" if actor.quoted else leading_verb(actor.text)
    if not verb:
        return False
    verb_follows = bool(leading_verb(line, actor.end))
    free_text = any(isinstance(param.kind, Rest) for param in VERBS[verb].params)
    if verb_follows and (verb == Intend.verb or not free_text) and _names_people(actor, scope):
        return False
    found = scope.directory.matching(actor.text) + matching(actor.text, groups(scope))
    if find_verb(actor.text):
        return not (found and (verb_follows or not line[actor.end :].strip()))
    if match_key(actor.text) in map(match_key, found):
        return False
    return free_text or not (found and verb_follows)


def _names_people(actor: Word, scope: Scope) -> bool:
    """As `Mark 1-3` may, or a side called `Post`."""
    try:
        return bool(listed(actor, scope))
    except Refusal:
        return False
