"""What a verb's key, or a shortcut, leads to: a form, a list, or a step played at once."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from attrs import evolve

from engine.analysis.chances import Offer
from engine.base.refusal import Refusal
from engine.base.text import match_key, spelt_as_known
from engine.importers.roster import holds_sheets
from engine.language.grammar import Actor, Verb
from engine.language.printer import verb_of
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.requests import Amend, Declare, Go, Insert, Request, Strike
from engine.model.rolls import Spend
from engine.model.sheet import Sheet
from engine.options import Option
from engine.queries.blasts import aim_point, radius_of
from engine.queries.eligibility import actors_for
from engine.queries.striking import weapon_of
from engine.session.earlier import Earlier, LateSpend, late_spends
from engine.session.gm import GmSession
from engine.session.seat import Seat
from presentation.base.i18n import N_, _
from presentation.base.spans import Span, Tone, labelled
from presentation.forms import shortcuts
from presentation.forms.calls import waiting_call
from presentation.forms.defaults import likely_verb
from presentation.forms.fields import WHO
from presentation.forms.form import Form
from presentation.forms.prefill import option_values, proposed
from presentation.help.usage import verb_name
from tui.commands import palette, pickers, spends
from tui.commands.fights import ask_for_the_party
from tui.commands.host import Host
from tui.commands.suggestions import hidden_attackers, in_hand
from tui.dialogs.importing import ImportPreview
from tui.dialogs.odds_preview import OddsPreview
from tui.dialogs.picker import Item, Picker
from tui.dialogs.volley import Volley
from tui.forms.dialog import Extra, FormDialog
from tui.forms.filling import Filling
from tui.forms.real_dice import DiceWanted, RealDiceForm
from tui.map.mode import Player

SHORTCUTS = {
    "again": N_("Repeat the last attack or, in a contest, the last test."),
    "all_answer": N_("Every target reacts to every blow, or everyone answers their call."),
    "riposte": N_("Strike back, as a reaction."),
    "spend": N_("See what each exploit or aubaine would buy, and choose."),
}
_AWAITED = {
    Actor.CALLED: N_("No call is waiting."),
    Actor.LAST_ROLLER: N_("There is no open roll to spend on."),
}
_DECLINE_KEY, _FLEE_KEY = "X", "-"


class Opener:
    def __init__(
        self,
        host: Host,
        session: GmSession | Seat | Earlier,
        odds: OddsPreview,
        player: Player,
    ) -> None:
        self._host, self._session, self._odds, self._player = host, session, odds, player
        self._selected: tuple[str, ...] = ()
        self._shown_calls: tuple[cmd.CallFor, ...] = ()

    def begin_after(self, step: int, key: str, selected: Sequence[str] = ()) -> None:
        """What that key, or that verb, would have done just after a past step. It is inserted."""
        assert isinstance(self._session, GmSession), "A seat mends nothing."
        then = self._from(Earlier(self._session, step))
        then._selected = tuple(selected)
        if key in SHORTCUTS:
            getattr(then, key)()
        else:
            then.begin(VERBS[key])

    @property
    def _selection(self) -> tuple[str, ...]:
        return self._selected or self._host.selection

    def _from(self, earlier: Earlier) -> "Opener":
        odds = OddsPreview(earlier, self._host.repaint_soon)
        return Opener(self._host, earlier, odds, self._player)

    def _submit(self, request: Request, meant: str | None = None) -> None:
        if isinstance(self._session, Earlier):
            self._player.submit(self._session.inserted(request))
        else:
            self._player.submit(request, meant)

    def _open(self, dialog: FormDialog) -> None:
        if isinstance(self._session, Earlier):
            after = _("Insert after step {step}").format(step=self._session.step)
            dialog.heading = labelled(after, verb_name(dialog.filling.form.verb))
        dialog.rerolls = self._odds.rerolls
        self._host.open(dialog)

    def begin(self, verb: Verb, /, **chosen: str | Sequence[str]) -> None:
        session, scope = self._session, self._session.scope()
        if verb not in session.verbs:
            session.read(verb.name)  # Raises the seat's refusal.
        if verb.makes is cmd.Stock:
            self._host.open(pickers.bestiary_picker(partial(self._take, chosen)))
            return
        if verb.makes in (Amend, Strike, Insert):
            self._host.pick_last_step()
            return
        if verb.makes is Go:
            self._host.actions()["play_move"]()
            return
        verb = likely_verb(verb, scope.state, scope.actor if scope.seated else None)
        if verb.actor in _AWAITED and not self._someone_can(verb):
            self._warn(_(_AWAITED[verb.actor]))
            return
        if request := shortcuts.at_once(session, verb, self._selection):
            self._submit(request)
            return
        values = {name: [v] if isinstance(v, str) else v for name, v in chosen.items()}
        make = partial(Form, session, verb, selected=self._selection)
        filling = Filling(session, make, values)
        form = filling.form
        if verb.makes is cmd.Answer:
            self._open(self._answer_dialog(filling))
        elif all(field.folded for field in form.fields):
            self._confirm(form.request(), filling.meant)
        else:
            dialog = FormDialog(filling, self._outlook, self._confirm)
            if verb.makes in (cmd.Import, cmd.New):
                dialog.intercept_paste = self.import_pasted
            self._open(dialog)

    def open_command(self, command: cmd.Command) -> None:
        """The form of a roll that is yet to be made, filled in."""
        attacks = [part for part in command.parts if isinstance(part, cmd.Attack)]
        if len({(each.targets, each.at, each.weapon) for each in attacks}) > 1:
            self._host.open(Volley(self._session.scope().state, attacks, self._submit))
        else:
            verb, values = proposed(self._session, command) or (verb_of(command), {})
            self.begin(verb, **values)

    def ask_for_dice(self, command: cmd.Command, wanted: DiceWanted) -> None:
        self.open_command(command)
        if isinstance(dialog := self._host.dialog, FormDialog) and not dialog.done:
            self._open(RealDiceForm(dialog.filling, self._outlook, self._confirm, wanted))

    def give_up(self) -> None:
        """The form of a surrender, with a key for a flight instead."""

        def flee() -> None:
            people = {"people": dialog.filling.form.values["people"]}
            self._submit(Form(self._session, VERBS[cmd.Flee.verb], people).request())

        make = partial(Form, self._session, VERBS[cmd.Yield.verb], selected=self._selection)
        filling, extras = Filling(self._session, make, {}), {_FLEE_KEY: (_("Flee"), flee)}
        self._open(dialog := FormDialog(filling, self._outlook, self._submit, extras))

    def again(self) -> None:
        """The form opens instead if there is a choice to make, or no dice to roll."""
        declare = shortcuts.again(self._session, self._selection)
        if declare is None:
            kind = cmd.Test if self._session.scope().state.in_contest else cmd.Attack
            self.begin(VERBS[kind.verb])
        else:
            self._submit(declare)

    def all_answer(self) -> None:
        if declare := shortcuts.every_answer(self._session):
            self._submit(declare)
        else:
            self._warn(_("Nothing to answer: no blow would land, and no call waits for a roll."))

    def riposte(self) -> None:
        self.begin(VERBS[cmd.Attack.verb], **shortcuts.riposte(self._session, self._selection))

    def unmask(self) -> None:
        if people := hidden_attackers(self._session.scope().state):
            self._submit(Declare(cmd.Reveal(person=people[0], others=tuple(people[1:]))))
        else:
            self.begin(VERBS[cmd.Reveal.verb])

    def spend(self) -> None:
        """The spends on the open rolls, then those that a hero could have made on their last."""
        session, state = self._session, self._session.scope().state
        offers = (self._odds.offers() or []) if state.rolls else []
        items = [spends.item(offer, state, partial(self._spend, offer)) for offer in offers]
        for late in late_spends(session) if isinstance(session, GmSession) else ():
            items.append(spends.late_item(late, partial(self._spend_late, late)))
        if items:
            self._host.open(Picker(_("Spend"), items))
        else:
            self._warn(_("Nothing to spend: no potential or aubaine would improve a roll."))

    def _spend(self, offer: Offer) -> None:
        option = Option(command=offer.command, occasion="roll", opens=True)
        self.begin(verb_of(offer.command), **option_values(self._session, option))

    def _spend_late(self, late: LateSpend) -> None:
        """Straight to the preview, unless there is a trait to name or a real die to throw."""
        command, then = late.offer.command, self._from(late.then)
        needs_nothing = isinstance(command, cmd.Exploit) and not late.offer.asks_total
        if needs_nothing and (late.offer.spend is Spend.EXPLOIT_RANK or not late.typed):
            then._submit(Declare(command))
        else:
            then._spend(late.offer)

    def palette(self) -> None:
        keymap = self._host.keymap
        own = [
            Item(keymap.label(id).lower(), _(summary), getattr(self, id), keymap.shown(id))
            for id, summary in SHORTCUTS.items()
        ]
        session, scope = self._session, self._session.scope()
        verbs = [verb for verb in session.verbs if scope.state.scene.map or not verb.on_map]
        # Outside a fight, a question is all that would be on top.
        playing = scope.seated or scope.state.fight is not None
        who = in_hand(session, self._host.selected) if playing else None
        items = [
            *palette.option_items(session, who, self.take),
            *palette.verb_items(verbs, self.begin, keymap),
            *own,
            *self._host.palette_items(),
        ]
        self._host.open(Picker(_("All commands"), items, tall=True))

    def take(self, option: Option) -> None:
        """Opens its form or, if there is nothing to fill in, plays it."""
        if option.later:
            self._host.actions()["change_move"]()
        elif option.opens or option.prospect:
            self.begin(verb_of(option.command), **option_values(self._session, option))
        else:
            self._submit(Declare(option.played))

    def import_pasted(self, text: str) -> bool:
        """Whether the text held sheets, whose preview is now open."""
        if self._session.public or "\n" not in text.strip().replace("\r", "\n"):
            return False
        if not holds_sheets(text):
            return False
        self._host.open(ImportPreview.of_paste(text, self._session.scope().state, self._submit))
        return True

    def show_call(self, *, busy: bool) -> None:
        """On a seat, open each call's form once, as soon as the player is doing nothing else."""
        calls, shown, form = self._own_calls(), self._shown_calls, self._open_form()
        if form and form.verb.makes is cmd.Answer and calls[: len(shown)] != shown:
            self._host.dialog = None  # Its call has been answered, or dropped.
        dialog = self._host.dialog
        if not calls:
            self._shown_calls = ()
        elif calls != shown and not busy and (dialog is None or dialog.done):
            self.begin(VERBS[cmd.Answer.verb])

    def aim(self) -> cmd.Attack | None:
        """For an area, with its square and its radius filled in."""
        form = self._open_form()
        if form is None or form.is_correction:
            return None
        with suppress(Refusal):
            match form.request():
                case Declare(command) if isinstance(attack := command.parts[0], cmd.Attack):
                    state = self._session.scope().state
                    radius = radius_of(
                        attack, weapon_of(state.characters[attack.who].sheet, attack)
                    )
                    if radius is None:
                        return attack
                    at = attack.at or aim_point(state, attack.who, attack.targets[0])
                    return evolve(attack, at=at, radius=radius)
        return None

    def _open_form(self) -> Form | None:
        dialog = self._host.dialog
        return dialog.filling.form if isinstance(dialog, FormDialog) else None

    def _someone_can(self, verb: Verb) -> bool:
        scope = self._session.scope()
        able = actors_for(scope.state, verb.makes)
        return scope.actor in able if scope.seated else bool(able)

    def _confirm(self, request: Request, meant: str | None) -> None:
        """A roster is shown before it is imported, and a fight of NPCs alone is asked about."""
        if isinstance(self._session, Earlier):
            self._submit(request)
        elif question := ask_for_the_party(self._session.scope().state, request, self._player):
            self._host.open(question)
        elif isinstance(request, Declare) and isinstance(request.command, cmd.Import):
            source, state = request.command.source, self._session.scope().state
            path = self._session.campaign.path
            self._host.open(ImportPreview.of_file(source, path, state, self._submit))
        else:
            self._submit(request, meant)
            if isinstance(request, Declare) and isinstance(request.command, cmd.StartContest):
                self._offer_a_clock(request.command.title)

    def _offer_a_clock(self, title: str) -> None:
        """Named after the contest, unless one seems to have been prepared for it."""
        clocks = self._session.scope().state.clocks
        unused = any(not (clock.filled or clock.hidden) for clock in clocks.values())
        if not (unused or spelt_as_known(title, clocks)):
            self.begin(VERBS[cmd.SetClock.verb], name=title)

    def _outlook(self, request: Request) -> list[Span]:
        return self._odds.preview(request) if isinstance(request, Declare) else []

    def _own_calls(self) -> tuple[cmd.CallFor, ...]:
        scope = self._session.scope()
        return tuple(call for call in scope.state.scene.calls if call.who == scope.actor)

    def _answer_dialog(self, filling: Filling) -> FormDialog:
        """A call's form, with keys to fold or decline instead."""

        def play(kind: type[cmd.Command]) -> None:
            form = Form(self._session, VERBS[kind.verb], {WHO: filling.form.actors})
            self._submit(form.request())

        self._shown_calls = self._own_calls()
        call = waiting_call(self._session.scope().state, filling.form.actors)
        extras: dict[str, Extra] = {}
        if isinstance(call, cmd.Ask):
            extras[self._host.keymap.keys("fold")[0]] = (_("Fold"), partial(play, cmd.Fold))
        extras[_DECLINE_KEY] = (_("Decline"), partial(play, cmd.Decline))
        dialog = FormDialog(filling, self._outlook, self._submit, extras)
        dialog.confirm_label = _("Give in") if isinstance(call, cmd.Tempt) else _("Roll")
        return dialog

    def _take(self, chosen: Mapping[str, str | Sequence[str]], sheet: Sheet) -> None:
        """A sheet from the bestiary, which is then offered for the line-up with `chosen`."""

        def known() -> list[str]:
            sheets = self._session.scope().state.sheets
            return [c.id for c in sheets if match_key(c.name) == match_key(sheet.name)]

        if not known():
            self._submit(Declare(cmd.Stock(name=sheet.name)))
            if isinstance(self._session, Earlier):
                return  # Its preview is open, and the sheet is not there yet.
        self.begin(VERBS[cmd.Add.verb], sheet=known(), **chosen)

    def _warn(self, text: str) -> None:
        self._host.message = [Span(text, Tone.WARN)]
