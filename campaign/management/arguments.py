"""Arguments that several commands take."""

from argparse import ArgumentParser

from django.contrib.auth.models import User
from django.core.management import CommandError
from django.utils.translation import gettext as _

from campaign.models import Campaign


def add_campaign_id(parser: ArgumentParser) -> None:
    parser.add_argument(
        "id", metavar="ID", help=_("The campaign’s number, as in its address: /campaigns/1/")
    )


def account_named(name: str) -> User:
    accounts = {account.username: account for account in User.objects.order_by("username")}
    if name.lower() in accounts:
        return accounts[name.lower()]
    if not accounts:
        raise CommandError(_("There are no accounts yet. “havenlog create_account” makes one."))
    message = _("There is no account “%(name)s”. There are: %(names)s.")
    raise CommandError(message % {"name": name, "names": ", ".join(accounts)})


def campaign_with(id: str) -> Campaign:
    campaigns = Campaign.objects.filter(deleted=None, practice_of=None).order_by("pk")
    for campaign in campaigns:
        if str(campaign.pk) == str(id):
            return campaign
    if not campaigns:
        raise CommandError(_("There is no campaign %(id)s. You have none yet.") % {"id": id})
    yours = ", ".join(f"{campaign.pk} ({campaign.name})" for campaign in campaigns)
    message = _("There is no campaign %(id)s. You have: %(campaigns)s.")
    raise CommandError(message % {"id": id, "campaigns": yours})
