"""Why a bot does what it does, in a sentence."""

from ...classic.catalogue import CARDS
from ...classic.disease import MOST_CUBES
from ...classic.phrases import phrase
from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.verbs import DISCARD, GIVE
from .geography import CARD_OF, DISEASES, FIFTH, NAMES, NATIVE, SIZE, members
from .judging import Judge
from .position import Position
from .searching import Line
from .travel import Steps

WINS = phrase("why-wins", _("This wins the game."))
CURES = phrase("why-cures", _("{who} has what it takes for a cure: {term}."))
NEEDS = phrase("why-needs", _("{who} needs {card} for a cure: {term}."))
HANDS_OVER = phrase("why-hands-over", _("{other} has more use for {card} than {who} has."))
FETCHES = phrase("why-fetches", _("We need {card} back from the discard pile."))
CAPTURES = phrase("why-captures", _("We may not get another chance to catch the Bio-Terrorist."))
AVERTS = phrase("why-averts", _("This heads off an outbreak in {places}."))
TREATS = phrase("why-treats", _("Fewer cubes in {places} now means less trouble later."))
WIPES_OUT = phrase("why-wipes-out", _("This eradicates a disease: {term}."))
BUILDS = phrase("why-builds", _("A research station in {place} will save us a lot of travel."))
GUARDS = phrase("why-guards", _("This keeps new cubes out of {places}."))
VACCINE = phrase("why-vaccine", _("We need vaccine to get rid of the superbug."))
CARRIES = phrase("why-carries", _("{who} has the cards for a cure, and needs a research station."))
MEETS = phrase("why-meets", _("{who} and {other} should meet, so that {card} can change hands."))
HEADS = phrase("why-heads", _("This puts us within reach of the cubes in {place}."))
TIDIES = phrase("why-tidies", _("Nothing is urgent, and this leaves us a little better placed."))
RESTS = phrase("why-rests", _("There is nothing more worth doing this turn."))
TOO_LATE = phrase(
    "why-too-late", _("This is the last turn, as the player deck runs out. I see no way to win.")
)
PLAYS = phrase("why-plays", _("{term} does more good now than it is likely to do later."))
WAITS = phrase("why-waits", _("Our events will do more good later."))
SPARES = phrase("why-spares", _("We will miss {card} the least."))
BEST = phrase("why-best", _("Of the choices, this one leaves us best placed."))
AGREES = phrase("why-agrees", _("We win or lose together, so I agree."))
NO_CARD = phrase("why-no-card", _("I have no card that I could give here."))
GOES_ON = phrase("why-goes-on", _("There is nothing to decide here."))
CASTS = phrase("why-casts", _("{who} brings the most to the team."))
LEADS = phrase("why-leads", _("{who} can do the most with the first turn."))
DELAYS = phrase("why-delays", _("The most dangerous cards come last, so that we have time."))
SUITS = phrase("why-suits", _("Bad news comes last, and each of us draws what we can use."))
DODGES = phrase("why-dodges", _("{card} would hurt the most."))
# The Bio-Terrorist's, which name nothing in case the team gets to read them.
HIDES = phrase("why-hides", _("I do best where the team is not."))
SPREADS = phrase("why-spreads", _("Purple cubes hurt most where they pile up out of reach."))
WRECKS = phrase("why-wrecks", _("Without this research station, their cures will have to wait."))
ARMS = phrase("why-arms", _("With more cards I can strike from afar, and get away."))
FLEES = phrase("why-flees", _("I can do no harm while they hold me."))
SHEDS = phrase("why-sheds", _("This is the card that I can do least harm with."))

MOST_PLACES = 3  # in one sentence


