"""All that the chat knows about a game. It reads the engine's terms and answers, and no rule."""

from dataclasses import dataclass
from functools import cached_property

import msgspec
from django.utils.translation import gettext as _

from campaign.models import Message
from campaign.seating.viewer import Viewer
from campaign.table import taps
from campaign.table.draft import Draft, slot_value
from campaign.table.pages import presenter_for
from campaign.table.presenter import AnyPresenter
from campaign.timeline import reader
from campaign.titles import AnyView, title_of, title_seen
from campaign.wording import Vocabulary, words_for
from rules.kernel.prompts import Answer, Question

MOVE = ""  # the verb of a suggestion that leaves open how the pawn gets there


@dataclass(frozen=True, slots=True)
class Action:
    id: str
    name: str
    icon: str
    takes_place: bool = True


@dataclass(frozen=True, slots=True)
class Pawn:
    seat: int
    character: str
    name: str
    portrait: str
    place: str
    actions: list[Action]


def action(verb: str, words: Vocabulary) -> Action:
    if verb == MOVE:
        return Action(MOVE, _("Move"), "footprints")
    term = words.title.terms[verb]
    return Action(
        verb, words.term(verb), term.icon or "star", term.takes_place or not term.is_event
    )


class Position:
    def __init__(self, viewer: Viewer) -> None:
        self._viewer, self.campaign = viewer, viewer.campaign
        self._title, self.words = title_of(self.campaign), words_for(self.campaign)

    @cached_property
    def _state(self) -> object:
        return self._title.load(reader.head_of(self.campaign))

    @cached_property
    def _presenter(self) -> AnyPresenter:
        return presenter_for(
            self._viewer, self._title.view(self._state, self._viewer.visible_seats), self.words
        )

    @property
    def view(self) -> AnyView:
        return self._presenter.view

    @property
    def game(self) -> int:
        return reader.head_of(self.campaign).game if self.campaign.under_way else 0

    def knows(self, place: str) -> bool:
        return place in self._title.places_in_play(self.view)

    @cached_property
    def pawns(self) -> list[Pawn]:
        """The team's. Empty unless turns are being taken on screen."""
        if not self.campaign.under_way:
            return []
        view, title = self.view, self._title
        if not view.turn or view.result or not title.on_screen(view):
            return []
        team = (seat for seat in range(len(view.seats)) if seat not in title.hostile(view))
        return [self._pawn(seat) for seat in team if view.seats[seat].place]

    @cached_property
    def events(self) -> list[str]:
        """Those that this person sees in the team's hands. Any pawn can be named with one."""
        presenter, view = self._presenter, self.view
        seats = range(len(view.seats))
        cards = (c for at in seats for c in (*view.seats[at].hand, *presenter.person(at).kept) if c)
        terms = filter(None, map(presenter.feature_on, cards))
        return [term for term in terms if self._title.terms[term].is_event]

    def _pawn(self, seat: int) -> Pawn:
        person, title = self._presenter.person(seat), self._title
        verbs = (id for id in title.actions(self._state, seat) if not title.terms[id].moves)
        actions = [action(verb, self.words) for verb in dict.fromkeys((MOVE, *verbs, *self.events))]
        who, place = title.who(self.view, seat), self.view.seats[seat].place
        return Pawn(seat, who, person.name, person.portrait, place, actions)

    def draft(self, suggestion: Message) -> Draft | None:
        """The taps that play a suggestion as far as it goes, if it is legal now."""
        view, question = self.view, self.view.prompt
        if not isinstance(question, Question):
            return None
        fitting = [answer for answer in question.answers if _fits(answer, suggestion, view)]
        if suggestion.verb == MOVE:
            fitting = taps.sensible_moves(view, fitting, suggestion.place)
            # Between ways that spend no card there is nothing to choose, unless one is free.
            free = {action.id for action in view.actions if action.free}
            if not any(answer.card for answer in fitting):
                fitting = sorted(fitting, key=lambda answer: answer.verb not in free)[:1]
        if not fitting:
            return None
        filled = {}
        for slot in ("place", "seat", "verb"):
            values = {slot_value(answer, slot) for answer in fitting}
            if len(values) == 1 and (values != {""} or suggestion.verb == MOVE):
                filled[slot] = values.pop()
        return taps.draft_of(view, question, filled)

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
                view = self._title.view(self._title.load(before), (0,))
                played |= {each.pk for each in likely if _fits(answer, each, view)}
        return played


def _answer_in(inputs: str) -> Answer | None:
    try:
        return msgspec.convert(msgspec.json.decode(inputs)[0], Answer)
    except (IndexError, msgspec.ValidationError):  # a correction, say
        return None


def _resembles(answer: Answer, suggestion: Message) -> bool:
    if suggestion.verb == MOVE:
        return answer.place == suggestion.place
    return answer.verb == suggestion.verb and answer.place in ("", suggestion.place)


def _fits(answer: Answer, suggestion: Message, view: AnyView) -> bool:
    if title_seen(view).terms[answer.verb].is_event:
        return answer.verb == suggestion.verb
    if not view.actions or answer.by is not None or not _resembles(answer, suggestion):
        return False
    own_turn = suggestion.seat == view.active
    if suggestion.verb == MOVE:
        # An answer that names a seat and a place takes that pawn there.
        return answer.seat == suggestion.seat or (own_turn and taps.is_own_move(view, answer))
    return own_turn and (answer.place or view.seats[view.active].place) == suggestion.place
