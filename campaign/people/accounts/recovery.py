"""The link that lets someone choose an account's password. Choosing one uses it up."""

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils.translation import gettext as _


def link_for(account: User) -> str:
    """Only a hosted site knows its own address."""
    token = default_token_generator.make_token(account)
    return settings.SITE_URL + reverse("recover", args=(account.pk, token))


def account_for(account_id: int, token: str) -> User | None:
    account = User.objects.filter(pk=account_id).first()
    return account if default_token_generator.check_token(account, token) else None


def instructions(account: User, link: str) -> str:
    if settings.HOSTED:
        message = _("Give %(name)s this link, to choose a password. It works once, for three days.")
    else:
        message = _(
            "Give %(name)s the address of Haven Log with this added to its end, to choose a "
            "password. It works once, for three days."
        )
    return message % {"name": account.username} + "\n" + link
