"""Season 2's part of the table: objectives, supplies, openings, the shop and tracked games."""

from functools import cached_property

from django.http import QueryDict
from django.utils.translation import gettext as _
from msgspec.structs import replace

from campaign.models import Campaign
from campaign.table.chooser import Chooser
from campaign.table.draft import Draft, spell_out
from campaign.table.page import Context, TablePage
from campaign.table.taps import form_answer
from campaign.timeline import reader
from campaign.ui.faces import StickerFace
from campaign.wording import news
from rules.kernel.facts import Fact
from rules.kernel.prompts import Answer, Scratch, Spread
from rules.kernel.verbs import CARRY_ON
from rules.season2 import INCIDENT_LIMIT
from rules.season2.catalogue import PLACES
from rules.season2.records import TAG_PREFIX
from rules.season2.terms import BEGAN, FEATURES, LOST, NO_ACTIONS, WHO_PLAYS, WON, Feature
from rules.season2.unknown import Unknown

from ..components import sticker_face
from ..story import reading
from ..story.narration import Passage
from ..tracker import set_up
from ..wording import game_title, term_name
from .odds import PlagueOdds, odds_for
from .presenter import Season2Presenter
from .unboxing import unboxing

LAST_LINES = 7


class Season2TablePage(TablePage[Season2Presenter]):
    @cached_property
    def _tracked(self) -> Context:
        return set_up.context(self.presenter, self.question)

    def chooses(self, draft: Draft) -> bool:
        view = self.presenter.view
        browsing, scratching = view.shop and not draft.filled, isinstance(view.prompt, Scratch)
        return super().chooses(draft) and not (browsing or scratching or self._tracked)

    def in_a_sheet(self, chooser: Chooser | None) -> bool:
        view = self.presenter.view
        only_reads = self.asked.answers == (CARRY_ON,) or self.asked is not view.prompt
        return super().in_a_sheet(chooser) or bool(view.tracking) or only_reads

    def shows_result(self) -> bool:
        return (
            super().shows_result() and not self.presenter.opening
        )  # which is shown again if missed

    def own(self, draft: Draft) -> Context:
        view, words, question = self.presenter.view, self.presenter.words, self.question
        box = (
            unboxing(view.world, words, self.presenter.opening) if self.presenter.opening else None
        )
        scratching = isinstance(view.prompt, Scratch)
        attempt = self.game.attempt if self.game else 1
        return {
            "title": _("Practice") if view.practice else game_title(view.month, attempt),
            "consequences": news.consequences(self.facts, words) if box else [],
            "unboxing": box,
            "symbols": {a.card: spell_out(a) for a in question.answers} if scratching else {},
            "asked": self._asked_in_person() or words.say(question.text),
            **self._story(draft),
            **self._ending(),
            **self._tracked,
            **self._spread_form(),
            **self._shop(),
        }

    def _story(self, draft: Draft) -> Context:
        """The latest move's passages. An opening or a result keeps its own while it is shown."""
        view = self.presenter.view
        inside = bool(self.presenter.opening or (view.result and not view.game_end_step))
        passages: list[Passage] = []
        earlier = (e for e in self.entries[:-1] if e.world_id == self.head.world_id)
        made = next(earlier, self.head)  # the entry that made the present world
        if inside or (made == self.head and not draft.filled):
            passages = reading.told_by(self.campaign, made, self.presenter.words)
        if opening := self._skipped_set_up() and not draft.filled:
            passages = reading.passages(self.campaign, self.presenter.words)
        return {"story": passages, "story_inside": inside, "story_is_news": self.fresh or opening}

    def _skipped_set_up(self) -> bool:
        """A trial's first game is set up unseen, so its first turn has the opening passage."""
        first = self.head.game == 1 and self.presenter.view.turn == 1
        trial = self.campaign.origin in (Campaign.Origin.TRIAL, Campaign.Origin.GUIDED)
        return first and trial and any(fact.code == BEGAN.code for fact in self.facts)

    def _asked_in_person(self) -> str:
        """The question as one would put it at a table, where the engine's own is too stiff."""
        view, text, seat = self.presenter.view, self.asked.text, self.asked.seat
        if text.code == WHO_PLAYS.code and self.game and seat is not None:
            name = self.game.person(seat)
            return _("%(name)s, choose a character.") % {"name": name} if name else ""
        if view.actions and not view.actions_left:
            return self.presenter.words.say(NO_ACTIONS(who=text.params["who"]))
        return ""

    def _ending(self) -> Context:
        """Why the game ended comes first, and then the last things that happened."""
        result = self.presenter.view.result
        if result is None:
            return {}
        facts = self._facts_since_last_move()
        before = (fact for fact in facts if fact.code not in (WON.code, LOST.code))
        return {
            "told": news.lines(facts, self.presenter.words),
            "ending": term_name(result.ending) if result.ending else "",
            "last_lines": news.headlines(before, self.presenter.words)[-LAST_LINES:],
        }

    def _facts_since_last_move(self) -> list[Fact]:
        """An entry by hand may arrive at any time, and must not displace what a step has said."""
        facts: list[Fact] = []
        for entry in reversed(self.entries):
            facts[:0] = reader.facts_of(entry)
            if not entry.command.startswith(TAG_PREFIX):
                break
        return facts

    def standing(self) -> Context:
        view = self.presenter.view
        stores = view.world.in_force.having(Feature.stored)
        return {
            "objectives": [
                {"of": each, "name": term_name(each.id), "done": each.done}
                for each in view.objectives
            ],
            "badges": [sticker_face(id) for id in view.lasting if FEATURES[id].kind == "event"],
            "deck_estimated": bool(view.tracking) and Unknown(view.world).player_deck,
            "incident_limit": INCIDENT_LIMIT,
            "rate": view.rate,
            "stores": tuple(sticker_face(feature.id) for feature, _hook in stores),
        }

    def find_odds(self) -> PlagueOdds | None:
        return odds_for(self.campaign, self.presenter, whole_round=False)

    def chart(self, draft: Draft, chooser: Chooser | None) -> str:
        """While the grid is being supplied, the map shows the cubes of the form."""
        view, form = self.presenter.view, self.question.form
        if not isinstance(form, Spread):
            return super().chart(draft, chooser)
        supplies = dict(view.supplies)
        for place, cubes in self._spread(form).items():
            supplies[place] = supplies.get(place, 0) + max(0, cubes)
        supplied = Season2Presenter(replace(view, supplies=supplies), self.presenter.words)
        return self.draw(supplied, dict.fromkeys(form.limits, ""))

    def _spread(self, form: Spread) -> dict[str, int]:
        answer = form_answer(form, self.typed) if self.typed else self.question.answers[0]
        return dict(answer.cubes)

    def _spread_form(self) -> Context:
        form, world = self.question.form, self.presenter.view.world
        if not isinstance(form, Spread):
            return {}
        cubes, even = self._spread(form), dict(self.question.answers[0].cubes)
        weighted, typed = dict(form.weighted().cubes), self.typed or QueryDict()
        rows = [
            {
                "id": place,
                "name": self.presenter.words.place(place),
                "colour": PLACES[place].colour or "haven",
                "cubes": typed.get(f"cubes-{place}", cubes.get(place, 0)),
                "even": even.get(place, 0),
                "weighted": weighted.get(place, 0),
                "limit": limit,
                "cards": form.weights.get(place, 0),
                "cards_known": not (self.presenter.view.tracking and Unknown(world).place_cards),
            }
            for place, limit in form.limits.items()
        ]
        rows.sort(key=lambda row: (row["colour"] == "haven", row["colour"], row["name"]))
        return {"spread": form, "spread_rows": rows}

    def _shop(self) -> Context:
        shop = self.presenter.view.shop
        if shop is None:
            return {}
        possible = {answer.verb for answer in self.question.answers}
        offers = [
            (replace(sticker_face(id), cost=price), id in possible)
            for id, price in shop.prices.items()
        ]
        basket = [(self._wish(item, fact), price) for item, price, fact in shop.basket.items]
        remedies = [self.presenter.words.say(remedy.text) for remedy in shop.remedies]
        return {"offers": sorted(offers, key=_shelf), "basket": basket, "remedies": remedies}

    def _wish(self, item: Answer, fact: Fact) -> str:
        """An item in the basket. Its fact would tell it as done, which it is not yet."""
        words = self.presenter.words
        slots = (
            (words.character, item.who),
            (words.the_card, item.card),
            (words.place, item.place),
        )
        parts = [name(id) for name, id in slots if id]
        if "before" in fact.params:
            parts.append("{before} → {number}".format_map(fact.params))
        return f"{words.term(item.verb)}: {', '.join(parts)}" if parts else words.term(item.verb)


def _shelf(offer: tuple[StickerFace, bool]) -> tuple[bool, int, int]:
    face, possible = offer
    return not possible, ("other", "ability", "upgrade").index(face.kind), face.cost or 0
