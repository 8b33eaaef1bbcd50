from django import forms
from django.utils.translation import gettext_lazy as _

from ..forms.fields import NameField


class JoinForm(forms.Form):
    name = NameField(label=_("Your name"), help_text=_("It goes in the log beside what you do."))


class OwnerNameForm(forms.Form):
    name = NameField(
        label=_("Your own name"),
        help_text=_("It goes in the log beside what you do."),
        required=False,
    )
