"""What is worth doing just now, for the dock and the footer."""

from engine.model import commands as cmd
from engine.model.state import State
from engine.queries.exchange import blows_waiting, open_attacks
from engine.session.protocol import Session
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, labelled, listed
from presentation.base.width import cell_len, shortened
from presentation.forms.preview import is_winded
from presentation.odds import offer_gain, offer_name
from tui.commands.host import Host
from tui.dialogs.odds_preview import OddsPreview


def hidden_attackers(state: State) -> list[str]:
    """Those with an open attack who are still hidden from the players."""
    attackers = dict.fromkeys(attack.roll.who for attack in open_attacks(state))
    return [who for who in attackers if who in state.characters and state.characters[who].hidden]


class Suggestions:
    def __init__(self, host: Host, session: Session, odds: OddsPreview) -> None:
        self._host, self._session, self._odds = host, session, odds

    def lines(self, width: int) -> list[Span]:
        state = self._session.scope().state
        if state.rolls:
            return [*self._reveal(state), *self._spends(state, width)]
        return self._hindrances(state)

    def keys(self) -> list[str]:
        scope = self._session.scope()
        state, gm = scope.state, not scope.seated
        calls = [call for call in state.scene.calls if gm or call.who == scope.actor]
        struck = (who for attack in open_attacks(state) for who in attack.targets)
        playing = [] if state.rolls else self._playing(state)
        wanted = {
            "unmask": gm and hidden_attackers(state),
            "all_answer": gm and (blows_waiting(state) or calls),
            "answer": calls,
            "riposte": any(self._can_riposte(state, who) for who in struck),
            "area": playing and self._has_an_area(state, playing[0]),
            "reload": playing and self._unloaded(state),
            "again": playing and self._has_attacked(playing[0]),
        }
        return [id for id, reason in wanted.items() if reason]

    def _can_riposte(self, state: State, who: str) -> bool:
        character = state.characters.get(who)
        return character is not None and bool(character.sheet.weapons) and self._plays_here(who)

    def _has_an_area(self, state: State, who: str) -> bool:
        return any(weapon.radius is not None for weapon in state.characters[who].sheet.weapons)

    def _has_attacked(self, who: str) -> bool:
        return any(isinstance(past, cmd.Attack) for past in self._session.past(who))

    def _plays_here(self, who: str) -> bool:
        scope = self._session.scope()
        return not scope.seated or who == scope.actor

    def _reveal(self, state: State) -> list[Span]:
        people = [] if self._session.public else hidden_attackers(state)
        text = _("The players cannot see who attacks. {key} reveals {who}.")
        return self._advice(text, "unmask", people, state)

    def _spends(self, state: State, width: int) -> list[Span]:
        """One line, with as many as fit. The key lists them all."""
        gains = ((offer, offer_gain(offer)) for offer in self._odds.offers() or ())
        texts = [labelled(offer_name(offer, state), gain) for offer, gain in gains if gain]
        if not texts:
            return []
        for count in range(len(texts), 0, -1):
            shown = [*texts[:count], *([f"+{len(texts) - count}"] if texts[count:] else [])]
            line = f"{self._host.keymap.shown('spend')} {_('Spend')} › {' │ '.join(shown)}"
            if cell_len(line) < width:
                break
        return [Span(shortened(line, width - 1), Tone.GOOD)]

    def _hindrances(self, state: State) -> list[Span]:
        """What would spoil the next attack of those whose turn it is."""
        spent = [who for who in self._playing(state) if is_winded(state, who)]
        breather = _("No dice left for {who}. {key} takes a breather, which empties the reserves.")
        reload = _("An unloaded weapon for {who}. {key} reloads it.")
        return [
            *self._advice(breather, "breathe", spent, state),
            *self._advice(reload, "reload", self._unloaded(state), state),
        ]

    def _playing(self, state: State) -> list[str]:
        return [who for who in state.playing if self._plays_here(who) and state.is_free(who)]

    def _unloaded(self, state: State) -> list[str]:
        return [who for who in self._playing(state) if state.characters[who].unloaded]

    def _advice(self, text: str, key: str, people: list[str], state: State) -> list[Span]:
        facts = {
            "key": f"[{self._host.keymap.shown(key)}]",
            "who": listed(map(state.name, people), 3),
        }
        return [Span(text.format(**facts), Tone.WARN)] if people else []
