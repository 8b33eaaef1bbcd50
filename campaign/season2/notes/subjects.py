"""What a note can be about. All of it comes from the present world, so none of it is sealed."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from campaign.models import Campaign, Note
from rules.season2 import YEAR

from ..storage import snapshots
from ..wording import Words, game_title, term_name, term_text

About = Note.About


@dataclass(frozen=True)
class Subjects:
    campaign: Campaign

    @cached_property
    def names(self) -> dict[str, dict[str, str]]:
        """By what they are, and then by the id that a note stores."""
        world, words = snapshots.world_of(self.campaign), Words(self.campaign)
        games = self.campaign.games.reverse()
        rules = {id: term_name(id) for id in world.known if term_text(id)}
        return {
            About.CAMPAIGN: {"": _("The whole campaign")},
            About.MONTH: {id: term_name(id) for id in YEAR},
            About.GAME: {str(game.number): game_title(game.month, game.attempt) for game in games},
            About.CHARACTER: {each.id: words.character(each.id) for each in world.characters},
            About.RULE: dict(sorted(rules.items(), key=lambda rule: rule[1].casefold())),
        }

    def of(self, note: Note) -> tuple[str, str]:
        """A note whose subject was undone or sealed again falls back on the campaign."""
        if note.about == About.OWN or note.subject in self.names[note.about]:
            return note.about, note.subject
        return About.CAMPAIGN, ""

    def choices(self, chosen: str) -> list[tuple[str, list[tuple[str, str]]]]:
        """Months that are over are left out, unless one is `chosen` already."""
        month = self.campaign.month
        past = {f"{About.MONTH}:{id}" for id in (YEAR[: YEAR.index(month)] if month else YEAR)}
        groups = []
        for about, title in titles().items():
            options = [(f"{about}:{id}", name) for id, name in self.names[about].items()]
            if options := [each for each in options if each[0] not in past - {chosen}]:
                groups.append((title, options))
        return groups


def titles() -> dict[str, str]:
    return {
        About.CAMPAIGN: _("The campaign"),
        About.MONTH: _("Months"),
        About.GAME: _("Games"),
        About.CHARACTER: _("Characters"),
        About.RULE: _("Rules"),
    }
