"""A debrief in the reader's words."""

from dataclasses import dataclass
from fractions import Fraction

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaign.models import Campaign, Game
from campaign.table.bots.sentences import in_words
from campaign.table.odds import percent
from campaign.table.taps import is_own_move
from campaign.timeline import reader, replay
from campaign.wording import Vocabulary, listing, news

from . import honours
from .analysis import Analysis, Opinion, Swing
from .luck import Surprise
from .stretches import Kind

SURPRISES, DEEDS = 4, 3  # at most
NOTABLE = 15  # points of the chance of winning


@dataclass(frozen=True)
class Player:
    seat: int | None
    name: str
    player: str
    portrait: str
    honour: str
    icon: str
    deeds: str


def players(campaign: Campaign, game: Game, words: Vocabulary) -> list[Player]:
    log = reader.game_log(campaign, game.number)
    facts = (fact for entry in log for fact in reader.facts_of(entry))
    seats = {who: seat for seat, who in game.cast}
    found = []
    for record in honours.records(facts, words.title.criteria.deeds):
        first = sorted(record.totals, key=lambda deed: deed != record.honour)[:DEEDS]
        told = [deed.told(n := record.totals[deed]) % {"n": n} for deed in first]
        seat = seats.get(record.who)
        found.append(
            Player(
                seat=seat,
                name=words.character(record.who),
                player="" if seat is None else game.player(seat),
                portrait=words.portrait(record.who),
                honour=str(record.honour.honour),
                icon=record.honour.icon,
                deeds=f"{capfirst(listing(told))}.",
            )
        )
    return found


def heading(swing: Swing, words: Vocabulary) -> str:
    headings = {
        "actions": _("Turn %(turn)d: %(who)s’s actions"),
        "cards": _("Turn %(turn)d: the cards"),
        "hostile": _("After turn %(turn)d: the opponent"),
    }
    return headings[swing.kind] % {"turn": swing.turn, "who": words.character(swing.who)}


def moments(
    campaign: Campaign, game: int, analysis: Analysis, words: Vocabulary
) -> list[dict[str, object]]:
    opinions = dict(analysis.opinions or {})
    wanted = {each.revision for each in opinions.values()}
    entries = replay.entries(campaign, game) if wanted else ()
    states = {each.revision: words.title.load(each) for each in entries if each.revision in wanted}
    told: list[dict[str, object]] = []
    for swing in analysis.moments:
        # It is about the team's turn, and given once where two moments share that.
        opinion = None if swing.kind == "hostile" else opinions.pop(swing.turn, None)
        told.append(
            {
                "swing": swing,
                "heading": heading(swing, words),
                "lines": news.lines(swing.facts, words),
                "opinion": opinion and _opinion(opinion, states[opinion.revision], words),
            }
        )
    return told


def _opinion(opinion: Opinion, state: object, words: Vocabulary) -> dict[str, object]:
    view = words.title.view(state, ())
    presenter = words.title.presenter(view, words)
    steps = [
        in_words(presenter, step, moves=bool(step.place) and is_own_move(view, step))
        for step in opinion.steps
    ]
    return {"as_played": opinion.as_played, "steps": steps, "reason": words.say(opinion.reason)}


def verdict(analysis: Analysis) -> str:
    luck, won = analysis.moved_by("cards"), analysis.swings[-1].after == 100
    if luck >= NOTABLE:
        return _("The cards were kind, and you used them.") if won else _("The cards were kind.")
    if luck <= -NOTABLE:
        return _("You won against the cards.") if won else _("The cards were against you.")
    return _("The cards gave about as much as they took.")


def shares(analysis: Analysis) -> list[tuple[str, str]]:
    """They add up to the way from the first chance to the result."""
    names: dict[Kind, str] = {
        "cards": _("The cards"),
        "actions": _("Your moves"),
        "hostile": _("The opponent"),
        "correction": _("Changes by hand"),
    }
    kinds = {each.kind for each in analysis.swings if each.change} | {"cards", "actions"}
    points = {name: analysis.moved_by(kind) for kind, name in names.items() if kind in kinds}
    return [(name, f"{n:+d}".replace("-", "−") if n else "0") for name, n in points.items()]


def surprises(analysis: Analysis, words: Vocabulary) -> list[dict[str, object]]:
    rarest = sorted(analysis.luck.surprises[:SURPRISES], key=lambda each: each.turn)
    return [
        {"turn": each.turn, "good": each.kind == "spared", "text": _surprise(each, words)}
        for each in rarest
    ]


def _surprise(surprise: Surprise, words: Vocabulary) -> str:
    criteria, twice = words.title.criteria, surprise.times == 2
    sentences = {
        "epidemic": _("An epidemic came early. The chance was %(chance)s."),
        "epidemics": _("Two epidemics came at once. The chance was %(chance)s."),
        "repeated": _("%(place)s came up twice. The chance was %(chance)s.")
        if twice
        else _("%(place)s came up three times or more. The chance was %(chance)s."),
        "harmed": criteria.harmed,
        "spared": criteria.spared,
    }
    place = surprise.place and words.place(surprise.place)
    names = {"place": place, "chance": percent(Fraction(surprise.chance))}
    return words.inflect(str(sentences[surprise.kind]) % names)
