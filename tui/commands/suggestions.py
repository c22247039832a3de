"""What is worth doing just now, for the dock and the footer."""

from functools import partial

from engine.base.memo import Memo
from engine.model import commands as cmd
from engine.model.state import State
from engine.options import Occasion, Option, Options, options, together
from engine.queries.exchange import blows_waiting, open_attacks, usual_defender
from engine.session.protocol import Standpoint
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, labelled, listed
from presentation.base.width import cell_len, shortened
from presentation.odds import offer_gain, offer_name
from presentation.refusals.describe import describe
from tui.commands.host import Host
from tui.dialogs.odds_preview import OddsPreview
from tui.keys import key_of


def hidden_attackers(state: State) -> list[str]:
    """Those with an open attack who are still hidden from the players."""
    attackers = dict.fromkeys(attack.roll.who for attack in open_attacks(state))
    return [who for who in attackers if who in state.characters and state.characters[who].hidden]


def in_hand(session: Standpoint, selected: str | None) -> str | None:
    """Whose options a screen shows: a seat's own, or those of whoever has the turn."""
    scope = session.scope()
    state = scope.state
    if scope.seated:
        return scope.actor
    if state.fight and selected not in state.playing:
        return state.active
    return selected if selected in state.characters else None


def _key_for(option: Option) -> str | None:
    command = option.command
    if isinstance(command, cmd.Attack) and command.made_as == "reaction":
        return "riposte"
    if option.area:
        return "area"
    return "again" if option.repeats else key_of(command.verb)


class Suggestions:
    def __init__(self, host: Host, session: Standpoint, odds: OddsPreview) -> None:
        self._host, self._session, self._odds = host, session, odds
        self._found = Memo[Options](4)

    def lines(self, width: int) -> list[Span]:
        state = self._session.scope().state
        if state.rolls:
            return [*self._spends(state, width), *self._reveal(state)]
        return self._hindrances(state)

    def keys(self) -> list[str]:
        """Those of the options that the footer would not show anyway."""
        scope = self._session.scope()
        state, ids = scope.state, list[str]()
        if not scope.seated and hidden_attackers(state):
            ids.append("unmask")
        if not scope.seated and (blows_waiting(state) or state.scene.calls):
            ids.append("all_answer")
        timely = (_key_for(option) for option in self._timely(state))
        return [*ids, *(id for id in dict.fromkeys(timely) if id)]

    def _timely(self, state: State) -> list[Option]:
        """Of whoever is called on, is attacked, or has the turn."""
        scope = self._session.scope()
        seat = scope.actor if scope.seated else None
        asked: list[tuple[str | None, Occasion]] = []
        if state.scene.calls:
            asked.append((seat or state.scene.calls[0].who, "call"))
        if state.rolls:
            asked.append((seat or usual_defender(state), "waiting"))
        else:
            asked.append((in_hand(self._session, self._host.selected), "turn"))
        return [each for who, when in asked for each in self._options(who, when).offered()]

    def _options(self, who: str | None, occasion: Occasion, *, quick: bool = True) -> Options:
        if who is None:
            return Options(())
        ask = partial(options, self._session, who, occasions=[occasion], quick=quick)
        return self._found.get((self._session.version, who, occasion, quick), ask)

    def _reveal(self, state: State) -> list[Span]:
        people = [] if self._session.public else hidden_attackers(state)
        text = _("The players cannot see who attacks. {key} reveals {who}.")
        return self._advice(text, "unmask", people, state)

    def _spends(self, state: State, width: int) -> list[Span]:
        """One line, with as many as fit: first those that change damage. The key lists all."""
        offers = sorted(self._odds.offers() or (), key=lambda o: o.then.damage == o.now.damage)
        gains = ((offer, offer_gain(offer)) for offer in offers)
        texts = [labelled(offer_name(offer, state), gain) for offer, gain in gains if gain]
        if not texts:
            return []
        head = f"{self._host.keymap.shown('spend')} {_('Spend')} › "
        for count in range(len(texts), 0, -1):
            more = [f"+{len(texts) - count}"] if texts[count:] else []
            line = head + " │ ".join([*texts[:count], *more])
            if cell_len(line) < width:
                return [Span(line, Tone.GOOD)]
        return [Span(shortened(head + texts[0], width - 1), Tone.GOOD)]

    def _hindrances(self, state: State) -> list[Span]:
        """Why whoever has the turn cannot attack, with the key that helps."""
        who = in_hand(self._session, self._host.selected)
        public = self._session.public
        found = self._options(who, "turn", quick=not public)
        winded = [each for each in together.out_of_dice(state) if each == who or not public]
        breather = _("No dice left for {who}. {key} takes a breather, which empties the reserves.")
        said = self._advice(breather, "breathe", winded, state)
        if who and cmd.Reload.verb in found.verbs:
            reload = _("An unloaded weapon for {who}. {key} reloads it.")
            said += self._advice(reload, "reload", [who], state)
        if said or not public or cmd.Attack.verb in found.verbs:
            return said
        # The GM sees the other causes in the panes.
        return [Span(describe(reason, public=True), Tone.WARN) for reason in found.reasons()]

    def _advice(self, text: str, key: str, people: list[str], state: State) -> list[Span]:
        facts = {
            "key": f"[{self._host.keymap.shown(key)}]",
            "who": listed(map(state.name, people), 3),
        }
        return [Span(text.format(**facts), Tone.WARN)] if people else []
