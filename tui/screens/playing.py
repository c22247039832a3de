"""A screen that plays: the prompt, the forms and the keys of the verbs that its session allows."""

from collections.abc import Sequence
from functools import partial

from engine.analysis.chances import Offer
from engine.base.refusal import Refusal
from engine.language.grammar import Verb
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.session.gm import GmSession
from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import Row, Span, Tone, dotted, labelled
from presentation.help.usage import verb_name
from presentation.log.changes import tell_entry
from presentation.odds import offer_gain, offer_name
from tui.dialogs.dialog import Hint
from tui.dialogs.odds_preview import OddsPreview
from tui.dialogs.picker import Item, Picker
from tui.dialogs.prompt import Prompt
from tui.keys import KEYS, Keymap, Press
from tui.panes.cells import wrapped
from tui.screens.base_screen import Actions
from tui.screens.live import Live

_AT_ONCE = ("ok", "next", "breathe", "walk", "undo", "redo", "end", "sleep")
"""Played with no form. One key takes any of them back."""
_COSTS = {"exploit": N_("1 potential"), "boost": N_("1 aubaine"), "reroll": N_("1 from the pot")}
_IN_PALETTE = {
    "spend": N_("See what each exploit or aubaine would buy, and choose."),
    "sheet": N_("Read the selected sheet in full."),
    "forecast": N_("Play this line-up many times, to see who is likely to win."),
    "replay": N_("Step through the log, read-only."),
    "rules": N_("The rules in brief."),
    "help": N_("The keys, the panes and the commands."),
    "quit": N_("Leave. Every step is already saved."),
}


class Playing(Live):
    def __init__(self, keymap: Keymap, session: GmSession) -> None:
        self.session = session
        super().__init__(keymap, session.campaign)
        self.odds_preview = OddsPreview(session, partial(self.call_later, self.repaint))
        self.prompt = Prompt(session, self.odds_preview, self.submit)

    def verbs(self) -> Sequence[Verb]:
        return self.session.verbs

    def guidance(self) -> list[Span]:
        """What to do next, when nothing else has to be said."""
        return []

    def actions(self) -> Actions:
        verbs = {v.name: partial(self.begin, v) for v in self.verbs() if v.name in KEYS}
        verbs.pop("amend", None)
        verbs.pop("strike", None)
        return {
            **verbs,
            "spend": self._choose_spend,
            "prompt": self._open_prompt,
            "palette": self._palette,
            "back": self.log_view.follow,
            **super().actions(),
        }

    def hints(self) -> list[Hint]:
        if self.prompt.open and not self.dialog:
            keys = {"enter": _("Do it"), "tab": _("Complete"), "up": _("Recall"), "f1": _("Help")}
            return [*map(Hint, keys, keys.values()), Hint("escape", _("Close"))]
        return super().hints()

    def press_at_rest(self, press: Press) -> None:
        # With the prompt open, the keys that mean nothing to it still work.
        through = ["help", "rules", "palette", "undo", "redo", "page_up", "page_down"]
        if self.prompt.open and (press.letter or not self.keymap.find(press.key, through)):
            self.prompt.press(press, self.selected)
        else:
            super().press_at_rest(press)

    def paste(self, text: str) -> None:
        if self.dialog:
            super().paste(text)
        else:
            self.prompt.paste(text)

    def dock_rows(self, width: int) -> list[Row]:
        if not self.prompt.open:
            return wrapped(self.message or self._offer_lines() or self.guidance(), width)
        advice = self.message or self.prompt.advice(self.selected)
        if count := sum(bool(line.strip()) for line in self.prompt.waiting):
            waiting = ngettext("{count} pasted line waits.", "{count} pasted lines wait.", count)
            advice = [*advice, Span(waiting.format(count=count), Tone.WARN)]
        line = (Span(" : ", Tone.ACCENT), *self.prompt.editor.row(width - 3))
        return [line, *wrapped(advice, width, "  ")]

    def play(self, line: str) -> None:
        """Raises Refusal. The panes move only once the entry is on disk."""
        try:
            entry = self.session.play(line, self.selected, self.seen)
            told = tell_entry(entry, self.session.timeline)
            self.message = [Span(text, Tone.NOTE) for text in told]
            self.log_view.follow()
        finally:
            self.catch_up()

    def submit(self, line: str) -> bool:
        try:
            self.play(line)
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        return True

    def begin(self, verb: Verb, **chosen: str) -> None:
        # Not at the top, so that the first frame does not wait for them.
        from presentation.forms.defaults import likely_verb
        from tui.forms.form import Form

        verb = likely_verb(verb, self.view.state)
        if verb.name not in _AT_ONCE:
            form = Form(verb, self.session, self.odds_preview, self.play, self.selected, chosen)
            if form.fields:
                self.open(form)
                return
        self.play(verb_name(verb))

    def _palette(self) -> None:
        actions = self.actions()
        items = [
            Item(
                verb_name(verb),
                _(verb.summary),
                partial(self.begin, verb),
                self.keymap.shown(verb.name) if verb.name in actions else "",
            )
            for verb in self.verbs()
        ]
        items += [
            Item(_(KEYS[id].label).lower(), _(summary), actions[id], self.keymap.shown(id))
            for id, summary in _IN_PALETTE.items()
            if id in actions
        ]
        self.open(Picker(_("All commands"), items, tall=True))

    def _open_prompt(self) -> None:
        self.prompt.open = True

    def _offers(self) -> list[Offer]:
        return (self.odds_preview.offers() or []) if self.view.state.rolls else []

    def _offer_lines(self) -> list[Span]:
        state = self.view.state
        gains = ((offer_name(offer, state), offer_gain(offer)) for offer in self._offers())
        texts = " │ ".join(labelled(name, gain) for name, gain in gains if gain)
        return (
            [Span(f"{self.keymap.shown('spend')} {_('Spend')} › {texts}", Tone.GOOD)]
            if texts
            else []
        )

    def _choose_spend(self) -> None:
        state = self.view.state
        items = []
        for offer in self._offers():
            command = offer.command
            chosen = {"who": state.name(command.who)}
            if isinstance(command, cmd.Exploit):
                kinds = VERBS["exploit"].params[0].kind
                chosen["kind"] = kinds.write(command.kind, self.session.scope())
            name, gain = offer_name(offer, state), offer_gain(offer) or _("no change")
            gain = dotted(_(_COSTS[command.verb]), gain)
            items.append(Item(name, gain, partial(self.begin, VERBS[command.verb], **chosen)))
        if items:
            self.open(Picker(_("Spend"), items))
        else:
            self.message = [
                Span(
                    _("Nothing to spend: it takes an open roll, and potential or an aubaine."),
                    Tone.WARN,
                )
            ]
