"""Voiding a game: what of it is to stay."""

from collections.abc import Iterator

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaign.models import Campaign, Entry, Game
from campaign.timeline import reader
from campaign.wording import news
from rules.kernel.facts import Fact
from rules.season2 import State, World
from rules.season2.box import changes_between, markings
from rules.season2.records import PARTS, SEEN, HandEntry, VoidGame, with_openings_joined, with_parts
from rules.season2.unknown import POPULATIONS, Unknown

from ...storage import snapshots
from ...wording import Words, game_title
from .. import entered
from .base import RecordForm, Text

_PARTS = {
    "opened": _("What was opened and read"),
    "scratched": _("What was scratched, with its scars and deaths"),
    "map": _("Changes to the map"),
    "cards": _("Cards crossed off, destroyed or put away"),
    "purchases": _("Stickers that were bought"),
}


class VoidForm(RecordForm):
    hint = _(
        "It will not count, and its month is played again. All that you have entered since it "
        "ended stays. Of the game itself, tick what stays."
    )
    template = "season2/record/void.html"
    button = _("See what changes")
    previews = True
    corrects = False

    def __init__(
        self, state: State, words: Words, data: QueryDict | None = None, *, game: Game, start: Entry
    ) -> None:
        campaign: Campaign = game.campaign
        self.title = _("Void %(game)s") % {"game": game_title(game.month, game.attempt)}
        self.game, end = game, entered.end_of(campaign, game.number)
        self.before, self.ended = (
            snapshots.world_at(entry) for entry in (entered.before(campaign, start), end)
        )
        self._during = [
            (entry, snapshots.world_at(entered.before(campaign, entry)), snapshots.world_at(entry))
            for entry in reversed(entered.since(campaign, start.revision))
            if entry.revision <= end.revision and entry.command != entered.VOID
        ]
        super().__init__(state, words, data)

    def build(self) -> None:
        self._told: dict[str, list[Fact]] = {}
        earlier: list[Fact] = []
        for at, part in enumerate(PARTS):
            told = with_parts(self.before, self.ended, PARTS[: at + 1])[1]
            self._told[part], earlier = [fact for fact in told if fact not in earlier], told
            if self._told[part]:
                self.fields[part] = forms.BooleanField(required=False, initial=part in SEEN)
        self._corrections: dict[str, tuple[World, World]] = {}
        seen, ended = markings(with_parts(self.before, self.ended, SEEN)[0]), markings(self.ended)
        for entry, before, after in self._during:
            changes = changes_between(before, after)
            if any(seen.get(key) != ended.get(key) for key in changes):
                name = f"entry-{entry.revision}"
                self._corrections[name], self._told[name] = (before, after), reader.facts_of(entry)
                # On screen the game makes its own changes, so an entry by hand is a correction.
                stays = self.game.played == Game.Played.SCREEN or not entry.game
                # So is a population that replaced a guess.
                stays |= (
                    Unknown(before).any_of(POPULATIONS) and before.population != after.population
                )
                self.fields[name] = forms.BooleanField(required=False, initial=stays)

    def parts(self) -> list[tuple[forms.BoundField, Text, list[news.Line]]]:
        offered = (part for part in PARTS if part in self.fields)
        return [(self[part], _PARTS[part], self._lines(part)) for part in offered]

    def corrections(self) -> list[tuple[forms.BoundField, list[news.Line]]]:
        return [(self[name], self._lines(name)) for name in self._corrections]

    def _lines(self, name: str) -> list[news.Line]:
        return news.lines(with_openings_joined(self._told[name]), self.words)

    def entries(self) -> Iterator[HandEntry]:
        data = self.cleaned_data
        yield VoidGame(
            self.game.number,
            self.before,
            tuple(part for part in PARTS if data.get(part)),
            self.ended,
            tuple(worlds for name, worlds in self._corrections.items() if data[name]),
        )
