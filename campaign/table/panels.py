"""What can be seen at a glance: the seats and the action bar."""

from collections.abc import Collection
from urllib.parse import urlencode

from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from rules.kernel.prompts import Question

from ..faces import CardFace
from ..models import Game
from ..seating.company import Company
from ..wording import translate
from .kit import AnyKit, Person
from .taps import buttons_of, moved_pawn


class HeldCard(Struct, frozen=True):
    face: CardFace
    choice: str = ""  # empty when a tap only explains it
    lit: bool = False


class SeatPanel(Struct, frozen=True):
    seat: int
    person: Person
    player: str
    hand: tuple[HeldCard, ...]  # with the cards that are kept beside it
    held: int
    hand_limit: int
    active: bool


class ActionButton(Struct, frozen=True):
    id: str
    name: str
    icon: str
    free: bool = False
    why_not: str = ""
    choice: str = ""  # the draft that it sends, if that is not its verb


def seat_panels(kit: AnyKit, game: Game | None) -> list[SeatPanel]:
    view, panels = kit.view, []
    for seat in range(len(view.seats)):
        player, person = view.seats[seat], kit.person(seat)
        cards = (*kit.title.in_hand_order(player.hand), *person.kept)
        hand = tuple(HeldCard(kit.card(card)) for card in cards)
        panels.append(
            SeatPanel(
                seat=seat,
                person=person,
                player=game.player(seat) if game else "",
                hand=hand,
                held=len(player.hand),
                hand_limit=player.hand_limit,
                active=view.turn > 0 and seat == view.active,
            )
        )
    return panels


def with_choices(
    panels: list[SeatPanel], choices: dict[str, str], lit: Collection[str]
) -> list[SeatPanel]:
    """`choices` gives the draft that a tap on a card sends."""

    def offered(card: HeldCard) -> HeldCard:
        return HeldCard(card.face, choices.get(card.face.id, ""), card.face.id in lit)

    return [replace(panel, hand=tuple(map(offered, panel.hand))) for panel in panels]


def with_holders(panels: list[SeatPanel], company: Company) -> list[SeatPanel]:
    """A seat may have changed hands since the game began."""
    if not company.seated:
        return panels
    named = []
    for panel in panels:
        holder, name = company.holder(panel.seat), company.name_at(panel.seat)
        if panel.seat in company.bots:
            name = panel.player
        elif holder == company.me:
            name = _("%(name)s (you)") % {"name": name}
        elif holder is not None and company.is_away(holder):
            name = _("%(name)s (away)") % {"name": name}
        named.append(replace(panel, player=name or _("Free seat")))
    return named


def own_seat(panels: list[SeatPanel], asked: SeatPanel, company: Company) -> SeatPanel:
    """The seat whose hand this person keeps in reach."""
    if asked.seat in company.bots and not company.seated:
        return next((each for each in panels if company.speaks_for(each.seat)), asked)
    elsewhere = company.seated and company.mine and asked.seat not in company.mine
    return panels[company.mine[0]] if elsewhere else asked


def action_bar(kit: AnyKit, question: Question, *, acting: bool) -> list[ActionButton]:
    """Every action but the plain moves, which are made on the map; the possible ones first."""
    view, words, terms = kit.view, kit.words, kit.title.terms
    possible = {answer.verb for answer in question.answers}
    buttons = []
    for action in view.actions if acting else ():
        term = terms[action.id]
        out_of_reach = term.moves or kit.out_of_reach(action.id)
        if (term.moves and term.kind == "action") or (out_of_reach and action.id not in possible):
            continue
        why_not = ""
        if action.id not in possible:
            needs = translate(term.needs) or words.text(action.id)
            why_not = words.say(action.obstacle) if action.obstacle else needs
        buttons.append(ActionButton(term.id, words.term(term.id), term.icon, action.free, why_not))
    for seat in filter(None, dict.fromkeys(moved_pawn(view, each) for each in question.answers)):
        name = _("Move %(who)s") % {"who": kit.name(int(seat))}
        buttons.append(ActionButton(f"pawn-{seat}", name, "footprints", choice=f"seat={seat}"))
    # What is played from a hand is tapped there. This leaves what lies on the table.
    held = {kit.feature_on(card) for player in view.seats for card in player.hand if card}
    for verb in dict.fromkeys(a.verb for a in question.answers if a.by is not None):
        if verb not in held:
            buttons.append(ActionButton(verb, words.term(verb), terms[verb].icon, free=True))
    return sorted(buttons, key=lambda button: bool(button.why_not))


def plain_buttons(kit: AnyKit, question: Question) -> list[dict[str, str]]:
    return [
        {
            "id": answer.verb,
            "choice": urlencode({"verb": answer.verb}),
            "name": kit.words.term(answer.verb),
            "icon": kit.title.terms[answer.verb].icon,
        }
        for answer in buttons_of(kit.view, question)
    ]
