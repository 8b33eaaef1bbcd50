"""Season 2, as the shared parts of the site use it."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import partial
from typing import Any

import msgspec
from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from campaign import access, maps
from campaign.models import Campaign, Entry, Game, Note
from campaign.reports.sharing import Picture
from campaign.search.entries import Reference
from campaign.timeline import reader, writer
from campaign.titles import Summary, Title
from campaign.titles.base import Context, OfflinePage
from rules import season2
from rules.bots import Plan, is_permanent, supplies_for
from rules.kernel.errors import IllegalMoveError
from rules.kernel.facts import Fact
from rules.season2 import HAND_SIZES, State, View, World
from rules.season2.box import made_by_hand, markings
from rules.season2.catalogue import CARDS, COLOURS, PLACES
from rules.season2.terms import FEATURES, PHRASES, Feature

from . import board, restoring, starting, urls
from .browsing import reference, standing
from .components import sticker_face
from .debrief import Season2Criteria
from .description import describe
from .guide.deal import GuidedDealer
from .guide.page import TeachingTablePage
from .offers import Season2Offers
from .record import menu
from .reports.kinds import KINDS
from .reports.sharing import offer
from .storage import box_state, mapper, snapshots
from .table import chance
from .table.corrections import CORRECTION_FORMS
from .table.explanations import SUBJECTS
from .table.presenter import Season2Presenter
from .tracker.views import pad
from .wording import HavenWords, Words, game_title


class Season2(Title[State, View]):
    id = "season2"
    engine = season2.ENGINE
    terms, phrases, cards, places, colours = FEATURES, PHRASES, CARDS, PLACES, COLOURS
    seat_counts = range(min(HAND_SIZES), max(HAND_SIZES) + 1)
    view_type = View
    give_up = season2.LeavePrologue()

    urlpatterns = urls.urlpatterns
    home_tab, guest_route, reports_route = "overview", "overview", "reports"
    rules_route, game_route = "rules", "game-log"
    words, offers = Words, Season2Offers
    presenter, table_page = Season2Presenter, TeachingTablePage
    explanations, corrections, reports = SUBJECTS, CORRECTION_FORMS, KINDS
    criteria = Season2Criteria()
    write_models, describe = staticmethod(mapper.write), staticmethod(describe)
    on_restore = staticmethod(restoring.restore_box)
    check_worlds = staticmethod(restoring.check_worlds)
    check_pages = staticmethod(restoring.check_pages)
    question, own_table = staticmethod(chance.as_question), staticmethod(pad)

    def blank(self) -> State:
        return State()

    def new(self) -> State:
        return season2.new_campaign()

    def load(self, entry: Entry) -> State:
        return snapshots.state_at(entry)

    def dump(self, state: State) -> bytes:
        return season2.dump(msgspec.structs.replace(state, world=World()))

    def world(self, state: State) -> World:
        return state.world

    def broken_invariants(self, state: State) -> list[str]:
        return season2.broken_invariants(state)

    def dealer(self, campaign: Campaign) -> season2.Dealer:
        dealer = GuidedDealer if campaign.origin == Campaign.Origin.GUIDED else season2.Dealer
        return dealer(campaign.secret, real_box=campaign.has_box)

    def game(self, state: State) -> int:
        return state.world.games_begun

    def as_practice(self, state: State) -> State:
        return msgspec.structs.replace(state, practice=True)

    def half_made(self, state: State) -> bool:
        in_play = state.playing and state.turn.number > 0 and not state.tracked
        return in_play and not state.agenda[-1].at_rest

    def view(self, state: State, seats: tuple[int, ...]) -> View:
        return season2.view(state)

    def on_screen(self, view: View) -> bool:
        return not view.tracking

    def who(self, view: View, seat: int) -> str:
        return view.seats[seat].character

    def places_in_play(self, view: View) -> Iterable[str]:
        return view.world.population

    def face(self, view: View, card: str) -> Hashable:
        return view.world.face(card)

    def event_obstacle(self, state: State, seat: int, event: str) -> Fact | None:
        return season2.event_obstacle(state, seat, event)

    def actions(self, state: State, seat: int) -> Iterable[str]:
        having = state.rules(seat).having(Feature.options)
        return (feature.id for feature, _hook in having if feature.id in state.world.known)

    def is_permanent(self, view: View) -> bool:
        return is_permanent(view)

    def is_shopping(self, view: View) -> bool:
        return view.shop is not None

    def set_up_advice(self, view: View) -> Callable[[], Plan] | None:
        if not (view.tracking and (set_up := view.tracking.set_up)):
            return None
        return partial(supplies_for, msgspec.structs.replace(view, stockpile=set_up.stockpile))

    def on_create(self, campaign: Campaign, state: State) -> None:
        box_state.create(campaign, state.world)

    def on_move(
        self, campaign: Campaign, entry: Entry, before: State, move: Any, after: State, by_hand: Any
    ) -> None:
        if before.world != after.world:
            by_hand = made_by_hand(before, move, after) if by_hand is None else by_hand
            entry.box_changes = box_state.change_by_hand(campaign, by_hand)

    def on_undo(self, campaign: Campaign, entry: Entry) -> None:
        box_state.change_by_hand(campaign, box_state.taking_back(campaign, entry))

    def box_in_step(self, campaign: Campaign) -> Mapping[str, object]:
        return markings(snapshots.world_of(campaign))

    def summary(self, campaign: Campaign) -> Summary:
        view = snapshots.view_of(campaign)
        step, over = (
            standing.next_step(campaign, view),
            campaign.finished and not campaign.under_way,
        )
        url = step.button.url if campaign.under_way else campaign.get_absolute_url()
        button = step.button.label if over else _("Continue")
        return Summary(standing.heading(view), step.title, url, button)

    def game_name(self, game: Game) -> str:
        return game_title(game.month, game.attempt)

    def offline_pages(self, campaign: Campaign) -> list[OfflinePage]:
        def page(label: str, icon: str, route: str) -> OfflinePage:
            return OfflinePage(reverse(route, args=(campaign.pk,)), label, icon)

        tracking = campaign.under_way and snapshots.view_of(campaign).tracking
        tracked = bool(tracking and tracking.observing)
        return [
            *([page(_("The pad"), "layers", "table")] if tracked else []),
            page(_("Overview"), "compass", "overview"),
            page(_("Set-up"), "clipboard-list", "set-up"),
            page(_("Characters"), "users", "characters"),
            page(_("Our rules"), "book-open", "rules"),
            page(_("Your box"), "box", "box"),
            *([page(_("Record a change"), "pencil", "record")] if tracked else []),
            *map(OfflinePage, menu.one_step_pages(campaign) if tracked else ()),
        ]

    def pictures(self, campaign: Campaign) -> dict[str, Picture]:
        return offer(campaign)

    def reference(self, campaign: Campaign) -> Reference:
        own_entries = campaign.notes.filter(about=Note.About.OWN)
        return reference.reference(snapshots.world_of(campaign), own_entries)

    def welcome_context(self) -> Context:
        words = HavenWords(starting.READY_MADE_HAVENS)
        return {"map": maps.render(board.scene(season2.new_campaign().world, words))}

    def settings_context(self, campaign: Campaign) -> Context:
        world = snapshots.world_of(campaign)
        known = world.known_of_kind("option")
        return {"options": [(sticker_face(each.id), each.id in world.options) for each in known]}

    def set_option(self, request: HttpRequest, campaign: Campaign, id: str, *, on: bool) -> None:
        words, actor = Words(campaign), access.actor(request, campaign)
        try:
            entry = writer.play(campaign, season2.SetOption(id, on), actor=actor)
        except IllegalMoveError as refusal:
            messages.error(request, words.say(refusal.reason))
        else:
            for fact in reader.facts_of(entry):
                messages.success(request, words.say(fact))


TITLE = Season2()
