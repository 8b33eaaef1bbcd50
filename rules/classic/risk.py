"""The chance of an outbreak in each place, from one view alone. docs/risk.md has the method."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from math import comb

from msgspec import Struct

from ..kernel.agenda import Halt
from ..kernel.decks import BLANK
from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from ..kernel.odds import Beat, EpidemicRisk, Fate, Hit, Prospect, Stack, arrivals, prospects
from .catalogue import CARDS, INFECTION_CARD
from .disease import BROKE_OUT, BY_CARD, BY_DIE, BY_EPIDEMIC, MOST_CUBES, strike
from .epidemic import Intensify
from .hooks import FEATURES, Feature
from .imagining import imagine
from .infection import INFECTION, InfectionPhase, Infections, cards_to_draw, raise_rate
from .lasting import lapse, lapse_what_is_due
from .phrases import phrase
from .state import State, Turn
from .turn import BeforeInfections, DrawPhase, cards_per_turn, infection_phases
from .view import View

Plans = dict[tuple[Beat, ...], Fraction]
Epidemics = dict[tuple[int, ...], Fraction]  # the chance of each count of them, turn by turn

NO_PLAYERS = phrase(
    "risk-without-players", _("It assumes that nobody moves, treats, or uses a card or ability.")
)
NO_CHAINS = phrase(
    "risk-without-outbreaks", _("Outbreaks that spread from a neighbour are not counted.")
)
NO_ENDING = phrase(
    "risk-without-ending", _("It assumes that the game goes on while the player deck lasts.")
)
NO_SECRETS = phrase(
    "risk-without-secrets",
    _("Infection cards that only others have seen count as if they were still shuffled in."),
)


class Outlook(Struct, frozen=True):
    """One place's chances over one stretch of play."""

    drawn: tuple[Fraction, ...]  # in infection phases: at least once, twice and three times
    struck: Fraction  # an epidemic draws it
    outbreak: Fraction


class CityRisk(Struct, frozen=True):
    phase: Outlook  # up to the end of the turn whose infections come next
    round: Outlook  # that turn, and one of every other member of the team


class Risk(Struct, frozen=True):
    """Empty unless a game is being played."""

    cities: dict[str, CityRisk] = {}
    epidemic_in_draw: EpidemicRisk = EpidemicRisk()
    epidemic_in_round: EpidemicRisk = EpidemicRisk()
    turns_left: int = 0  # draws that the player deck can still serve
    leaves_out: tuple[Fact, ...] = ()


def risk(view: View) -> Risk:
    if not view.turn or view.result is not None:
        return Risk()
    s = imagine(view)  # for its rules and cubes: the odds come from the view's decks
    per_turn, drawing = cards_per_turn(s), s.awaits(DrawPhase)
    begun = drawing or any(map(s.awaits, (BeforeInfections, InfectionPhase, Infections)))
    draws = [per_turn if drawing or not begun else 0, *[per_turn] * (len(s.team) - 1)]
    stack, in_round = _stack(view), _epidemics(view, draws)
    soon, later = (
        _outlooks(s, stack, epidemics, begun=begun)
        for epidemics in (_epidemics(view, draws[:1]), in_round)
    )
    secrets = [len(layer) for layer in stack.layers] != [each.size for each in view.infection_deck]
    leaves_out = [NO_PLAYERS(), NO_CHAINS(), *s.rules().gather(Feature.uncounted)]
    return Risk(
        {place: CityRisk(soon[place], later[place]) for place in view.places},
        EpidemicRisk.among(_epidemics(view, [per_turn])),
        EpidemicRisk.among(in_round),
        view.player_deck.size // per_turn,
        (*leaves_out, *[NO_SECRETS()] * secrets, NO_ENDING()),
    )


def _stack(view: View) -> Stack:
    layers = tuple(dict.fromkeys(stratum.candidates for stratum in view.infection_deck))
    cards = [card for heap in (*layers, view.infection_discard) for card in heap]
    menaces = (card for card in cards if CARDS[card].feature)
    duds = frozenset(card for card in menaces if not FEATURES[CARDS[card].feature].counts_as_draw)
    return Stack(layers, view.infection_discard, (0,), duds=duds)  # the plans count out each card


