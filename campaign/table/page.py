"""Puts the table page together from a view, a draft and the latest facts."""

from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from msgspec import structs

from rules.kernel.facts import Fact
from rules.kernel.prompts import Answer, Question, Scratch, Selection, Spread
from rules.season2 import View
from rules.season2.catalogue import CARDS, PLACES
from rules.season2.hooks import FEATURES, Feature
from rules.season2.risk import Risk
from rules.season2.state import INCIDENT_LIMIT, INFECTION_RATES
from rules.season2.verbs import CARRY_ON
from rules.season2.world import PROLOGUE

from .. import board, maps
from ..components import card_face, sticker_face
from ..faces import StickerFace
from ..models import Campaign, Game
from ..seating import undoing, waiting
from ..seating.company import Company
from ..timeline import reader, undo
from ..tracker import sheet as tracker_sheet
from ..wording import Words, game_title, term_name, term_text
from . import news, odds, panels
from .chance import as_question
from .chooser import Chooser, chooser_for, price_tag
from .draft import Draft, spell_out
from .hints import hint_for
from .shared import Shared
from .taps import draft_of, form_answer, is_plain
from .unboxing import unboxing

LOG_ENTRIES = 16
CITIES_AT_RISK = 3


@dataclass
class Table:
    company: Company
    view: View
    words: Words
    draft: Draft | None = None
    fresh: bool = False  # the latest move is news to this page
    notice: str = ""
    undone: str = ""
    confirming: Answer | None = None
    typed: QueryDict | None = None  # a form that was refused
    undoing: undo.Undo | None = None
    shared: Shared = field(default_factory=Shared)
    facts: list[Fact] = field(init=False)

    def __post_init__(self) -> None:
        self.facts = reader.facts_of(reader.head_of(self.campaign))

    @property
    def campaign(self) -> Campaign:
        return self.company.campaign

    @cached_property
    def asked(self) -> Question:
        question = as_question(self.view)
        assert question is not None
        return question

    @cached_property
    def question(self) -> Question:
        """As far as it is put to this person."""
        return self.company.my_part_of(self.asked)

    @cached_property
    def risk(self) -> Risk | None:
        find = partial(odds.risk_for, self.campaign, self.view, whole_round=False)
        return self.shared.part("risk", find)

    def context(self) -> dict[str, Any]:
        view, words, question = self.view, self.words, self.question
        draft = self.draft or draft_of(view, question, {})
        browsing = not draft.filled and bool(view.actions or view.shop)
        tracked = tracker_sheet.context(view, question, words)
        scratching = isinstance(view.prompt, Scratch)
        quiet = browsing or question.form or self.confirming or tracked or scratching
        chooser = None if quiet else chooser_for(draft, view, words)
        sheet = self._sheet(chooser)
        game = self.shared.part("game", self.campaign.games.last)
        seats = panels.seat_panels(view, words, game, *self._tappable_cards(draft, chooser))
        seats = panels.with_holders(seats, self.company)
        asked_seat = seats[view.active if question.seat is None else question.seat]
        my_move = self.company.speaks_for(question.seat)
        opened = question.text.params.get("sealed")
        box = unboxing(view.world, words, opened) if isinstance(opened, tuple) else None
        show_hints = (
            self.campaign.hints and view.month == PROLOGUE and not (draft.filled or view.tracking)
        )
        return {
            "campaign": self.campaign,
            "view": view,
            "rates": tracker_sheet.RATES,
            "title": _("Practice") if view.practice else game_title(view.month, _attempt(game)),
            "asked": words.say(question.text),
            "about": self._about(draft),
            "sheet": sheet,
            "stage": self._stage(),
            "draft": draft,
            "choice": draft.plus(),
            "picked": draft.filled.get("card"),
            "chooser": chooser,
            "notice": self.notice,
            "undone": self.undone,
            "confirming": self._confirmation(),
            "undoing": self.undoing and news.lines(self.undoing.facts, words),
            "midway": undoing.may_cancel(self.company, question),
            "seats": seats,
            "asked_seat": asked_seat,
            "own_hand": panels.own_seat(seats, asked_seat, self.company).hand,
            "actions": panels.action_bar(view, question, words, acting=my_move)
            if view.actions
            else [],
            "buttons": panels.plain_buttons(question),
            "told": news.lines(self.facts, words) if view.result else [],
            "consequences": news.consequences(self.facts, words) if box else [],
            "news": self.fresh and self._just_revealed() and not sheet,
            "fresh": self.fresh,
            # At a real table it is no news, and would cost a tap.
            "moment": self.fresh and not self.view.tracking and news.moment(self.facts, words),
            "hint": hint_for(view, question) if show_hints and my_move else "",
            "unboxing": box,
            "chart": self.chart(draft, chooser, lifting=box.regions if box else ()),
            "map_slot": chooser.slot if chooser and chooser.places else "place",
            "symbols": {a.card: spell_out(a) for a in question.answers} if scratching else {},
            **tracked,
            **waiting.context(self.company, view, self.asked, words),
            **self.shared.part("situation", self._situation),
            **self._form(),
            **self._shop(),
        }

    def _situation(self) -> dict[str, Any]:
        """The same for everyone."""
        view, words = self.view, self.words
        entries = reader.game_log(self.campaign, view.world.games_begun, last=LOG_ENTRIES)
        return {
            "shared": self.shared,
            "objectives": panels.objective_rows(view),
            "badges": [sticker_face(id) for id in view.lasting if FEATURES[id].kind == "event"],
            "infection_discard": panels.pile(view, words, view.infection_discard),
            "log": news.by_turn((f for entry in entries for f in reader.facts_of(entry)), words),
            "latest": news.headlines(self.facts, words),
            "risk": self.risk and odds.summary(self.risk, words, most=CITIES_AT_RISK),
            **self._gauges(),
        }

    def chart(self, draft: Draft, chooser: Chooser | None, *, lifting: tuple[str, ...] = ()) -> str:
        view, form = self.view, self.question.form
        lit = dict.fromkeys(chooser.places if chooser else (), "")
        if view.actions and not draft.filled:
            moves: dict[str, list[Answer]] = {}
            for answer in self.question.answers:
                if FEATURES[answer.verb].moves:
                    moves.setdefault(answer.place, []).append(answer)
            lit = {place: price_tag(answers) for place, answers in moves.items()}
        if isinstance(form, Spread):
            lit, supplies = dict.fromkeys(form.limits, ""), dict(view.supplies)
            for place, cubes in self._spread(form).items():
                supplies[place] = supplies.get(place, 0) + max(0, cubes)
            view = structs.replace(view, supplies=supplies)
        found = (place.id for place in PLACES.values() if place.region in lifting)
        chosen = (draft.filled.get("place", ""), *found)
        draw = partial(self._draw, view, lit, chosen, lifting)
        if view is not self.view:
            return draw()
        return self.shared.part(("chart", self.fresh, chosen, lifting, *lit.items()), draw)

    def _draw(
        self, view: View, lit: dict[str, str], chosen: tuple[str, ...], lifting: tuple[str, ...]
    ) -> str:
        scene = board.scene(
            view.shop.basket.world if view.shop else view.world,
            self.words,
            view,
            lit=lit,
            chosen=chosen,
            pulsing=news.stricken(self.facts) if self.fresh else (),
            lifting=lifting,
            risks=odds.map_tags(self.risk),
        )
        return maps.render(scene)

    def _just_revealed(self) -> bool:
        return reader.head_of(self.campaign).revealed

    def _sheet(self, chooser: Chooser | None) -> bool:
        """Whether the question takes the side of the page, rather than the dock."""
        view, question = self.view, self.asked
        reading = question.answers == (CARRY_ON,) or question is not view.prompt
        roomy = bool(chooser and chooser.roomy)
        return (
            not view.turn or bool(view.result or question.form or view.tracking) or reading or roomy
        )

    def _stage(self) -> str:
        if self.view.result:
            return _("Game end")
        if self.view.turn and self.view.tracking and self.view.tracking.depth == "result":
            return _("At the table")
        return _("Turn %(number)d") % {"number": self.view.turn} if self.view.turn else _("Set-up")

    def _about(self, draft: Draft) -> dict[str, Any]:
        """The card, place or term that the present choice is about."""
        filled, params = draft.filled, self.question.text.params
        verb = filled.get("verb", "")
        term = verb if draft.fitting and verb and not is_plain(verb) else params.get("term")
        card = filled.get("card") if draft.fitting and not verb else params.get("card")
        about: dict[str, Any] = {}
        if isinstance(term, str) and term_text(term):
            about["term"] = sticker_face(term)
        if isinstance(card, str):
            face = about["card"] = card_face(self.view.world, self.words, card)
            about["text"] = " ".join((face.text, *(each.text for each in face.stickers))).strip()
        if draft.fitting and set(filled) == {"place"}:
            about["place"] = (filled["place"], self.words.place(filled["place"]))
        return about

    def _confirmation(self) -> dict[str, str] | None:
        if self.confirming is None:
            return None
        return {
            "name": term_name(self.confirming.pick or self.confirming.verb),
            "text": self.words.say(self.view.warnings[self.confirming]),
            "choice": spell_out(self.confirming),
        }

    def _tappable_cards(
        self, draft: Draft, chooser: Chooser | None
    ) -> tuple[dict[str, str], set[str]]:
        """The draft that each card in a hand sends, and the cards that ask to be tapped."""
        if chooser and chooser.slot in ("card", "take"):
            cards = {getattr(answer, chooser.slot) for answer in draft.fitting}
            return {card: draft.plus(**{chooser.slot: card}) for card in cards}, cards
        afresh = replace(draft, filled={})
        cards = {answer.card for answer in self.question.answers}
        lit = set() if self.view.actions else cards
        return {card: afresh.plus(card=card) for card in cards}, lit

    def _gauges(self) -> dict[str, Any]:
        view = self.view
        stores = view.world.in_force.having(Feature.stored)
        return {
            "incident_limit": INCIDENT_LIMIT,
            "rate": INFECTION_RATES[view.rate_step],
            "epidemics_left": sum(pile.get("epidemic", 0) for pile in view.player_deck.piles),
            "stores": [sticker_face(feature.id) for feature, _hook in stores],
        }

    def _spread(self, form: Spread) -> dict[str, int]:
        answer = form_answer(form, self.typed) if self.typed else self.question.answers[0]
        return dict(answer.cubes)

    def _form(self) -> dict[str, Any]:
        form, words = self.question.form, self.words
        if isinstance(form, Spread):
            cubes, even = self._spread(form), dict(self.question.answers[0].cubes)
            typed = self.typed or QueryDict()
            rows = [
                {
                    "id": place,
                    "name": words.place(place),
                    "colour": PLACES[place].colour or "haven",
                    "cubes": typed.get(f"cubes-{place}", cubes.get(place, 0)),
                    "even": even.get(place, 0),
                    "limit": limit,
                    "cards": sum(_infects(card, place) for card in self.view.world.cards)
                    - sum(_infects(card, place) for card in self.view.world.stored_cards),
                }
                for place, limit in form.limits.items()
            ]
            rows.sort(key=lambda row: (row["colour"] == "haven", row["colour"], row["name"]))
            return {"spread": form, "spread_rows": rows}
        if isinstance(form, Selection):
            ticked = self.typed.getlist("cards") if self.typed else self.question.answers[0].cards
            faces = (card_face(self.view.world, words, card) for card in form.cards)
            return {"selection": form, "selection_cards": [(f, f.id in ticked) for f in faces]}
        return {}

    def _shop(self) -> dict[str, Any]:
        shop = self.view.shop
        if shop is None:
            return {}
        possible = {answer.verb for answer in self.question.answers}
        offers = [
            (replace(sticker_face(id), cost=price), id in possible)
            for id, price in shop.prices.items()
        ]
        basket = [(self.words.say(fact), price) for _item, price, fact in shop.basket.items]
        return {"offers": sorted(offers, key=_shelf), "basket": basket}


def _shelf(offer: tuple[StickerFace, bool]) -> tuple[bool, int, int]:
    face, possible = offer
    return not possible, ("other", "ability", "upgrade").index(face.kind), face.cost or 0


def _attempt(game: Game | None) -> int:
    return game.attempt if game else 1


def _infects(card: str, place: str) -> bool:
    return CARDS[card].kind == "infection" and CARDS[card].place == place
