"""What a tap means: a finished answer, or a draft with something left to choose."""

from collections import Counter
from collections.abc import Hashable, Mapping

from django.http import QueryDict

from campaign.timeline.posting import is_number
from campaign.titles import AnyView, title_seen
from rules.kernel.prompts import Answer, Question, Selection, Spread

from .draft import Draft, parse, slot_value


def as_question(view: AnyView) -> Question | None:
    return title_seen(view).question(view)


def holder(view: AnyView, card: str) -> int | None:
    hands = (player.hand for player in view.seats)
    return next((seat for seat, hand in enumerate(hands) if card in hand), None)


def is_plain(view: AnyView, verb: str) -> bool:
    """Verbs such as "choose" and "discard" go without saying; an action or event must be named."""
    return title_seen(view).terms[verb].kind == "word"


def moved_pawn(view: AnyView, answer: Answer) -> str | None:
    """For a move that is made on the map: the pawn's seat, or "" for the active player's own."""
    travels = answer.by is None and title_seen(view).terms[answer.verb].moves
    return slot_value(answer, "seat") if travels else None


def is_own_move(view: AnyView, answer: Answer) -> bool:
    return moved_pawn(view, answer) == ""


def buttons_of(view: AnyView, question: Question) -> list[Answer]:
    """The plain answers that are a verb and nothing more, such as "carry on"."""
    uses = Counter(answer.verb for answer in question.answers)
    bare = (Answer(verb) for verb, count in uses.items() if count == 1 and is_plain(view, verb))
    return [answer for answer in bare if answer in question.answers]


def draft_of(view: AnyView, question: Question, filled: Mapping[str, str]) -> Draft:
    title = title_seen(view)

    def likeness(card: str) -> Hashable:
        return (title.face(view, card), holder(view, card)) if card in title.cards else card

    buttons = [] if "verb" in filled else buttons_of(view, question)
    answers = [answer for answer in question.answers if answer not in buttons]
    if view.actions and set(filled) in ({"place"}, {"seat"}, {"seat", "place"}):
        moves = [each for each in answers if moved_pawn(view, each) == filled.get("seat", "")]
        if moves or "seat" not in filled:
            answers = sensible_moves(view, moves, filled["place"]) if "place" in filled else moves
    return Draft(answers, filled, likeness, title.terms)


def posted_draft(view: AnyView, question: Question, data: QueryDict) -> Draft:
    filled = parse(data.get("choice", ""))
    if "ticked" in data:
        filled["cards"] = ",".join(sorted(data.getlist("cards")))
    return draft_of(view, question, filled)


def sensible_moves(view: AnyView, answers: list[Answer], place: str) -> list[Answer]:
    """The ways to go there, less those that spend a card and save nothing."""
    moves = [each for each in answers if each.place == place]
    if any(not move.card for move in moves):
        free = {action.id for action in view.actions if action.free}
        return [move for move in moves if not move.card or move.verb in free]
    return moves


def finished(draft: Draft) -> Answer | None:
    """The answer, if the taps so far leave no doubt that it is meant."""
    if not draft.filled or not draft.fitting or draft.open_slot:
        return None
    answer = draft.fitting[0]
    verb = draft.terms[answer.verb]
    walks = "place" in draft.filled and verb.moves and not answer.card
    return answer if "verb" in draft.filled or verb.kind == "word" or walks else None


def unoffered(draft: Draft) -> Answer | None:
    """For a draft that nothing fits: an answer that the engine will refuse, with its reason."""
    if draft.fitting or not draft.filled:
        return None
    return Answer(draft.filled.get("verb", ""), count=-1)


def switches_read(data: QueryDict, *names: str) -> bool:
    """Whether each of these that was sent is plainly on or off."""
    return all(data.get(name, "off") in ("on", "off") for name in names)


def form_answer(form: Spread | Selection, data: QueryDict) -> Answer:
    """What was entered in a question's form. The engine says whether it will do."""
    if isinstance(form, Selection):
        return Answer(form.verb, cards=tuple(data.getlist("cards")))
    cubes = ((place, _count(data.get(f"cubes-{place}", ""))) for place in form.limits)
    return Answer(form.verb, cubes=tuple((place, count) for place, count in cubes if count))


def _count(text: str) -> int:
    text = text.strip() or "0"
    return int(text) if is_number(text) else -1
