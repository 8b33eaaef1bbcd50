"""A finished classic game, with nothing hidden any more, for its page and its report."""

from campaign import maps
from campaign.maps.raster import plates
from campaign.models import Campaign, Game
from campaign.table.presenter import Marks
from campaign.timeline import reader
from campaign.wording import news
from rules import classic
from rules.classic import View

from .records import game_row
from .table.presenter import ClassicPresenter
from .wording import ClassicWords


def last_position(campaign: Campaign, game: Game) -> View:
    entry = campaign.entries.filter(game=game.number, undone=False).exclude(position="").last()
    assert entry is not None
    return classic.view(classic.load(entry.position), ())


def finished(campaign: Campaign) -> list[Game]:
    """Not the game on the table, whose end could still be taken back."""
    games = list(campaign.games.all())
    return games[:-1] if campaign.under_way else games


def summary(campaign: Campaign, game: Game, *, paper: bool = False) -> dict[str, object]:
    presenter = ClassicPresenter(last_position(campaign, game), ClassicWords())
    scene = presenter.scene(Marks())
    # Most private facts have a public twin, and the hostile seat's log is set out by itself.
    facts = (f for entry in reader.game_log(campaign, game.number) for f in reader.facts_of(entry))
    return {
        "row": game_row(game),
        "view": presenter.view,
        "diseases": [
            each | {"symbol": maps.symbol("disease", paper=paper, colour=each["colour"])}
            for each in presenter.diseases()
        ],
        "map": plates([scene])[0] if paper else maps.render(scene),
        "hostile_log": presenter.hostile_log(),
        "hostile_role": ""
        if presenter.view.hostile is None
        else presenter.name(presenter.view.hostile),
        "turns": news.by_turn(facts, presenter.words)[::-1],
    }
