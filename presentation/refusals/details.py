"""The sentences of a refusal that no template can give."""

from collections.abc import Callable, Mapping

from engine.base.platform import shell_command
from engine.base.refusal import Detail, Facts
from engine.base.text import harmless
from presentation.base.i18n import _, in_french, ngettext
from presentation.base.spans import did_you_mean, labelled, listed
from presentation.help.usage import param_usage, usage
from presentation.refusals.facts import spell


def _candidates(facts: Facts) -> str:
    if near := facts.get("near"):
        return did_you_mean(spell(near[0]))
    known = facts.get("known") or facts.get("unused")
    return labelled(_("Choose from"), spell(known)) + "." if known else ""


def _guess_and_candidates(facts: Facts) -> str:
    """A near miss is only a guess, so the candidates follow it."""
    guess = _candidates(facts) if facts["near"] and len(facts["known"]) > 1 else ""
    return f"{guess} {_candidates({'known': facts['known']})}".strip()


def _usage(facts: Facts) -> str:
    if facts.get("near"):
        return _candidates(facts)
    return labelled(_("Usage"), usage(facts["verb"])) if "verb" in facts else ""


def _missing_param(facts: Facts) -> str:
    param = facts["param"]
    needed = _("It needs {what}.").format(what=param_usage(param)) if param else ""
    return f"{needed} {_usage(facts)}".strip()


def _choices(facts: Facts) -> str:
    kind = facts["kind"]
    words = list(kind.words.values() if in_french() else kind.words)
    return _candidates({"known": [_("a number"), *words] if kind.number else words})


def _shipped_maps(facts: Facts) -> str:
    names = facts["shipped"].values() if in_french() else facts["shipped"]
    return _("Give a path, a size such as 12x8, or one of: {names}.").format(names=listed(names))


def _rescue(facts: Facts) -> str:
    if "sound" not in facts:
        return ""
    path, sound = facts["path"], facts["sound"]
    if not sound:
        return _("No step comes before that line: mend it in an editor, or restore a copy.")
    new = path.parent / f"{path.stem}-rescued.toml"
    command = shell_command(["aubaine", "fork", str(path), str(new), "--at", str(sound)])
    return ngettext(
        "To carry on from the {count} sound step before it, run: {command}",
        "To carry on from the {count} sound steps before it, run: {command}",
        sound,
    ).format(count=sound, command=harmless(command))


DETAILS: Mapping[Detail, Callable[[Facts], str]] = {
    Detail.CANDIDATES: _candidates,
    Detail.GUESS_AND_CANDIDATES: _guess_and_candidates,
    Detail.USAGE: _usage,
    Detail.MISSING_PARAM: _missing_param,
    Detail.CHOICES: _choices,
    Detail.SHIPPED_MAPS: _shipped_maps,
    Detail.RESCUE: _rescue,
}
