"""The figures of a debrief. They take seconds to work out, so they are stored, without words."""

from typing import cast

import msgspec
from django.utils.translation import gettext as _
from msgspec import Struct, structs

from campaign.jobs.work import counted
from campaign.models import Campaign, Debrief
from campaign.timeline import rebuilding
from campaign.titles import AnyTitle, title_of
from campaign.wording import Vocabulary, words_for
from rules.bots import Game, bot_for, win_chance
from rules.kernel.facts import Fact
from rules.kernel.prompts import REVEAL, Answer
from rules.kernel.verbs import AGREE, CARRY_ON

from . import luck, stretches
from .luck import Luck
from .stretches import Kind, Position, Stretch

MOMENTS = 3
_TOLD = 3  # facts for each swing
_TONES = ("alarm", "good", "reveal", "bad", "plain")  # the most telling first


class Swing(Struct, frozen=True):
    """How one stretch moved the chance of winning, in whole percent."""

    turn: int
    kind: Kind
    who: str  # whose turn it was
    before: int
    after: int
    facts: tuple[Fact, ...]  # the most telling ones, in their order
    epidemics: int
    objectives: int

    @property
    def change(self) -> int:
        return self.after - self.before


class Opinion(Struct, frozen=True):
    """What the planner would have done with a turn."""

    revision: int  # at which the turn's actions began
    steps: tuple[Answer, ...]
    reason: Fact
    as_played: bool


class Analysis(Struct, frozen=True):
    swings: tuple[Swing, ...] = ()  # none for a tracked game, whose hands are not known
    luck: Luck = Luck()
    opinions: dict[int, Opinion] | None = None  # by turn; None until they are asked for

    def moved_by(self, kind: Kind) -> int:
        return sum(each.change for each in self.swings if each.kind == kind)

    @property
    def moments(self) -> list[Swing]:
        """Those that moved the chance most, in the order of the game."""
        moved = [each for each in self.swings if each.change and each.kind != "correction"]
        largest = sorted(moved, key=lambda each: -abs(each.change))[:MOMENTS]
        return [each for each in moved if each in largest]


def stored(campaign: Campaign, game: int) -> Analysis | None:
    """None if there is none, or the move that ended the game has been taken back since."""
    standing = campaign.entries.filter(game=game, undone=False).values("revision")
    row = Debrief.objects.filter(campaign=campaign, game=game, revision__in=standing).first()
    return msgspec.json.decode(row.analysis, type=Analysis) if row else None


def of_game(campaign: Campaign, game: int, *, opinions: bool = False) -> Analysis:
    """Slow the first time, so call it in a job or a command. Empty for an unfinished game."""
    found = stored(campaign, game)
    if found and not (opinions and found.opinions is None):
        return found
    rebuilding.ensure(campaign, game)
    title, cut = title_of(campaign), stretches.of_game(campaign, game)
    if not (cut and cut[-1].after.view.result):
        return Analysis()
    found = found or Analysis(_swings(words_for(campaign), cut), luck.of_game(cut, title.criteria))
    if opinions:
        found = structs.replace(found, opinions=_opinions(title, cut, found.moments))
    fields = {
        "revision": cut[-1].after.entry.revision,
        "analysis": msgspec.json.encode(found).decode(),
    }
    Debrief.objects.update_or_create(campaign=campaign, game=game, defaults=fields)
    return found


def _percent(title: AnyTitle, position: Position) -> int:
    percent = round(100 * win_chance(cast(Game, title.id), position.view))
    return percent if position.view.result else min(99, max(1, percent))


def _swings(words: Vocabulary, cut: list[Stretch]) -> tuple[Swing, ...]:
    title = words.title
    if not title.on_screen(cut[0].before.view):
        return ()
    swings, before = [], _percent(title, cut[0].before)
    for stretch in counted(_("Weighing each turn…"), cut):
        view, facts, after = stretch.before.view, stretch.facts, _percent(title, stretch.after)
        codes = [fact.code for fact in facts]
        swings.append(
            Swing(
                turn=stretch.turn,
                kind=stretch.kind,
                who=title.who(view, view.active),
                before=before,
                after=after,
                facts=_most_telling(words, facts),
                epidemics=codes.count("epidemic"),
                objectives=codes.count(title.criteria.objective),
            )
        )
        before = after
    return tuple(swings)


def _most_telling(words: Vocabulary, facts: list[Fact]) -> tuple[Fact, ...]:
    tones = [words.tone(fact) for fact in facts]
    telling = [at for at, tone in enumerate(tones) if tone in _TONES]
    lesser = [fact.code != words.title.criteria.objective for fact in facts]
    best = sorted(telling, key=lambda at: (lesser[at], _TONES.index(tones[at]), at))[:_TOLD]
    return tuple(facts[at] for at in sorted(best))


def _opinions(title: AnyTitle, cut: list[Stretch], moments: list[Swing]) -> dict[int, Opinion]:
    opinions = {}
    turns = {each.turn for each in moments if each.kind != "hostile"}
    for turn in counted(_("Asking the planner…"), turns):
        played = [each for each in cut if each.turn == turn and each.kind == "actions"]
        positions = (p for each in played for p in (each.before, *each.positions))
        start = next((each for each in positions if each.view.actions), None)
        if start is None:
            continue
        view = start.view
        seats = (view.active,) if title.private_seats else tuple(range(len(view.seats)))
        plan = bot_for(cast(Game, title.id), "planner").plan(title.view(start.state, seats), seats)
        if plan and (steps := _choices(plan.steps)):
            made = _choices([answer for each in played for answer in each.answers])
            same = made[: len(steps)] == steps
            opinions[turn] = Opinion(start.entry.revision, steps, plan.reason, same)
    return opinions


def _choices(answers: tuple[Answer, ...] | list[Answer]) -> tuple[Answer, ...]:
    routine = (AGREE.verb, CARRY_ON.verb, REVEAL, stretches.END_ACTIONS.verb)
    return tuple(each for each in answers if each.verb not in routine)
