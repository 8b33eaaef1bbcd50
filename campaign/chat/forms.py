"""What a page can send to the chat. Each form fills in a message."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaign.models import Message
from campaign.models.chat import MESSAGE_LENGTH, TOKEN_LENGTH

from .position import Position

UNREADABLE = gettext_lazy("That could not be read. Reload the page and try again.")


class MessageForm(forms.Form):
    token = forms.SlugField(max_length=TOKEN_LENGTH)

    def __init__(self, data: Any, position: Position) -> None:
        super().__init__(data)
        self.position = position

    def refusal(self) -> str:
        """The reason, for a person. Only a broken page gets its hidden fields wrong."""
        errors = self.errors.get("text") or self.non_field_errors()
        return str(errors[0] if errors else UNREADABLE)


class TextForm(MessageForm):
    text = forms.CharField(
        max_length=MESSAGE_LENGTH,
        error_messages={
            "required": gettext_lazy("Type a message."),
            "max_length": gettext_lazy(
                "A message can have up to %(limit_value)d letters. This has %(show_value)d."
            ),
        },
    )


class PointForm(MessageForm):
    place = forms.CharField()

    def clean(self) -> None:
        if not self.position.knows(self.cleaned_data.get("place", "")):
            raise forms.ValidationError(_("That place is not on the map."))


class SuggestionForm(PointForm):
    seat = forms.IntegerField()
    verb = forms.CharField(required=False)

    def clean(self) -> None:
        super().clean()
        position, data = self.position, self.cleaned_data
        if not position.pawns:
            raise forms.ValidationError(_("Moves can be suggested once the first turn has begun."))
        pawn = next((pawn for pawn in position.pawns if pawn.seat == data.get("seat")), None)
        if pawn is None or data.get("verb") not in {action.id for action in pawn.actions}:
            raise forms.ValidationError(_("Choose a pawn and one of its actions."))
        data.update(
            character=pawn.character,
            game=position.game,
            revision=position.campaign.revision,
            last_turn=position.view.next_turn_of(pawn.seat),
        )


FORMS: dict[str, type[MessageForm]] = {
    Message.Kind.TEXT: TextForm,
    Message.Kind.POINT: PointForm,
    Message.Kind.SUGGESTION: SuggestionForm,
}