def _epidemics(view: View, draws: list[int]) -> Epidemics:
    """The epidemics in each of those draws that the player deck can serve."""
    deck = view.player_deck
    piles = [(1, int(CARDS[card].kind == "epidemic")) for card in deck.top if card != BLANK]
    piles += [(sum(pile.values()), pile.get("epidemic", 0)) for pile in deck.piles]
    return arrivals(piles, [n for at, n in enumerate(draws) if sum(draws[: at + 1]) <= deck.size])


def _outlooks(s: State, stack: Stack, epidemics: Epidemics, *, begun: bool) -> dict[str, Outlook]:
    plans: Plans = defaultdict(Fraction)
    rolls = 0  # the same in every plan
    for counts, chance in epidemics.items():
        beats = list(_beats(s.copy(), counts, begun=begun))
        plans[tuple(beat for beat in beats if beat is not Beat.PHASE)] += chance
        rolls = beats.count(Beat.PHASE)
    found = prospects(stack, plans, {city: {card: ""} for city, card in INFECTION_CARD.items()})
    return {
        place: _outlook(s, place, found[place], BY_CARD)
        if place in found
        else _outlook(s, place, _by_die(s, place, rolls), BY_DIE)
        for place in s.board.places
    }


def _beats(s: State, epidemics: tuple[int, ...], *, begun: bool) -> Iterator[Beat]:
    """What is done to the infection deck in some turns. PHASE only marks where one begins."""
    for turn, drawn in enumerate(epidemics):
        count, phases = drawn, 1
        if begun and not turn:
            count += sum(CARDS[card].kind == "epidemic" for card in s.turn.pending)
            yield from [Beat.RESTACK] * s.awaits(Intensify)
            for step in s.agenda:
                if isinstance(step, Infections):
                    yield from [Beat.CARD] * (cards_to_draw(s) - step.drawn)
                    s.rules().each(Feature.infections_end, s)
            steps = infection_phases(s) if s.awaits(BeforeInfections) else s.agenda
            phases = sum(isinstance(step, InfectionPhase) for step in steps)
        else:
            s.turn = Turn(s.turn.number + 1)
            lapse_what_is_due(s)
        for _epidemic in range(count):
            raise_rate(s)
            yield from (Beat.BOTTOM, Beat.RESTACK)
        s.turn.strains = ()
        for _phase in range(phases):
            if skip := next((id for id in s.lasting if FEATURES[id].skips_infections), None):
                lapse(s, skip)
            else:
                yield from (Beat.PHASE, *[Beat.CARD] * cards_to_draw(s))
                s.rules().each(Feature.infections_end, s)


def _by_die(s: State, place: str, count: int) -> Prospect:
    die = sum(s.rules().gather(Feature.die_chance, place), Fraction(0))
    hit, miss = die.numerator, die.denominator - die.numerator
    ways = {n: comb(count, n) * hit**n * miss ** (count - n) for n in range(count + 1)}
    fates = {(Hit("", bottom=False),) * n: each for n, each in ways.items()}
    return Prospect(die.denominator**count, ways, fates)


def _outlook(s: State, place: str, prospect: Prospect, how: str) -> Outlook:
    total, drawn, fates = prospect
    at_least = (sum(ways for n, ways in drawn.items() if n >= times) for times in (1, 2, 3))
    struck = sum(ways for fate, ways in fates.items() if any(hit.bottom for hit in fate))
    outbreak = sum(ways for fate, ways in fates.items() if _breaks_out(s, place, fate, how))
    chances = tuple(Fraction(ways, total) for ways in at_least)
    return Outlook(chances, Fraction(struck, total), Fraction(outbreak, total))


def _breaks_out(s: State, place: str, fate: Fate, how: str) -> bool:
    """Try it with the real rules, so that whatever protects the place or adds cubes counts."""
    trial = s.copy()
    with suppress(Halt):
        for hit in fate:
            cubes, by = (MOST_CUBES, BY_EPIDEMIC) if hit.bottom else (1, how)
            strike(trial, place, cubes, INFECTION, by)
    return any(fact.code == BROKE_OUT.code for fact in trial.told)
