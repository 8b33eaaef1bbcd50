"""All that the chat knows about a game. It reads the engine's terms and answers, and no rule."""

from dataclasses import dataclass
from functools import cached_property

import msgspec
from django.utils.translation import gettext as _

from rules import season2
from rules.kernel.prompts import Answer, Question
from rules.season2 import State, View
from rules.season2.hooks import FEATURES, Feature

from ..models import Campaign, Entry, Message
from ..table import taps
from ..table.draft import Draft
from ..timeline import reader
from ..wording import Words, term_name

MOVE = ""  # the verb of a suggestion that leaves open how the pawn gets there


@dataclass(frozen=True, slots=True)
class Action:
    id: str
    name: str
    icon: str


@dataclass(frozen=True, slots=True)
class Pawn:
    seat: int
    character: str
    name: str
    portrait: str
    place: str
    actions: list[Action]


def action(verb: str) -> Action:
    if verb == MOVE:
        return Action(MOVE, _("Move"), "footprints")
    return Action(verb, term_name(verb), FEATURES[verb].icon or "star")


class Position:
    def __init__(self, campaign: Campaign, words: Words) -> None:
        self.campaign, self.words = campaign, words

    @cached_property
    def _state(self) -> State:
        return reader.state_at(reader.head_of(self.campaign))

    @cached_property
    def view(self) -> View:
        return season2.view(self._state)

    @property
    def game(self) -> int:
        return reader.world_of(self.campaign).games_begun

    def knows(self, place: str) -> bool:
        return place in reader.world_of(self.campaign).population

    @cached_property
    def pawns(self) -> list[Pawn]:
        """Empty unless turns are being taken on screen."""
        if not self.campaign.under_way:
            return []
        view, words = self.view, self.words
        if not view.turn or view.result or view.tracking:
            return []
        return [
            Pawn(
                seat,
                player.character,
                words.character(player.character),
                words.portrait(player.character),
                player.place,
                self._actions(seat),
            )
            for seat, player in enumerate(view.seats)
            if player.place
        ]

    def _actions(self, seat: int) -> list[Action]:
        features = (feature for feature, _hook in self._state.rules(seat).having(Feature.options))
        verbs = (f.id for f in features if not f.moves and f.id in self.view.world.known)
        return [action(verb) for verb in dict.fromkeys((MOVE, *verbs))]

    def next_turn_of(self, seat: int) -> int:
        return self.view.turn + (seat - self.view.active) % len(self.view.seats)

    def draft(self, suggestion: Message) -> Draft | None:
        """The taps that play a suggestion as far as it goes, if it is legal now."""
        view, question = self.view, self.view.prompt
        if not (view.actions and isinstance(question, Question)):
            return None
        fitting = [answer for answer in question.answers if _fits(answer, suggestion, view)]
        if not fitting:
            return None
        filled = {"place": suggestion.place} if all(each.place for each in fitting) else {}
        if suggestion.seat != view.active:
            filled["seat"] = str(suggestion.seat)
        elif suggestion.verb == MOVE:  # as a tap on the map would, sparing cards
            fitting = taps.draft_of(view, question, filled).fitting
        if len(verbs := {answer.verb for answer in fitting}) == 1:
            filled["verb"] = verbs.pop()
        return taps.draft_of(view, question, filled) if fitting else None

    def played(self, suggestions: list[Message]) -> set[int]:
        """Read from the timeline, so that it holds however the move was made, or undone."""
        entries = self.campaign.entries.filter(game=self.game, undone=False)
        since = entries.filter(revision__gt=min(each.revision for each in suggestions))
        played = set()
        for revision, previous, inputs in since.values_list("revision", "previous", "inputs"):
            answer = _answer_in(inputs)
            likely = [
                each
                for each in suggestions
                if answer and each.revision < revision and _resembles(answer, each)
            ]
            if answer and likely and (before := entries.filter(revision=previous or 0).first()):
                view = _view_at(before)
                played |= {each.pk for each in likely if _fits(answer, each, view)}
        return played


def _view_at(entry: Entry) -> View:
    return season2.view(reader.state_at(entry))


def _answer_in(inputs: str) -> Answer | None:
    try:
        return msgspec.convert(msgspec.json.decode(inputs)[0], Answer)
    except (IndexError, msgspec.ValidationError):  # a correction, say
        return None


def _resembles(answer: Answer, suggestion: Message) -> bool:
    if suggestion.verb == MOVE:
        return answer.place == suggestion.place
    return answer.verb == suggestion.verb and answer.place in ("", suggestion.place)


def _fits(answer: Answer, suggestion: Message, view: View) -> bool:
    if not view.actions or answer.by is not None or not _resembles(answer, suggestion):
        return False
    own_turn = suggestion.seat == view.active
    if suggestion.verb == MOVE:
        # An answer that names a seat and a place takes that pawn there.
        return FEATURES[answer.verb].moves if own_turn else answer.seat == suggestion.seat
    return own_turn and (answer.place or view.seats[view.active].place) == suggestion.place
