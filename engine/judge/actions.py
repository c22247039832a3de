"""What a character does without a roll: stances, walks, feats and catching their breath."""

from engine.base.refusal import Impossible, Refusal, Rule
from engine.judge import checks
from engine.judge.draft import Draft, judges
from engine.judge.map.figures import walk
from engine.judge.settling import settle
from engine.judge.supplies import spend_one
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.character import LongFeat


@judges(cmd.Stance)
def _stance(draft: Draft, command: cmd.Stance) -> None:
    character = draft.present(command.who)
    draft.forbid(not character.sheet.attitudes, Rule.NO_ATTITUDES, who=character.name)
    if character.stance == command.attitude:
        raise Refusal(Impossible.SAME_STANCE, who=character.name, attitude=command.attitude)
    if draft.state.is_fighting(command.who):
        checks.must_stand(draft, command.who)
        checks.must_be_free(draft, command.who)
        most = draft.state.rules.stance_changes
        changes = len(draft.fight.former_stances.get(command.who, ()))
        draft.forbid(changes >= most, Rule.STANCE_CHANGED, who=character.name, most=most)
    draft.emit(ev.StanceTaken(command.who, command.attitude))


@judges(cmd.Walk)
def _walk(draft: Draft, command: cmd.Walk) -> None:
    settle(draft)
    checks.must_be_able_to_act(draft, command.who)
    walk(draft, command)
    checks.mark_acted(draft, command.who)
    checks.fill_reserve(draft, command.who, "action")


@judges(cmd.Breathe)
def _breathe(draft: Draft, command: cmd.Breathe) -> None:
    settle(draft)
    acted = command.who in draft.fight.acted
    character = draft.fighter(command.who)
    checks.must_be_able_to_act(draft, command.who)
    draft.forbid(acted, Rule.ALREADY_ACTED, who=character.name)
    draft.emit(ev.Breathed(command.who))


@judges(cmd.Feat)
def _feat(draft: Draft, command: cmd.Feat) -> None:
    who = command.who
    if command.reserve == "action":
        settle(draft)
        checks.must_be_able_to_act(draft, who)
    else:
        checks.must_stand(draft, who)
        checks.must_be_free(draft, who)
    in_stance = command.att is not None and command.att == draft.character(who).stance
    cost = max(0, command.cost - 1) if in_stance else command.cost
    spend_one(draft, who, command.use)
    _begin_feat(draft, who, LongFeat(command.name, cost, command.reserve, turns=cost))


@judges(cmd.Reload)
def _reload(draft: Draft, command: cmd.Reload) -> None:
    settle(draft)
    checks.must_be_able_to_act(draft, command.who)
    character = draft.character(command.who)
    weapon = character.sheet.weapon(command.weapon or next(iter(character.unloaded), ""))
    if weapon is None or weapon.name not in character.unloaded:
        raise Refusal(Impossible.NOTHING_TO_RELOAD, who=character.name, weapon=command.weapon or "")
    cost = weapon.reload or 0
    _begin_feat(draft, command.who, LongFeat(weapon.name, cost, "action", turns=cost, reloads=True))


def _begin_feat(draft: Draft, who: str, feat: LongFeat) -> None:
    checks.mark_acted(draft, who)
    if feat.takes_turns and draft.state.is_fighting(who):
        draft.emit(ev.FeatBegan(who, feat))
    else:
        _finish_feat(draft, who, feat, long=False)


def _finish_feat(draft: Draft, who: str, feat: LongFeat, *, long: bool) -> None:
    draft.emit(ev.FeatDone(who, feat.name, feat.cost, long, feat.reloads))
    if feat.reloads:
        draft.emit(ev.Reloaded(who, feat.name))
    checks.fill_reserve(draft, who, feat.reserve, feat.cost)


@judges(cmd.Abandon)
def _abandon(draft: Draft, command: cmd.Abandon) -> None:
    character = draft.character(command.who)
    if character.feat is None:
        raise Refusal(Impossible.NO_FEAT, who=character.name)
    draft.emit(ev.FeatAbandoned(command.who, character.feat.name))


def work_on_feat(draft: Draft, who: str) -> None:
    """Count a turn that has ended towards this character's long feat."""
    feat = draft.character(who).feat
    if feat is None or draft.state.is_out(who):
        return
    if feat.turns > 1:
        draft.emit(ev.FeatAdvanced(who))
    else:
        _finish_feat(draft, who, feat, long=True)
