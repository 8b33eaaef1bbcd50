"""Puts the table page together from a view, a draft and the latest facts, for either title."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.http import QueryDict
from django.utils.translation import gettext as _
from msgspec import structs

from campaign import maps
from campaign.live.parts import Parts
from campaign.models import Campaign, Entry, Game
from campaign.seating import undoing
from campaign.seating.viewer import Viewer
from campaign.timeline import reader, secret_moves, undo
from campaign.wording import news
from rules.kernel.facts import Fact
from rules.kernel.prompts import Answer, Question, Selection
from rules.kernel.verbs import CARRY_ON, CHOOSE

from . import cues, panels
from .bots import showing
from .bots.advice import Advice
from .chooser import Chooser, chooser_for, price_tag
from .draft import Draft, spell_out
from .lobby import waiting
from .odds import Odds
from .presenter import AnyPresenter, Marks
from .taps import as_question, draft_of, is_own_move, is_plain

K = TypeVar("K", bound=AnyPresenter)
Context = dict[str, Any]

CITIES_AT_RISK = 3


@dataclass
class TablePage(ABC, Generic[K]):
    """A title's subclass adds its own gauges and sheets, drawn by templates/<title>/table/."""

    viewer: Viewer
    presenter: K
    draft: Draft | None = None
    fresh: bool = False  # the latest move is news to this page
    following: bool = False  # and was made elsewhere
    since: int = -1  # the revision that the page has shown
    notice: str = ""
    undone: str = ""
    remark: str = ""  # news of the people at the table
    confirming: Answer | None = None
    aim: str = ""  # the pawn and place of the event that is being confirmed
    typed: QueryDict | None = None  # a form that was refused
    undoing: undo.Undo | None = None
    advice: Advice | None = None
    sent_parts: Parts = field(default_factory=Parts)
    scene: maps.Scene | None = field(default=None, init=False)  # once the map has been drawn

    @cached_property
    def head(self) -> Entry:
        """The latest move that this person may know of."""
        find = reader.head_of if self.viewer.sees_hostile else secret_moves.public_head
        return find(self.campaign)

    @cached_property
    def facts(self) -> list[Fact]:
        return reader.facts_of(self.head, self.viewer.visible_seats)

    @cached_property
    def entries(self) -> list[Entry]:
        """The log of this turn and a full round before it, less any secret moves."""
        secret = [] if self.viewer.sees_hostile else self.campaign.secret_revisions
        log = reader.last_turns(self.campaign, self.head.game, len(self.presenter.view.seats) + 1)
        return [entry for entry in log if entry.revision not in secret]

    @cached_property
    def unseen(self) -> list[tuple[list[Fact], bool]]:
        """The facts of each move that this page has not shown, and whether they need telling."""
        if not self.fresh:
            return []
        moves = (entry for entry in self.entries if entry.revision > self.since)
        seats = self.viewer.visible_seats
        return [(reader.facts_of(e, seats), self.following or e.revealed) for e in moves]

    @property
    def campaign(self) -> Campaign:
        return self.viewer.campaign

    @property
    def game(self) -> Game | None:
        return self.viewer.game

    @cached_property
    def asked(self) -> Question:
        question = as_question(self.presenter.view)
        assert question is not None
        return question

    @cached_property
    def question(self) -> Question:
        """As far as it is put to this person."""
        return self.viewer.my_part_of(self.asked)

    @abstractmethod
    def own(self, draft: Draft) -> Context:
        """The title's part of this person's page, its `title` at least."""

    @abstractmethod
    def standing(self) -> Context:
        """The title's part of what is the same for everyone who sees this view."""

    @abstractmethod
    def find_odds(self) -> Odds[Any] | None: ...

    @cached_property
    def odds(self) -> Odds[Any] | None:
        return self.find_odds()

    def chooses(self, draft: Draft) -> bool:
        """Whether the question is answered by narrowing a draft, slot by slot."""
        browsing = not draft.filled and bool(self.presenter.view.actions)
        return not (browsing or self.question.form or self.confirming)

    def context(self) -> Context:
        presenter, question = self.presenter, self.question
        view, words = presenter.view, presenter.words
        draft = self.draft or draft_of(view, question, {})
        chooser = chooser_for(draft, presenter) if self.chooses(draft) else None
        sheet = self.in_a_sheet(chooser)
        seats = panels.seat_panels(presenter, self.game)
        seats = panels.with_choices(seats, *self._tappable_cards(draft, chooser))
        seats = panels.with_holders(seats, self.viewer)
        asked_seat = seats[view.active if question.seat is None else question.seat]
        my_move = self.viewer.speaks_for(question.seat)
        taken_back = self.undoing.facts(self.viewer.visible_seats) if self.undoing else None
        midway = undoing.may_cancel(self.viewer, question)
        return {
            "campaign": self.campaign,
            "view": view,
            "sent_parts": self.sent_parts,
            "parts": f"{presenter.title.id}/table/",
            "asked": words.say(question.text),
            "about": self._about(draft),
            "sheet": sheet,
            "stage": self.stage(),
            "draft": draft,
            "choice": draft.plus(),
            "picked": draft.filled.get("card"),
            "chooser": chooser,
            "notice": self.notice,
            "undone": self.undone,
            "remark": self.remark,
            "confirming": self._confirmation(),
            "undoing": None if taken_back is None else news.lines(taken_back, words),
            "midway": midway,
            "seats": seats,
            "asked_seat": asked_seat,
            "own_hand": panels.own_seat(seats, asked_seat, self.viewer).hand,
            "actions": panels.action_bar(presenter, question, acting=my_move)
            if view.actions
            else [],
            "buttons": panels.plain_buttons(presenter, question),
            "shows_result": self.shows_result(),
            "told": news.lines(self.facts, words) if view.result else [],
            "news": [] if sheet else self._news(),
            "fresh": self.fresh,
            # At a real table it is no news, and would cost a tap.
            "moment": self.fresh
            and presenter.title.on_screen(view)
            and news.moment(self.facts, words),
            "chart": self.chart(draft, chooser),
            "cues": self._cues(),
            "map_slot": chooser.slot if chooser and chooser.places else "place",
            **waiting.context(self.viewer, presenter, self.asked),
            "advice": self.advice,
            **showing.context(self.viewer, presenter),
            **self._situation(),
            **self._selection(),
            **self.own(draft),
        }

    def piles(self) -> Context:
        view = self.presenter.view
        return {
            "infection_discard": tuple(self.presenter.pile(view.infection_discard)),
            "epidemics_left": sum(pile.get("epidemic", 0) for pile in view.player_deck.piles),
        }

    def _situation(self) -> Context:
        presenter, visible_seats = self.presenter, self.viewer.visible_seats
        told = (fact for entry in self.entries for fact in reader.facts_of(entry, visible_seats))
        return {
            **self.piles(),
            "log": news.by_turn(news.from_a_heading(told, presenter.words), presenter.words),
            "latest": news.headlines(self.facts, presenter.words),
            "heard": " ".join(presenter.words.say_each(self.facts)),
            "risk": self.odds and self.odds.summary(most=CITIES_AT_RISK),
            **self.standing(),
        }

    def chart(self, draft: Draft, chooser: Chooser | None) -> str:
        view = self.presenter.view
        lit = dict.fromkeys(chooser.places if chooser else (), "")
        if view.actions and not draft.filled:
            moves: dict[str, list[Answer]] = {}
            for answer in self.question.answers:
                if is_own_move(view, answer):
                    moves.setdefault(answer.place, []).append(answer)
            lit = {place: price_tag(answers) for place, answers in moves.items()}
        if self.advice:
            scene = self.presenter.scene(Marks(lit, self.advice.places))
            return maps.render(
                structs.replace(scene, path=self.advice.path), part=self.sent_parts.mark
            )
        return self.draw(self.presenter, lit, draft.filled.get("place", ""))

    def draw(self, presenter: K, lit: dict[str, str], chosen: str = "") -> str:
        pulsing = news.stricken(self.facts, presenter.words) if self.fresh else ()
        risks = self.odds.map_tags() if self.odds else {}
        scene = self.scene = presenter.scene(Marks(lit, (chosen,), pulsing, risks))
        return maps.render(scene, part=self.sent_parts.mark)

    def _news(self) -> list[news.Line]:
        """For a page that does not play the cues, or is told to skip them."""
        told = (fact for facts, telling in self.unseen if telling for fact in facts)
        return news.in_short(told, self.presenter.words)

    def _cues(self) -> str:
        view = self.presenter.view
        shown = self.unseen and view.turn and self.presenter.title.on_screen(view)
        return cues.as_json(cues.cues(self.unseen, self.presenter, self.scene) if shown else [])

    def in_a_sheet(self, chooser: Chooser | None) -> bool:
        """Whether the question takes the side of the page, rather than the dock."""
        view, roomy = self.presenter.view, bool(chooser and chooser.roomy)
        return not view.turn or bool(view.result or self.asked.form) or roomy

    def shows_result(self) -> bool:
        """Whether the page shows how the game ended, and asks only to carry on."""
        view = self.presenter.view
        return (
            bool(view.result)
            and self.asked.answers == (CARRY_ON,)
            and self.presenter.title.on_screen(view)
        )

    def stage(self) -> str:
        view = self.presenter.view
        if view.result:
            return _("Game end")
        return _("Turn %(number)d") % {"number": view.turn} if view.turn else _("Set-up")

    def _about(self, draft: Draft) -> Context:
        """The card, place or term that the present choice is about."""
        presenter, filled, params = self.presenter, draft.filled, self.question.text.params
        verb = filled.get("verb", "")
        named = draft.fitting and verb and not is_plain(presenter.view, verb)
        term = verb if named else params.get("term")
        card = filled.get("card") if draft.fitting and not verb else params.get("card")
        about: Context = {}
        if isinstance(term, str) and presenter.words.text(term):
            about["term"] = presenter.sticker(term)
        if isinstance(card, str) and card:
            face = about["card"] = presenter.card(card)
            about["text"] = " ".join((face.text, *(each.text for each in face.stickers))).strip()
        if draft.fitting and set(filled) == {"place"}:
            about["place"] = (filled["place"], presenter.words.place(filled["place"]))
        return about

    def _confirmation(self) -> dict[str, str] | None:
        if self.confirming is None:
            return None
        answer, words = self.confirming, self.presenter.words
        chosen_for = self.question.text.params.get("term") if answer.verb == CHOOSE else None
        term = str(chosen_for or answer.pick or answer.verb)
        return {
            "name": words.term(term),
            "about": words.text(term) or words.text(answer.verb),
            "text": words.say(self.presenter.view.warnings[answer]),
            "choice": spell_out(answer),
            "aim": self.aim,
        }

    def _tappable_cards(
        self, draft: Draft, chooser: Chooser | None
    ) -> tuple[dict[str, str], set[str]]:
        """The draft that each card in a hand sends, and the cards that ask to be tapped."""
        if chooser and chooser.slot in ("card", "take"):
            cards = {getattr(answer, chooser.slot) for answer in draft.fitting} - {""}
            return {card: draft.plus(**{chooser.slot: card}) for card in cards}, cards
        afresh = replace(draft, filled={})
        cards = {answer.card for answer in self.question.answers} - {""}
        lit = set() if self.presenter.view.actions else cards
        return {card: afresh.plus(card=card) for card in cards}, lit

    def _selection(self) -> Context:
        form = self.question.form
        if not isinstance(form, Selection):
            return {}
        ticked = self.typed.getlist("cards") if self.typed else self.question.answers[0].cards
        in_order = form.ordered and sorted(ticked) == sorted(form.cards)
        faces = map(self.presenter.card, ticked if in_order else form.cards)
        return {"selection": form, "selection_cards": [(f, f.id in ticked) for f in faces]}
