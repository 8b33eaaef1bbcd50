"""What can be seen at a glance: the seats and the action bar."""

from collections.abc import Collection
from urllib.parse import urlencode

from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from campaign.models import Game
from campaign.seating.viewer import Viewer
from campaign.ui.faces import CardFace
from campaign.wording import translate
from rules.kernel.prompts import Question

from .presenter import AnyPresenter, Person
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
    seat: str = ""  # whose pawn it moves

    @property
    def choice(self) -> str:
        """The draft that it sends."""
        return urlencode({"seat": self.seat} if self.seat else {"verb": self.id})


def seat_panels(presenter: AnyPresenter, game: Game | None) -> list[SeatPanel]:
    view, panels = presenter.view, []
    for seat in range(len(view.seats)):
        player, person = view.seats[seat], presenter.person(seat)
        cards = (*presenter.title.in_hand_order(player.hand), *person.kept)
        hand = tuple(HeldCard(presenter.card(card)) for card in cards)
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


def with_holders(panels: list[SeatPanel], viewer: Viewer) -> list[SeatPanel]:
    """A seat may have changed hands since the game began."""
    if not viewer.seated:
        return panels
    named = []
    for panel in panels:
        holder, name = viewer.holder(panel.seat), viewer.name_at(panel.seat)
        if panel.seat in viewer.bots:
            name = panel.player
        elif holder == viewer.me:
            name = _("%(name)s (you)") % {"name": name}
        elif holder is not None and viewer.is_away(holder):
            name = _("%(name)s (away)") % {"name": name}
        named.append(replace(panel, player=name or _("Free seat")))
    return named


def own_seat(panels: list[SeatPanel], asked: SeatPanel, viewer: Viewer) -> SeatPanel:
    """The seat whose hand this person keeps in reach."""
    if asked.seat in viewer.bots and not viewer.seated:
        return next((each for each in panels if viewer.speaks_for(each.seat)), asked)
    elsewhere = viewer.seated and viewer.mine and asked.seat not in viewer.mine
    return panels[viewer.mine[0]] if elsewhere else asked


def action_bar(presenter: AnyPresenter, question: Question, *, acting: bool) -> list[ActionButton]:
    """Every action but the plain moves, which are made on the map.

    Those that come and go within a turn are last, so that the others keep their places.
    """
    view, words, terms = presenter.view, presenter.words, presenter.title.terms
    possible = {answer.verb for answer in question.answers}
    buttons = []
    actions = sorted(
        view.actions,
        key=lambda each: (presenter.out_of_reach(each.id), each.id not in presenter.usual_actions),
    )
    for action in actions if acting else ():
        term = terms[action.id]
        out_of_reach = term.moves or presenter.out_of_reach(action.id)
        if (term.moves and term.kind == "action") or (out_of_reach and action.id not in possible):
            continue
        why_not = ""
        if action.id not in possible:
            needs = translate(term.needs) or words.text(action.id)
            why_not = words.say(action.obstacle) if action.obstacle else needs
        buttons.append(ActionButton(term.id, words.term(term.id), term.icon, action.free, why_not))
    for seat in filter(None, dict.fromkeys(moved_pawn(view, each) for each in question.answers)):
        name = _("Move %(who)s") % {"who": presenter.name(int(seat))}
        buttons.append(ActionButton(f"pawn-{seat}", name, "footprints", seat=seat))
    # What is played from a hand is tapped there. This leaves what lies on the table.
    held = {presenter.feature_on(card) for player in view.seats for card in player.hand if card}
    for verb in dict.fromkeys(a.verb for a in question.answers if a.by is not None):
        if verb not in held:
            buttons.append(ActionButton(verb, words.term(verb), terms[verb].icon, free=True))
    return buttons


def plain_buttons(presenter: AnyPresenter, question: Question) -> list[dict[str, str]]:
    return [
        {
            "id": answer.verb,
            "choice": urlencode({"verb": answer.verb}),
            "name": presenter.words.term(answer.verb),
            "icon": presenter.title.terms[answer.verb].icon,
        }
        for answer in buttons_of(presenter.view, question)
    ]
