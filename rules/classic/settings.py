"""What a game can be played with: roles, modules, and the combinations that the books allow."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from .catalogue import CARDS, Ids, cards_of
from .ending import POINTS
from .hooks import FEATURES, Feature, feature
from .phrases import phrase
from .state import Settings

HAND_SIZES = {2: 4, 3: 3, 4: 2, 5: 2}  # by the size of the team
EVENTS_PER_PLAYER = 2

BAD_PLAYERS = phrase("bad-players", _("The game is for 2 to 5 players."))
BAD_EPIDEMICS = phrase("bad-epidemics", _("The game takes 4 to 7 epidemics."))
BAD_MODULES = phrase("bad-modules", _("A module is unknown, or is listed twice."))
BAD_ROLES = phrase("bad-roles", _("A role is unknown, or there are more roles than seats."))
ROLE_TWICE = phrase("role-twice", _("Only one player can be {who}."))
NOT_IN_BASE = phrase("not-in-base", _("{who} is not in the base game."))
NEEDS_MODULE = phrase("needs-module", _("{term} can only be played with {terms}."))
EXCLUDED = phrase("excluded", _("{term} cannot be played together with {terms}."))
WRONG_SEAT = phrase("wrong-seat", _("The last seat, and no other, plays the {who}."))


class Role(Feature):
    kind = "role"
    icon = "user"
    hostile = False


class Module(Feature):
    kind = "module"
    excludes: Ids = ()
    hostile_role = ""  # that the last seat plays

    def problems(self, settings: Settings) -> Iterable[Fact]:
        return ()

    def cautions(self, settings: Settings) -> Iterable[Fact]:
        return ()


def all_modules() -> Ids:
    return tuple(id for id, each in FEATURES.items() if isinstance(each, Module))


def module_combinations(players: int) -> list[Ids]:
    """Every set of modules that this many may play, the empty one included."""
    ids = all_modules()
    every = (modules for size in range(len(ids) + 1) for modules in combinations(ids, size))
    return [modules for modules in every if not problems(Settings(players, modules=modules))]


def hostile_role(settings: Settings) -> str:
    return "".join(feature(id, Module).hostile_role for id in settings.modules)


def _in_box(each: Feature, settings: Settings) -> bool:
    wanted = not (each.expansion and settings.base_only)
    return wanted and set(each.requires) <= set(settings.modules)


@lru_cache(maxsize=256)
def team_roles(settings: Settings) -> Ids:
    """The roles that the team can have."""
    roles = (each for each in FEATURES.values() if isinstance(each, Role) and not each.hostile)
    return tuple(role.id for role in roles if _in_box(role, settings))


@lru_cache(maxsize=256)
def event_cards(settings: Settings) -> Ids:
    """The events that may be in the player deck."""
    return tuple(c for c in cards_of("event") if _in_box(FEATURES[CARDS[c].feature], settings))


def event_count(settings: Settings) -> int:
    """How many of them are."""
    return (
        len(event_cards(settings)) if settings.base_only else EVENTS_PER_PLAYER * settings.players
    )


def problems(settings: Settings) -> list[Fact]:
    """Why a game cannot be played like this. Empty if it can."""
    found = []
    if settings.players not in HAND_SIZES:
        found.append(BAD_PLAYERS())
    if settings.epidemics not in POINTS:
        found.append(BAD_EPIDEMICS())
    known = {id for id in settings.modules if isinstance(FEATURES.get(id), Module)}
    if len(known) < len(settings.modules):
        return [*found, BAD_MODULES()]
    for module in (feature(id, Module) for id in settings.modules):
        if not set(module.requires) <= known:
            found.append(NEEDS_MODULE(term=module.id, terms=module.requires))
        if clashes := tuple(id for id in module.excludes if id in known):
            found.append(EXCLUDED(term=module.id, terms=clashes))
        found += module.problems(settings)
    return [*found, *_role_problems(settings)]


def _role_problems(settings: Settings) -> Iterator[Fact]:
    named = [(seat, FEATURES.get(id)) for seat, id in enumerate(settings.roles) if id]
    roles = [(seat, role) for seat, role in named if isinstance(role, Role)]
    if len(roles) < len(named) or len(settings.roles) > settings.players:
        yield BAD_ROLES()
        return
    hostile = hostile_role(settings)
    for seat, role in roles:
        if settings.roles.index(role.id) < seat:
            yield ROLE_TWICE(who=role.id)
        elif not set(role.requires) <= set(settings.modules):
            yield NEEDS_MODULE(term=role.id, terms=role.requires)
        elif hostile and role.hostile != (seat == settings.players - 1):
            yield WRONG_SEAT(term=FEATURES[hostile].requires[0], who=hostile)
        elif not _in_box(role, settings):
            yield NOT_IN_BASE(who=role.id)


def cautions(settings: Settings) -> list[Fact]:
    """What the players should know about a game that can be played."""
    if problems(settings):
        return []
    return [fact for id in settings.modules for fact in feature(id, Module).cautions(settings)]