def for_line(judge: Judge, start: Position, line: Line) -> Fact:
    """The weightiest thing that a line does."""
    end, roles = line.p, judge.scene.roles
    if end.won:
        return WINS()
    if line.steps[0].verb == DISCARD:
        return SPARES(card=line.steps[0].card)
    if found := [DISEASES[colour] for colour in members(end.cured & ~start.cured)]:
        return _for_cure(roles[judge.active], found, line.steps)
    for step in line.steps:
        if step.verb in ("share-knowledge", "collect-card") and step.seat is not None:
            pair = roles[judge.active], roles[step.seat]
            giver, taker = pair if step.pick == GIVE else pair[::-1]
            return HANDS_OVER(who=giver, other=taker, card=step.card)
        if step.verb == "retrieve-card":
            return FETCHES(card=step.card)
        if step.verb == "capture":
            return CAPTURES()
    for colour in members(end.cured):
        spots = slice(colour * SIZE, (colour + 1) * SIZE)
        if any(start.cubes[spots]) and not any(end.cubes[spots]):
            return WIPES_OUT(term=DISEASES[colour])
    first = line.steps[0]
    event = first.by is not None and first.card and CARDS[first.card].kind == "event"
    fallback = PLAYS(term=first.verb) if event else TIDIES() if first.place else BEST()
    gains = [(0.5 if event else 0.05, fallback), *_on_the_board(judge, start, end)]
    if end.at != start.at:
        gains += _for_moving(judge, start, end)
    return max(gains, key=lambda each: each[0])[1]


def _for_cure(who: str, found: list[str], steps: Steps) -> Fact:
    """The first cure, and the card that it still lacks, which a partner may refuse."""
    for at, cure in enumerate(steps):
        if cure.cards and cure.pick in found:
            for step in steps[:at]:
                if step.card in cure.cards:
                    return NEEDS(who=who, card=step.card, term=cure.pick)
            return CURES(who=who, term=cure.pick)
    return CURES(who=who, term=found[0])


def _on_the_board(judge: Judge, start: Position, end: Position) -> list[tuple[float, Fact]]:
    threat, gains = judge.danger.threat(start), []

    def names(places: list[int]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(NAMES[place] for place in places))[:MOST_PLACES]

    treated, full, guarded = [], [], []
    newly = judge.protected(end) & ~judge.protected(start)
    for spot in threat.spots:
        at = spot.colour * SIZE + spot.place
        if end.cubes[at] < start.cubes[at]:
            treated.append(spot.place)
            if start.cubes[at] == MOST_CUBES and spot.colour in (NATIVE[spot.place], FIFTH):
                full.append(spot.place)
        elif newly >> spot.place & 1:
            guarded.append(spot.place)
    if treated:
        fact = AVERTS(places=names(full)) if full else TREATS(places=names(treated))
        gains.append((1 + threat.harm - judge.danger.threat(end).harm, fact))
    if guarded:
        gain = sum(judge.shielded(end, threat)) - sum(judge.shielded(start, threat))
        gains.append((gain, GUARDS(places=names(guarded))))
    gains += [(3.0, BUILDS(place=NAMES[site])) for site in members(end.stations & ~start.stations)]
    if end.factories != start.factories or sum(end.doses) > sum(start.doses):
        gains.append((3.0, VACCINE()))
    return gains


def _for_moving(judge: Judge, start: Position, end: Position) -> list[tuple[float, Fact]]:
    roles, cards, gains = judge.scene.roles, judge.cards(end), []
    for held in (held for sets in cards.ready for held in sets):
        gain = judge.errand(start, held) - judge.errand(end, held)
        gains.append((gain, CARRIES(who=roles[held.seat])))
    before, after = judge.rows(start), judge.rows(end)
    for meeting in cards.meetings:
        worth, place = judge.prospects.of(meeting, end.at, after)
        card = CARD_OF[place if place in meeting.places and place < len(CARD_OF) else meeting.card]
        fact = MEETS(who=roles[meeting.giver], other=roles[meeting.taker], card=card)
        gains.append((worth - judge.prospects.of(meeting, start.at, before)[0], fact))
    threat, drives = judge.danger.threat(end), judge.scene.world.drives[end.at[judge.active]]
    if near := [spot for spot in threat.spots if drives[spot.place] < 4]:
        spot = max(near, key=lambda each: each.later / (1 + drives[each.place]))
        gain = judge.cover(after, threat, cards) - judge.cover(before, threat, cards)
        gains.append((gain, HEADS(place=NAMES[spot.place])))
    return gains
