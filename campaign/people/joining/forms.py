from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from campaign.models import Campaign, Member
from campaign.ui.fields import NameField
from campaign.ui.names import name_key, taken_error

from . import people


class JoinForm(forms.Form):
    """After a name that a guest has already, `namesake` is that guest, who may be the caller."""

    name = NameField(label=_("Your name"), help_text=_("It goes in the log beside what you do."))

    def __init__(self, *args: Any, campaign: Campaign, device: str) -> None:
        super().__init__(*args)
        if elsewhere := Member.objects.filter(device=device).order_by("pk").last():
            self.initial["name"] = elsewhere.name
        self._campaign, self._device = campaign, device
        self.namesake: Member | None = None

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        other = people.namesake(self._campaign, name)
        if other and other.device == self._device:  # removed once, and invited again
            return name
        if other and not other.has_account:
            self.namesake = other
            raise taken_error(name)
        is_owners = people.is_owners_name(self._campaign, name)
        if other or (is_owners and settings.HOSTED):
            message = _(
                "“%(name)s” is taken. If that is you, sign in. If not, choose another name."
            )
        elif is_owners:
            message = _(
                "“%(name)s” is the owner’s name. If that is you, open the owner’s link. "
                "If not, choose another name."
            )
        else:
            return name
        raise forms.ValidationError(message, "taken", {"name": name})


class OwnerNameForm(forms.Form):
    name = NameField(
        label=_("Your own name"),
        help_text=_("It goes in the log beside what you do."),
        required=False,
    )

    def __init__(self, *args: Any, campaign: Campaign) -> None:
        super().__init__(*args)
        self.initial = {"name": campaign.owner_name}
        self._campaign = campaign

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        campaign = self._campaign
        shown = name or (campaign.owner.username if campaign.owner else "")
        is_new = name_key(shown) != name_key(people.owners_name(campaign))
        if is_new and people.namesake(campaign, shown):
            raise taken_error(shown)
        return name
