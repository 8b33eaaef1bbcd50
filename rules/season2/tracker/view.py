"""The tracker's part of a view."""

from msgspec import Struct

from ...kernel.prompts import Answer, Draw, Prompt
from ..acting import CARDS_PER_TURN, Window
from ..catalogue import Ids
from ..characters import TakeSeat
from ..ending import OUT_OF_CARDS, TOO_MANY_INCIDENTS
from ..state import INCIDENT_LIMIT, State
from .following import TRACK_CUBES, Following, cubes_known, events_to_report
from .infection_deck import destinations, kinds_in_play
from .numbers import SetUp, worked_out
from .starting import LayOut


class Tracking(Struct, frozen=True, kw_only=True):
    depth: str
    cubes_known: bool
    set_up: SetUp | None  # while the table is being laid out
    observing: bool  # observations are all that it waits for
    kinds: Ids  # of infection card: cities, and any others. It only grows, at its end
    first_kinds: Ids  # those of them that the game began with
    destinations: Ids  # where an infection card can be moved to
    events: dict[str, bool]  # cards to report, and whether each stops an epidemic
    replacements: tuple[Answer, ...]  # who can take over a seat
    unconfirmed: Ids  # a place for each infection that may have brought plague
    plague: Ids  # the places where someone has said that there is some
    lost: str  # the ending that the record points to, if any


def tracking_of(s: State, prompt: Prompt | None) -> Tracking | None:
    if not s.tracked:
        return None
    waiting = s.agenda[-1] if s.playing else None
    in_a_turn = s.turn.number > 0 and isinstance(waiting, Following | TakeSeat | Window)
    return Tracking(
        depth=s.tracked,
        cubes_known=cubes_known(s),
        set_up=worked_out(s) if isinstance(waiting, LayOut) else None,
        observing=s.playing and (in_a_turn or isinstance(prompt, Draw)),
        kinds=kinds_in_play(s),
        first_kinds=s.first_kinds,
        destinations=destinations(s),
        events=events_to_report(s),
        replacements=TakeSeat(0).ask(s).answers,
        unconfirmed=tuple(each.place for each in s.unconfirmed),
        # Games that were set up under format 1 hold plague that nobody confirmed.
        plague=tuple(s.plague) if TRACK_CUBES.pick in s.lasting else (),
        lost=_lost(s),
    )


def _lost(s: State) -> str:
    if s.tracked != "decks" or not (s.playing and s.turn.number):
        return ""
    if cubes_known(s) and s.incidents >= INCIDENT_LIMIT:
        return TOO_MANY_INCIDENTS
    cannot_draw = Following() in s.agenda and s.player_deck.size < CARDS_PER_TURN
    return OUT_OF_CARDS if cannot_draw or s.tallies.get(OUT_OF_CARDS) else ""
