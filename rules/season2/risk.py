"""Plague risk: exact chances, from public knowledge only. docs/risk.md describes them."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import cache

from msgspec import Struct

from ..kernel.decks import BLANK
from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from ..kernel.hooks import InForce
from ..kernel.odds import Beat, EpidemicRisk, Fate, Hit, Prospect, Stack, arrivals, prospects
from .acting import CARDS_PER_TURN
from .catalogue import CARDS
from .hands import infection_cards
from .hooks import FEATURES, Feature, in_force
from .infection import EPIDEMIC, INFECTIONS, MAX_PLAGUE
from .phrases import phrase
from .state import INFECTION_RATES, State
from .view import View

MOST_PLAYERS = 4
AN_EPIDEMIC = (Beat.RISE, Beat.BOTTOM, Beat.RENEW, Beat.RESTACK)

NO_PLAYERS = phrase(
    "risk-without-players", _("It assumes that nobody moves a cube or uses a card or ability.")
)
NO_OUTBREAKS = phrase(
    "risk-without-outbreaks", _("Outbreaks that spread from a neighbour are not counted.")
)
NO_ENDING = phrase(
    "risk-without-ending", _("It assumes that the game goes on while the player deck lasts.")
)
NO_CUBES = phrase(
    "risk-without-cubes", _("The supply cubes are not known, so the chance of plague is not shown.")
)
NO_SHRINKING = phrase(
    "risk-without-shrinking", _("It assumes that every population stays as it is now.")
)

Chances = tuple[Fraction, Fraction, Fraction]  # at least once, twice and three times


class Outlook(Struct, frozen=True):
    """One city's chances over one stretch of play."""

    drawn: Chances  # in infection phases; an epidemic's own card counts under `struck`
    infected: Chances  # the same, less the draws that another card diverts
    struck: Fraction  # an epidemic draws it
    plague: Fraction | None  # a plague cube, or an outbreak there; None if cubes are unknown
    plague_with_one_more: Fraction | None


class CityRisk(Struct, frozen=True):
    phase: Outlook
    round: Outlook
    cubes_to_be_safe: int | None  # extra, for the phase; None if none will do, or unknown


class Risk(Struct, frozen=True):
    """Empty unless a game is being played, and its decks are followed."""

    cities: dict[str, CityRisk] = {}
    epidemic_in_draw: EpidemicRisk = EpidemicRisk()
    epidemic_in_round: EpidemicRisk = EpidemicRisk()
    turns_left: int = 0  # draws that the player deck can still serve, one under way included
    leaves_out: tuple[Fact, ...] = ()


