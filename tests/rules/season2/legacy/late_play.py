"""Random play from worlds in which much is open, checking everything that a group would meet."""

import re
from functools import cache
from random import Random

from rules import season2
from rules.bots.random_bot import RandomBot
from rules.kernel.prompts import Question
from rules.season2.acting import Actions
from rules.season2.calendar import YEAR
from rules.season2.catalogue import CARDS, PLACES, Link
from rules.season2.characters import Job
from rules.season2.exposure import Scar
from rules.season2.grid import add_link
from rules.season2.hands import city_cards
from rules.season2.hooks import FEATURES
from rules.season2.invariants import broken_invariants
from rules.season2.legacy.geography import lane_ends, line_ends
from rules.season2.phrases import PHRASES
from rules.season2.pieces import has_room, in_the_box, put
from rules.season2.spending import Ability, CardUpgrade
from tests.rules.season2.positions import campaign

PLAIN_KINDS = ("word", "window", "ending", "month", "colour", "status")
EARNED = (
    *("package-1", "package-5", "package-4", "package-7", "package-2", "door-60", "package-6"),
    *("door-65", "door-11", "door-a", "door-20", "door-43", "door-52", "package-3", "door-59"),
    "door-19",
)


def _whole_word(name):
    return re.compile(rf"\b{re.escape(name)}\b", re.IGNORECASE)


@cache
def _names_in(text):
    """The places and sealed terms that a text names."""
    return [(id, name) for id, name, pattern in _sealed_names() if pattern.search(text)]


@cache
def _sealed_names():
    start = season2.new_campaign().world
    named = [(id, p.name) for id, p in PLACES.items() if id not in start.population]
    named += [
        (id, term.name)
        for id, term in FEATURES.items()
        if id not in start.known and term.kind not in (*PLAIN_KINDS, "frequency")
    ]
    # The store of cards goes by its package's number, which anyone can read in an unopened box.
    named = [(id, name) for id, name in named if name != "Package 6"]
    # Our own words for things, which the names alone would not catch.
    named += [("tower", "tower"), ("tower", "towers"), ("shelter", "shelters")]
    named += [("hollow-men", "Hollow Man"), ("gather", "Gather"), ("monitor", "monitoring")]
    return [(id, name, _whole_word(name)) for id, name in named]


def spoilers(world, texts):
    """The names in these texts that this campaign has not opened."""
    places = (*world.population, *world.listed("razed"))
    seen = {*world.known, *places}
    found = {name for text in texts for id, name in _names_in(text) if id not in seen}
    # One name can be part of another, as an Engineer is of a Structural Engineer.
    return sorted(name for name in found if not any(name in FEATURES[i].name for i in world.known))


def texts_of(terms):
    features = (FEATURES[id] for id in terms)
    return [text for each in features for text in (each.name, each.text, each.needs)]


def check_secrets(world, facts, answers=()):
    """Facts and answers may name only what the group has come across."""
    terms = {part for answer in answers for part in (answer.verb, answer.pick)} - {""}
    places = {part for answer in answers for part in (answer.place, answer.to)} - {""}
    for fact in facts:
        PHRASES[fact.code].sentence.format(**fact.params)
        for slot, value in fact.params.items():
            values = value if isinstance(value, tuple) else (value,)
            if slot in ("term", "terms", "cause"):
                terms.update(values)
            elif slot in ("place", "places", "to"):
                places.update(values)
    unknown = {id for id in terms if FEATURES[id].kind not in PLAIN_KINDS} - set(world.known)
    assert not unknown - {""}, (unknown, facts)
    assert places <= {*world.population, *world.listed("razed")}, facts
    assert not spoilers(world, [PHRASES[fact.code].sentence for fact in facts]), facts


def late_campaign(random):
    """Any month from April on, with a large grid and stickers on everything."""
    month = random.choice((*YEAR[3:], *YEAR[-3:]))
    opened = EARNED[: random.choice((len(EARNED), random.randint(3, len(EARNED))))]
    if month == "december" and random.random() < 0.7:
        opened = (*EARNED, "package-8", "door-22")
    s = campaign(month=month, opened=opened, read_up=True, rationing=10).state.copy()
    for _link in range(random.randint(0, 80)):
        place, kind = random.choice(s.world.grid), random.choice(("line", "lane"))
        if ends := (line_ends if kind == "line" else lane_ends)(s.world, place):
            add_link(s, Link.between(place, random.choice(ends), kind))
    world = s.world
    world = world.change(
        population={place: random.randint(0, 8) for place in world.population},
        options=tuple(o.id for o in world.known_of_kind("option") if random.random() < 0.3),
    )
    return season2.State(world=_with_stickers(world, random))


