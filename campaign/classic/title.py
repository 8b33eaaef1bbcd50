"""The classic game, as the shared parts of the site use it."""

from collections.abc import Hashable, Iterable

from django.urls import reverse
from django.utils.translation import gettext as _

from campaign.backups.errors import reading, require
from campaign.models import Campaign, Entry, Game
from campaign.reports.sharing import Picture
from campaign.search.entries import Reference
from campaign.titles import Summary, Title
from campaign.titles.base import OfflinePage
from rules import (
    bots,  # noqa: F401  (the log holds their phrases too)
    classic,
)
from rules.classic import HAND_SIZES, State, View
from rules.classic.catalogue import CARDS, COLOURS, PLACES
from rules.classic.terms import FEATURES, PHRASES, Feature
from rules.kernel.facts import Fact

from . import mapper, records, reference, setting_up, summaries, urls
from .debrief import ClassicCriteria
from .description import describe
from .offers import ClassicOffers
from .report import REPORT, offer
from .table.explanations import SUBJECTS
from .table.page import ClassicTablePage
from .table.presenter import ClassicPresenter
from .wording import ClassicWords


class Classic(Title[State, View]):
    id = "classic"
    engine = classic.ENGINE
    terms, phrases, cards, places, colours = FEATURES, PHRASES, CARDS, PLACES, COLOURS
    seat_counts = range(min(HAND_SIZES), max(HAND_SIZES) + 1)
    view_type = View
    private_seats = True
    give_up = classic.Abandon()

    urlpatterns = urls.urlpatterns
    home_tab, guest_route, reports_route = "classic", "lobby", "classic"
    rules_route, game_route = "classic-rules", "classic-game"
    offers, presenter, table_page = ClassicOffers, ClassicPresenter, ClassicTablePage
    explanations, reports = SUBJECTS, {REPORT.id: REPORT}
    criteria = ClassicCriteria()
    write_models, describe = staticmethod(mapper.write), staticmethod(describe)

    def words(self, campaign: Campaign) -> ClassicWords:
        return ClassicWords()

    def blank(self) -> State:
        return classic.new_table()

    def new(self) -> State:
        return classic.new_table()

    def load(self, entry: Entry) -> State:
        return classic.load(entry.position)

    def dump(self, state: State) -> bytes:
        return classic.dump(state)

    def broken_invariants(self, state: State) -> list[str]:
        return classic.broken_invariants(state)

    def dealer(self, campaign: Campaign) -> classic.Dealer:
        return classic.Dealer(campaign.secret)

    def game(self, state: State) -> int:
        return state.games_begun

    def deal(self, state: State) -> int:
        return state.deal

    def half_made(self, state: State) -> bool:
        return state.playing and state.turn.number > 0 and not state.agenda[-1].at_rest

    def view(self, state: State, seats: tuple[int, ...]) -> View:
        return classic.view(state, seats)

    def on_screen(self, view: View) -> bool:
        return True

    def who(self, view: View, seat: int) -> str:
        return view.seats[seat].role

    def hostile(self, view: View) -> tuple[int, ...]:
        return () if view.hostile is None or view.result else (view.hostile,)

    def places_in_play(self, view: View) -> Iterable[str]:
        return view.places

    def face(self, view: View, card: str) -> Hashable:
        return (CARDS[card].kind, CARDS[card].place, CARDS[card].colour, CARDS[card].feature)

    def event_obstacle(self, state: State, seat: int, event: str) -> Fact | None:
        return classic.event_obstacle(state, seat, event)

    def actions(self, state: State, seat: int) -> Iterable[str]:
        return (feature.id for feature, _hook in state.rules(seat).having(Feature.options))

    def has_secrets(self, view: View, seat: int) -> bool:
        return seat not in view.public_seats

    def check_pages(self, campaign: Campaign) -> None:
        with reading(_("the calendar")):
            setting_up.describe_next(campaign)
            records.records(map(records.game_row, campaign.games.all()))
            for game in summaries.finished(campaign):
                require(summaries.last_position(campaign, game).result)

    def offline_pages(self, campaign: Campaign) -> list[OfflinePage]:
        return [
            OfflinePage(campaign.get_absolute_url(), _("Our games"), "trophy"),
            OfflinePage(reverse("classic-rules", args=(campaign.pk,)), _("Rules"), "book-open"),
        ]

    def summary(self, campaign: Campaign) -> Summary:
        status = _("A game is under way") if campaign.under_way else _("Between games")
        url = reverse("table" if campaign.under_way else "classic", args=(campaign.pk,))
        return Summary(_("Classic Pandemic"), status, url, _("Continue"))

    def game_name(self, game: Game) -> str:
        return records.game_row(game).title

    def pictures(self, campaign: Campaign) -> dict[str, Picture]:
        return offer(campaign)

    def reference(self, campaign: Campaign) -> Reference:
        return reference.reference()

    def result_url(self, campaign: Campaign, game: int) -> str:
        return "" if campaign.practice_of_id else reverse(self.game_route, args=(campaign.pk, game))


TITLE = Classic()
