"""Positions and shortcuts for the sealed rules, on top of the one-line positions."""

from rules import season2
from rules.kernel.prompts import Question
from rules.season2.acting import Actions
from rules.season2.catalogue import CARDS, CONTENTS, Link
from rules.season2.legacy.geography import lane_ends, line_ends
from rules.season2.spending import COMMIT
from rules.season2.unsealing import Unseal
from tests.rules.season2.positions import Table, campaign, table, words

REGIONS = "package-1 package-5 package-4 package-7 package-2 package-3"
EVERYWHERE = f"{REGIONS} door-60 door-65 door-59 door-51 package-8"
RULES = "package-6 door-a door-k door-m door-p door-u door-r"
# The cards that bring the later rationed events, and the doors with later stickers.
EXTRAS = (
    "card-01-08 card-01-09 card-01-10 card-01-11 card-02-08 card-02-09 card-02-10 card-06-04 "
    "card-06-05 card-09-06 card-10-07 door-28 door-29 door-31 door-47 door-48"
)


def late(at="haven-north", hand="", *, grid="", also="", **position):
    """Six regions, the rules of play and all later events are open. `at` is on the grid."""
    opened = f"{REGIONS} {RULES} {EXTRAS} {also}"
    return table(at, hand, opened=opened, grid=f"{at} {grid}", **position)


def open_now(t, sealed):
    return t.play(Unseal(tuple(words(sealed)), 0))


def settle(t, until=lambda t: False):
    """Give the first answer to each question, buying nothing, until play begins or all rests."""
    while isinstance(t.prompt, Question) and not isinstance(t.agenda[-1], Actions):
        if until(t):
            break
        t.play(COMMIT if t.asking == "spend" else t.prompt.answers[0])
    return t


def start(t, until=lambda t: False, players=2):
    """Set up the next game of a campaign, with a dealer."""
    t = Table(t.state, dealer=season2.Dealer("set-up"))
    return settle(t.play(season2.StartGame(players)), until)


def month_start(month, until=lambda t: False, **world):
    return start(campaign(month=month, read_up=True, **world), until)


def asks(code):
    return lambda t: t.asking == code


def close(t, won=False, until=lambda t: False, **result):
    """Go through the game-end steps for a game with this result."""
    return settle(t.play(season2.CloseGame(season2.GameResult(won, **result))), until)


def lose(t):
    """End the actions with an empty player deck (`deck=""`), and go through the game end."""
    return settle(t.do("end-actions"))


def labels(ids, kind):
    return {CONTENTS[id].label for id in ids if CONTENTS[id].kind == kind}


def of_kind(cards, kind):
    return [card for card in cards if CARDS[card].kind == kind]


def achieved(t, objective):
    return bool(t.told("achieved", term=objective))


def linked(t, a, b, kind):
    return Link.between(a, b, kind) in t.world.links


def ends(world, place, kind):
    """Where a link could go from a place, were it on the grid."""
    world = world.change(grid=(*world.grid, place))
    return set((line_ends if kind == "line" else lane_ends)(world, place))