def _with_stickers(world, random):
    jobs = [id for id, each in FEATURES.items() if isinstance(each, Job)]
    if "door-19" not in world.opened:
        jobs = [id for id in jobs if id in world.known]
    for character, job in zip(world.characters, random.sample(jobs, 5), strict=True):
        loose = [id for id in world.stickers if isinstance(FEATURES[id], Ability | Scar)]
        stickers = random.sample(loose, random.randint(2, 4))
        world = world.change_character(character.id, stickers=(job, *stickers)).discover(job)
        for sticker in stickers:
            world = world.take_sticker(sticker)
    for id in world.stickers:
        if isinstance(upgrade := FEATURES[id], CardUpgrade):
            target = random.choice(list(upgrade.targets(world, None)))
            world = upgrade.apply(world, target)[0].take_sticker(id)
    for card in city_cards(world.cards):
        found = PLACES[CARDS[card].place].foil[:1] if CARDS[card].boxes else ()
        if found and FEATURES[found[0]].kind == "companion" and random.random() < 0.6:
            world = world.change(stuck=world.stuck | {card: found[0]}).discover(*found)
            world = world.add_to("searched", f"{card}/land-box").cross_off(card)
    return world


def _windfall(state, random):
    """Put the player somewhere far, with cubes, a building, and cards that are of use there."""
    s = state.copy()
    player = s.seats[s.turn.seat]
    sites = [r.place for r in s.world.recons] + ["shanghai", "lake-baikal", "johannesburg"]
    places = [p for p in random.choice((sites, s.world.population)) if p in s.world.population]
    player.place = random.choice(places)
    cubes = min(3, s.reserve)
    s.reserve, player.cubes = s.reserve - cubes, player.cubes + cubes
    piece = random.choice([each for each in ("centre", "tower") if each in s.world.known])
    if has_room(s, piece, player.place) and in_the_box(s, piece):
        put(s, piece, player.place)
    s.player_discard, player.hand = s.player_discard + player.hand, ()
    pile = [card for card in s.player_discard + s.left_out if CARDS[card].kind != "epidemic"]
    random.shuffle(pile)
    pile.sort(key=lambda card: CARDS[card].place != player.place)
    player.hand = tuple(pile[:6])
    s.player_discard = tuple(card for card in s.player_discard if card not in player.hand)
    s.left_out = tuple(card for card in s.left_out if card not in player.hand)
    s.incidents = sum(s.plague.values())
    if s.incidents > 4:
        s.plague, s.incidents = {}, 0
    return s


def play_late_game(seed, thorough=0.1, watch=None):
    """Play one game to its end, and return the verbs and terms that came up in it.

    At a share `thorough` of the questions, every verb on offer is tried and the state reloaded.
    `watch` is called with each state and the answer that is about to be given.
    """
    random, bot, dealer = Random(seed), RandomBot(str(seed)), season2.Dealer(str(seed))
    s = season2.apply(late_campaign(random), season2.StartGame(random.randint(2, 4)), dealer).state
    met, turn = set(), 0
    while question := season2.ask(s):
        assert isinstance(question, Question)
        assert question.answers, question
        if s.turn.number > turn and isinstance(s.agenda[-1], Actions):
            turn = s.turn.number
            s = _windfall(s, random) if random.random() < 0.7 else s
            continue
        if random.random() < thorough:
            assert season2.load(season2.dump(s)) == s
            warnings = season2.view(s).warnings.values()
            check_secrets(s.world, [question.text, *warnings], question.answers)
            shuffled = random.sample(question.answers, len(question.answers))
            for answer in {answer.verb: answer for answer in shuffled}.values():
                _step(s, answer, dealer)
        answer = bot.answer(question)
        if watch:
            watch(s, answer)
        s, facts = _step(s, answer, dealer)
        met.update((answer.verb, *(fact.code for fact in facts)))
    assert s.result is not None
    assert not spoilers(s.world, texts_of(s.world.known))
    return met


def _step(s, answer, dealer):
    s, facts, _reveals = season2.apply(s, answer, dealer)
    assert not broken_invariants(s), (answer, broken_invariants(s))
    check_secrets(s.world, facts)
    return s, facts
