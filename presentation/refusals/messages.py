"""A refusal's message, translated and filled with its facts."""

from engine.base.refusal import Detail, Refusal, Wording
from presentation.base.i18n import _
from presentation.base.spans import labelled
from presentation.refusals.details import DETAILS
from presentation.refusals.facts import SPELLINGS, spell


def why(refusal: Refusal) -> str:
    """The cause and the detail."""
    message = refusal.code.message
    sentences = (filled(message.cause, refusal), filled(message.detail, refusal))
    text = " ".join(filter(None, sentences))
    label = [refusal.facts.get(name) for name in message.label]
    return labelled(":".join(map(str, label)), text) if label and all(label) else text


def filled(wording: Wording, refusal: Refusal) -> str:
    facts, spelt = refusal.facts, refusal.code.message.spelt
    chosen = wording(facts) if callable(wording) else wording
    if isinstance(chosen, Detail):
        return DETAILS[chosen](facts)
    blanks = {
        name: SPELLINGS[spelt[name]](fact) if name in spelt else spell(fact)
        for name, fact in facts.items()
    }
    return _(chosen).format(**blanks)
