"""A person is one person: their name is theirs alone, and two rows of theirs become one."""

from collections.abc import Collection

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from campaign.access import NAMELESS_OWNER, device_of
from campaign.models import Attendance, Campaign, Entry, Game, Member, TableRequest
from campaign.models.seating import OWNER
from campaign.timeline import writer
from campaign.ui.names import name_key


def tables_of(campaign_id: int) -> QuerySet[Campaign]:
    """A campaign and its practice game, which share their people."""
    return Campaign.objects.filter(Q(pk=campaign_id) | Q(practice_of=campaign_id))


def mark_tables_changed(campaign_id: int) -> None:
    tables_of(campaign_id).update(updated=timezone.now())


def names_for_no_name() -> set[str]:
    """What an owner without a name is called, in any language."""
    names = set()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            names |= {_("Host"), _(NAMELESS_OWNER)}
    return names


def owners_name(campaign: Campaign) -> str:
    return campaign.owner_name or (campaign.owner.username if campaign.owner else "")


def is_owners_name(campaign: Campaign, name: str) -> bool:
    return name_key(name) in map(name_key, {owners_name(campaign), *names_for_no_name()})


def namesake(campaign: Campaign, name: str) -> Member | None:
    """Removed guests keep their names too. Of older duplicates, it is the one with a seat."""
    found = [each for each in campaign.members.all() if name_key(each.name) == name_key(name)]
    return max(found, key=lambda m: (not m.revoked, m.seats.exists(), m.pk), default=None)


def rename_owner(campaign: Campaign, name: str) -> None:
    before = owners_name(campaign)
    campaign.owner_name = name
    campaign.save(update_fields=("owner_name",))
    if after := owners_name(campaign):
        _rename_in_games(campaign, {before} if before else names_for_no_name(), after)


def _rename_in_games(campaign: Campaign, old: Collection[str], new: str) -> None:
    """Records go by name, so games follow their player."""
    for game in Game.objects.filter(campaign__in=tables_of(campaign.pk)):
        if not set(old).isdisjoint(game.players):
            game.players = [new if name in old else name for name in game.players]
            game.save(update_fields=("players",))


def merge(twin: Member, kept: Member | None) -> None:
    """All that was `twin`'s goes to another guest, or with None, to the owner."""
    campaign, person = twin.campaign, kept.pk if kept else OWNER
    tables = tables_of(campaign.pk)
    with writer.locked(campaign):
        twin.claims.all().delete()
        for relation in Member._meta.get_fields(include_hidden=True):
            if relation.one_to_many and relation.remote_field and relation.related_model:
                rows, field = relation.related_model._default_manager, relation.remote_field.name
                rows.filter(**{field: twin}).update(**{field: kept})
        Entry.objects.filter(campaign__in=tables, person=twin.pk).update(person=person)
        tables.filter(screen_holder=twin.pk).update(screen_holder=person)
        Attendance.objects.filter(campaign__in=tables, person=twin.pk).delete()
        TableRequest.objects.filter(campaign__in=tables).delete()
        if kept is None and not campaign.owner_name:
            rename_owner(campaign, twin.name)
        _rename_in_games(campaign, {twin.name}, kept.name if kept else campaign.owner_name)
        twin.delete()
        mark_tables_changed(campaign.pk)


def merge_into_owner(places: QuerySet[Member]) -> None:
    """For the places of a device or an account that has turned out to be the owner's."""
    for place in places.filter(revoked=False):
        merge(place, None)


def merge_own_places(campaign: Campaign) -> None:
    """For a campaign that has been given to one of its guests."""
    if campaign.owner:
        merge_into_owner(campaign.members.filter(device=device_of(campaign.owner)))
