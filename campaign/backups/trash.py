"""Where campaigns are kept, and the grace period of a deleted one."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.jobs import spool, staging, storage
from campaign.models import Campaign
from campaign.models.campaign import UNFINISHED

GRACE = timedelta(days=30)


def whereabouts() -> str:
    if connection.vendor == "sqlite":
        return _("Your campaigns are kept in %(folder)s") % {"folder": settings.DATA_DIR}
    message = _("Your campaigns are kept in the PostgreSQL database “%(name)s”.")
    return message % {"name": connection.settings_dict["NAME"]}


def delete(campaign: Campaign) -> None:
    Campaign.objects.filter(pk=campaign.pk, deleted=None).update(deleted=timezone.now())


def bring_back(campaign: Campaign) -> None:
    Campaign.objects.filter(pk=campaign.pk).update(deleted=None)


def kept_until(campaign: Campaign) -> datetime:
    assert campaign.deleted is not None
    return campaign.deleted + GRACE


def purge() -> None:
    Campaign.objects.filter(deleted__gt=UNFINISHED, deleted__lt=timezone.now() - GRACE).delete()
    staging.remove_abandoned()
    storage.remove_expired()
    spool.remove_abandoned()
