"""A finished classic game, with nothing hidden any more, for its page and its report."""

from rules.classic import View

from .. import maps
from ..models import Campaign, Game
from ..table import news
from ..table.classic.kit import ClassicKit
from ..table.kit import Marks
from ..timeline import reader
from ..titles import CLASSIC
from ..wording import ClassicWords
from .records import game_row


def last_position(campaign: Campaign, game: Game) -> View:
    entry = campaign.entries.filter(game=game.number, undone=False).exclude(table="").last()
    assert entry is not None
    return CLASSIC.view(CLASSIC.load(entry), ())


def finished(campaign: Campaign) -> list[Game]:
    """Not the game on the table, whose end could still be taken back."""
    games = list(campaign.games.all())
    return games[:-1] if campaign.under_way else games


def account(campaign: Campaign, game: Game, *, paper: bool = False) -> dict[str, object]:
    kit = ClassicKit(last_position(campaign, game), ClassicWords())
    # Most private facts have a public twin, and the hostile seat's log is set out by itself.
    facts = (f for entry in reader.game_log(campaign, game.number) for f in reader.facts_of(entry))
    return {
        "row": game_row(game),
        "view": kit.view,
        "diseases": [
            each | {"symbol": maps.symbol("disease", paper=paper, colour=each["colour"])}
            for each in kit.diseases()
        ],
        "map": maps.render(kit.scene(Marks()), paper=paper),
        "hostile_log": kit.hostile_log(),
        "hostile_role": "" if kit.view.hostile is None else kit.name(kit.view.hostile),
        "turns": news.by_turn(facts, kit.words)[::-1],
    }