def risk(view: View, *, cubes_known: bool = True, players: int | None = None) -> Risk:
    """The risk in the coming infection phase, and in the round that begins with it."""
    followed = view.infection_deck or view.infection_discard
    if not (view.turn and followed) or view.result is not None:
        return Risk()
    players = len(view.seats) if players is None else players
    if not 1 <= players <= MOST_PLAYERS:
        raise ValueError(f"A round needs 1 to {MOST_PLAYERS} players, not {players}.")
    stack, groups = _stack(view), _groups(view)
    draws = [view.ahead.cards, *[CARDS_PER_TURN] * (players - 1)]
    in_round = _epidemics(view, draws)
    phases = prospects(stack, _plans(view, _epidemics(view, draws[:1])), groups)
    rounds = prospects(stack, _plans(view, in_round), groups) if players > 1 else phases
    cities, alike = {}, {}
    for city, cards in groups.items():
        cubes = view.supplies.get(city, 0) - sum(n for at, n in view.ahead.losing if at == city)
        # Cities whose cards lie alike share a prospect, and only a sticker asks for the name.
        key = id(phases[city]), id(rounds[city]), cubes, any(cards.values()) and city
        if key not in alike:
            known = cubes if cubes_known else None
            alike[key] = _city(view, city, phases[city], rounds[city], known)
        cities[city] = alike[key]
    after_this_turn = view.player_deck.size - view.ahead.cards
    return Risk(
        cities,
        EpidemicRisk.among(_epidemics(view, [view.ahead.cards or CARDS_PER_TURN])),
        EpidemicRisk.among(in_round),
        max(0, after_this_turn // CARDS_PER_TURN + bool(view.ahead.cards)),
        _leaves_out(view, stack, rounds, cubes_known),
    )


def _rules(view: View) -> InForce[Feature]:
    return in_force(view.world.active + view.lasting)


def _stack(view: View) -> Stack:
    world, rules = view.world, _rules(view)
    layers = tuple(stratum.candidates for stratum in view.infection_deck)
    store = tuple(rules.gather(Feature.epidemic_draws_from, world))
    cards = [card for heap in (*layers, view.infection_discard, store) for card in heap]
    return Stack(
        layers,
        view.infection_discard,
        INFECTION_RATES[view.rate_step :],
        store,
        diverters=frozenset(c for c in cards if rules.first(Feature.diverts, world, c)),
        duds=frozenset(c for c in cards if rules.first(Feature.redraws, world, c)),
    )


def _groups(view: View) -> dict[str, dict[str, str]]:
    """Each city's infection cards, with the upgrade on those that can protect it."""
    world = view.world
    groups: dict[str, dict[str, str]] = {city: {} for city in world.grid_cities}
    for card in infection_cards(world.cards):
        guarded = world.on_card(card).having(Feature.protects)
        groups.setdefault(CARDS[card].place, {})[card] = world.stuck[card] if guarded else ""
    return groups


def _epidemics(view: View, draws: list[int]) -> dict[tuple[int, ...], Fraction]:
    """The epidemics in each of those draws that the player deck can serve."""
    deck = view.player_deck
    known = [CARDS.get(card) for card in deck.top if card != BLANK]
    piles = [(1, int(card is not None and card.kind == "epidemic")) for card in known]
    piles += [(sum(pile.values()), pile.get("epidemic", 0)) for pile in deck.piles]
    return arrivals(piles, [n for at, n in enumerate(draws) if sum(draws[: at + 1]) <= deck.size])


def _plans(
    view: View, epidemics: dict[tuple[int, ...], Fraction]
) -> dict[tuple[Beat, ...], Fraction]:
    ahead = view.ahead
    under_way = [Beat.BOTTOM] * ahead.bottom_card + [Beat.RENEW] * (ahead.renew or ahead.intensify)
    under_way += [Beat.RESTACK] * ahead.intensify
    plans: dict[tuple[Beat, ...], Fraction] = defaultdict(Fraction)
    for counts, chance in epidemics.items():
        beats = under_way.copy()
        skips = sum(FEATURES[each].skips_infections for each in view.lasting)
        for turn, count in enumerate(counts):
            beats += AN_EPIDEMIC * (count if turn else count + ahead.epidemics)
            if ahead.infections and not turn:
                beats.append(Beat.DIVERTED if ahead.diverted else Beat.CARD)
                beats += [Beat.CARD] * (ahead.infections - 1)
            elif skips:
                skips -= 1
            else:
                beats.append(Beat.PHASE)
        plans[tuple(beats)] += chance
    return plans


def _city(
    view: View, city: str, phase: Prospect, round: Prospect, supplies: int | None
) -> CityRisk:
    if supplies is None:
        return CityRisk(_outlook(phase, None), _outlook(round, None), None)

    @cache
    def cubes_after(hit: Hit, cubes: int) -> int:
        """Below zero, the city gets plague."""
        if hit.kind:
            table = State(world=view.world, supplies={city: cubes})
            if FEATURES[hit.kind].protects(table, city, EPIDEMIC if hit.bottom else INFECTIONS):
                return cubes
        return cubes - (_rules(view).fold(Feature.epidemic_loss, cubes) if hit.bottom else 1)

    def plagued(fate: Fate, extra: int) -> bool:
        left = supplies + extra
        return any((left := cubes_after(hit, left)) < 0 for hit in fate)

    # A cube for each hit will do, unless an epidemic can take them all.
    extras = range(max(map(len, phase.fates)) + 1)
    safe = next((n for n in extras if not any(plagued(fate, n) for fate in phase.fates)), None)
    soon = _outlook(phase, plagued)
    return CityRisk(soon, soon if round is phase else _outlook(round, plagued), safe)


def _outlook(prospect: Prospect, plagued: Callable[[Fate, int], bool] | None) -> Outlook:
    total, drawn, fates = prospect
    infected: dict[int, int] = defaultdict(int)
    struck = 0
    for fate, ways in fates.items():
        strikes = sum([hit.bottom for hit in fate])
        infected[len(fate) - strikes] += ways
        struck += ways if strikes else 0

    def at_least(counts: dict[int, int]) -> Chances:
        once, twice, thrice = (
            Fraction(sum(ways for count, ways in counts.items() if count >= times), total)
            for times in (1, 2, 3)
        )
        return once, twice, thrice

    def plague(extra: int) -> Fraction | None:
        if plagued is None:
            return None
        return Fraction(sum(ways for fate, ways in fates.items() if plagued(fate, extra)), total)

    return Outlook(
        at_least(drawn), at_least(infected), Fraction(struck, total), plague(0), plague(1)
    )


def _leaves_out(
    view: View, stack: Stack, rounds: dict[str, Prospect], cubes_known: bool
) -> tuple[Fact, ...]:
    def could_break_out(city: str) -> bool:
        return view.plague.get(city, 0) + max(rounds[city].drawn) > MAX_PLAGUE

    applies = {
        NO_PLAYERS: True,
        NO_CUBES: not cubes_known,
        NO_OUTBREAKS: cubes_known and any(map(could_break_out, rounds)),
        NO_SHRINKING: bool(stack.diverters),
        NO_ENDING: True,
    }
    return tuple(sentence() for sentence, holds in applies.items() if holds)
