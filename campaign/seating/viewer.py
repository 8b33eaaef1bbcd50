"""The people at a table as one of them sees it, and whose answer is whose."""

from dataclasses import dataclass, fields
from datetime import timedelta
from functools import cached_property

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import structs

from campaign import access
from campaign.models import Attendance, BotLevel, Campaign, Game, Role, Seat, TableRequest
from campaign.models.seating import OWNER
from campaign.timeline import reader
from campaign.titles import title_of
from rules.kernel.prompts import Answer, Question

from .bot_duty import Duty, duty_of

AWAY_AFTER = timedelta(seconds=45)  # turns.js calls in every 15
NOBODY = -1


class SeatingError(Exception):
    """Carries a sentence for whoever asked."""


def is_seated(campaign: Campaign) -> bool:
    """Whether seats count in the game under way. If not, any player answers for any seat."""
    game = campaign.head.game if campaign.head and campaign.under_way else 0
    return game > 0 and game == campaign.seated_game


def seat_for(question: Question, answer: Answer) -> int | None:
    """Whose answer it is; None if it is the group's."""
    return question.seat if answer.by is None else answer.by


@dataclass
class Viewer:
    campaign: Campaign
    me: int
    role: Role
    unveiled: bool = False  # a shared device is in the hands of its hostile seat

    @classmethod
    def of(cls, request: HttpRequest, campaign: Campaign) -> "Viewer":
        member = access.member(request, campaign)
        # Each request says so anew, so that a reload or a second window shows no secret.
        unveiled = "HX-Request" in request.headers and "unveiled" in (request.POST or request.GET)
        role = access.role(request, campaign)
        return cls(campaign, member.pk if member else OWNER, role, unveiled)

    @classmethod
    def of_bots(cls, campaign: Campaign) -> "Viewer":
        return cls(campaign, NOBODY, Role.SPECTATOR)

    def refresh(self, *, keep: tuple[str, ...] = ()) -> None:
        """Forgets what it has read, after the campaign has changed."""
        for name in vars(self).keys() - {*keep, *(field.name for field in fields(self))}:
            delattr(self, name)

    @cached_property
    def game(self) -> Game | None:
        return reader.running_game(self.campaign)

    @cached_property
    def bots(self) -> dict[int, str]:
        """The level of each bot, by seat. Before a game starts, the lobby's seats say."""
        if not self.campaign.under_way:
            return dict(self.campaign.seats.exclude(bot="").values_list("number", "bot"))
        levels = self.game.bots if self.game else ()
        return {seat: level for seat, level in enumerate(levels) if level}

    @cached_property
    def duty(self) -> Duty:
        return duty_of(self.campaign, self.bots, self.holding if self.bots else ())

    @property
    def holding(self) -> list[int]:
        """The seats of people who have pressed Hold, and are still there to use it."""
        if not self.seated:
            seats = range(len(reader.seen_from(self.campaign).seats) if self.campaign.hold else 0)
            return [seat for seat in seats if seat not in self.bots]
        lately = timezone.now() - AWAY_AFTER
        people = {
            person
            for person, each in self.attendances.items()
            if each.hold and (each.seen >= lately or person == self.me)
        }
        return [number for number, seat in self.seats.items() if seat.person in people]

    @cached_property
    def hostile(self) -> dict[int, bool]:
        """For each seat of a game with secrets between seats, whether it plays against the rest."""
        title = title_of(self.campaign)
        if not (title.private_seats and self.campaign.under_way):
            return {}
        view = reader.seen_from(self.campaign)
        return {seat: seat in title.hostile(view) for seat in range(len(view.seats))}

    @property
    def sides(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The seats that this person answers for: those of the team, and any against it."""
        held = [seat for seat in self.hostile if self.speaks_for(seat)]
        team = tuple(seat for seat in held if not self.hostile[seat])
        return team, tuple(seat for seat in held if self.hostile[seat])

    @property
    def visible_seats(self) -> tuple[int, ...]:
        """The seats whose secrets this page may hold. Never those of both sides at once."""
        team, against = self.sides
        return against if against and (self.unveiled or not team) else team

    @cached_property
    def seats(self) -> dict[int, Seat]:
        """Those that people hold. That of someone who was removed, or now only watches, is free."""
        return {
            seat.number: seat
            for seat in self.campaign.seats.select_related("member")
            if not (seat.bot or seat.number in self.bots)
            and (not seat.member or (seat.member.role == Role.PLAYER and not seat.member.revoked))
        }

    @cached_property
    def attendances(self) -> dict[int, Attendance]:
        return {each.person: each for each in self.campaign.attendances.all()}

    @cached_property
    def request(self) -> TableRequest | None:
        revision = self.campaign.public_revision
        return next(
            iter(TableRequest.objects.filter(campaign=self.campaign, revision=revision)), None
        )

    @cached_property
    def owner_name(self) -> str:
        original = self.campaign.practice_of or self.campaign
        return original.owner_name or (original.owner.username if original.owner else _("Host"))

    @cached_property
    def players(self) -> dict[int, str]:
        """The names of everyone who could hold a seat."""
        members = (self.campaign.practice_of or self.campaign).members
        guests = members.filter(revoked=False, role=Role.PLAYER).values_list("pk", "name")
        return {OWNER: self.owner_name, **dict(guests)}

    def is_nameless(self, person: int) -> bool:
        original = self.campaign.practice_of or self.campaign
        return person == OWNER and not (original.owner_name or original.owner_id)

    def signature(self, person: int) -> str:
        """A player's name for the log, which is stored, so not in one reader's language."""
        return access.NAMELESS_OWNER if self.is_nameless(person) else self.players[person]

    def actor(self, person: int) -> str:
        """As `access.actor`, for a player who need not be the caller."""
        return self.signature(person) if settings.LAN or not self.is_nameless(person) else ""

    @property
    def names(self) -> dict[int, str]:
        """Of the people who are seated."""
        return {seat.person: self._name(seat) for seat in self.seats.values()}

    @property
    def seated(self) -> bool:
        return is_seated(self.campaign)

    @property
    def taken(self) -> int:
        return len(self.seats) + len(self.bots)

    @property
    def mine(self) -> list[int]:
        return [number for number, seat in self.seats.items() if seat.person == self.me]

    @property
    def takes_part(self) -> bool:
        if self.role == Role.SPECTATOR:
            return False
        if not self.seated:
            return self.screen_holder in (None, self.me)
        return bool(self.mine) or bool(self.bots and not self.seats)

    @property
    def screen_holder(self) -> int | None:
        """Who has a game with secrets and no seats on their screen. The others can only watch."""
        playing = self.campaign.under_way and not self.seated and settings.LAN
        return self.campaign.screen_holder if playing else None

    @property
    def sees_hostile(self) -> bool:
        return any(self.hostile[seat] for seat in self.visible_seats)

    def holder(self, seat: int) -> int | None:
        return self.seats[seat].person if seat in self.seats else None

    def name_at(self, seat: int) -> str:
        if seat in self.bots:
            return str(BotLevel(self.bots[seat]).label)
        return self._name(self.seats[seat]) if seat in self.seats else ""

    def _name(self, seat: Seat) -> str:
        return seat.member.name if seat.member else self.owner_name

    def is_away(self, person: int) -> bool:
        return person != self.me and (
            person not in self.attendances or self.attendances[person].away
        )

    def speaks_for(self, seat: int | None) -> bool:
        if not self.takes_part:
            return False
        if seat is None:
            team, against = self.sides  # the group is the team
            return not self.duty.awaited and bool(team or not against)
        if seat in self.bots:
            return seat == self.duty.delegated
        return not self.seated or self.holder(seat) == self.me

    def may_answer(self, question: Question, answer: Answer) -> bool:
        return self.speaks_for(seat_for(question, answer))

    def my_part_of(self, question: Question) -> Question:
        """The question with only those answers that are this person's to give."""
        if self.takes_part and not (self.seated or self.bots):
            return question
        seats = {question.seat, *(answer.by for answer in question.answers)}
        speaks = {seat: self.speaks_for(seat) for seat in seats}
        answers = tuple(a for a in question.answers if speaks.get(seat_for(question, a)))
        form = question.form if speaks.get(question.seat) else None
        return structs.replace(question, answers=answers, form=form)

    def check_takes_part(self) -> None:
        if self.role == Role.SPECTATOR:
            raise SeatingError(_("You are watching. The owner can make you a player."))
        if not self.takes_part:
            raise SeatingError(self.elsewhere() or _("You have no seat in this game."))

    def elsewhere(self) -> str:
        if self.screen_holder is None or self.screen_holder == self.me:
            return ""
        name = self.players.get(self.screen_holder, _("Someone"))
        return _("This game is played on one screen, which %(name)s has.") % {"name": name}
