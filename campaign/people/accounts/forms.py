from typing import Any

from django import forms
from django.contrib.auth import forms as auth
from django.contrib.auth.models import User
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.utils.translation import gettext_lazy as _

from campaign.models.campaign import NAME_LENGTH

_PASSWORD_HELP = _("Use at least 10 characters. A few unrelated words are easy to remember.")


class AccountNameField(auth.UsernameField):
    """Kept in small letters, as phones add capitals of their own."""

    default_error_messages = {
        "required": _("Type a name."),
        "max_length": _("A name can have up to %(limit_value)d letters. This has %(show_value)d."),
    }

    def __init__(self, **kwargs: Any) -> None:
        spelling = _("Use only letters, digits and the signs @ . + - _, with no spaces.")
        super().__init__(
            label=_("Account name"),
            max_length=NAME_LENGTH,
            validators=[UnicodeUsernameValidator(message=spelling)],
            **kwargs,
        )

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").lower()


class NameForm(forms.ModelForm):  # type: ignore[type-arg]
    username = AccountNameField(help_text=_("You sign in with this. It has no spaces."))

    class Meta:
        model = User
        fields = ("username",)

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if User.objects.filter(username=name).exists():
            raise forms.ValidationError(_("That name is taken. Choose another."))
        return name


def _word(first: forms.Field, second: forms.Field) -> None:
    first.help_text = _PASSWORD_HELP
    second.label, second.help_text = _("The same password again"), ""


class SignUpForm(NameForm, auth.BaseUserCreationForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _word(self.fields["password1"], self.fields["password2"])


class SignInForm(auth.AuthenticationForm):
    username = AccountNameField()
    error_messages = auth.AuthenticationForm.error_messages | {
        "invalid_login": _("That name and password do not go together. Check both, and try again.")
    }


class NewPasswordForm(auth.SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _word(self.fields["new_password1"], self.fields["new_password2"])


class ChangePasswordForm(NewPasswordForm, auth.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["old_password"].widget.attrs.pop("autofocus")
