"""Live odds for the prompt and the forms. Large pools are worked out in a thread."""

from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from threading import Thread
from typing import Generic, NamedTuple, TypeVar

from engine.analysis.chances import Offer, Slow
from engine.base.refusal import Refusal
from engine.model.requests import Declare
from engine.rules.odds import OddsFault
from engine.session.protocol import Standpoint
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone
from presentation.forms.preview import preview_lines, rerolls_of
from presentation.refusals.describe import describe

T = TypeVar("T")


class _Seen(NamedTuple):
    lines: list[Span]
    rerolls: int


class OddsPreview:
    def __init__(self, session: Standpoint, on_ready: Callable[[], object]) -> None:
        """`on_ready` is called from another thread."""
        self._session = session
        self._previews: _Latest[_Seen | Refusal] = _Latest(on_ready)
        self._offers: _Latest[list[Offer]] = _Latest(on_ready)

    def preview(self, declare: Declare) -> list[Span]:
        """The pool and the chances. Raises the Refusal that playing the command would meet."""
        seen = self._seen(declare)
        if not isinstance(seen, Refusal):
            return seen.lines if seen else [Span(_("Working out the odds…"), Tone.DIM)]
        if isinstance(seen.code, OddsFault):
            return [Span(describe(seen), Tone.DIM)]
        raise seen.with_traceback(None)

    def rerolls(self, declare: Declare) -> int:
        """How many of its dice are thrown again, as far as that is known."""
        seen = self._seen(declare)
        return seen.rerolls if isinstance(seen, _Seen) else 0

    def _seen(self, declare: Declare) -> _Seen | Refusal | None:
        work = partial(self._preview, declare)
        return self._previews.get((self._session.version, declare), work)

    def offers(self) -> list[Offer] | None:
        """None until they are known."""
        return self._offers.get(self._session.version, self._session.offers)

    def _preview(self, declare: Declare, *, hurried: bool) -> _Seen | Refusal:
        session = self._session
        try:
            prospect = session.foresee(declare, hurried=hurried)
        except Refusal as refusal:
            return refusal
        if prospect is None:
            return _Seen([], 0)
        pool, *chances = preview_lines(prospect, session.scope().state)
        lines = [Span(pool), *(Span(line, Tone.GOOD) for line in chances)]
        return _Seen(lines, rerolls_of(declare.command, prospect))


class _Failure(NamedTuple):
    error: Exception


class _Latest(Generic[T]):
    """The answer to the last question put. At most one thread works, and never holds up a quit."""

    def __init__(self, on_ready: Callable[[], object]) -> None:
        self._on_ready = on_ready
        self._known: tuple[object, T | _Failure] | None = None
        self._working = False

    def get(self, question: object, work: Callable[..., T]) -> T | None:
        known = self._known
        if known is None or known[0] != question:
            try:
                self._known = known = (question, work(hurried=True))
            except Slow:
                if not self._working:
                    self._working = True
                    in_this_language = partial(copy_context().run, self._work, question, work)
                    Thread(target=in_this_language, daemon=True).start()
                return None
        if isinstance(known[1], _Failure):
            raise known[1].error
        return known[1]

    def _work(self, question: object, work: Callable[..., T]) -> None:
        try:
            self._known = (question, work(hurried=False))
        except Exception as error:  # Raised again on the screen's thread, which reports it.
            self._known = (question, _Failure(error))
        self._working = False
        self._on_ready()
