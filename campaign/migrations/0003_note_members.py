"""Apart from the schema changes, as PostgreSQL cannot mix the two in one transaction."""

from typing import Any

from django.db import migrations


def give_notes_to_members(apps: Any, schema_editor: Any) -> None:
    """A note goes to a guest if nobody else can have signed it with that name."""
    for note in apps.get_model("campaign", "Note").objects.exclude(author=""):
        campaign, name = note.campaign, note.author
        namesakes = campaign.members.filter(name=name, joined__lte=note.written)
        owners = (
            name in (campaign.owner_name, campaign.owner and campaign.owner.username, "the owner")
            or campaign.entries.filter(person=0, actor=name).exists()
            or campaign.chat.filter(member=None, author=name).exists()
        )
        if namesakes.count() == 1 and not owners:
            note.member = namesakes.get()
            note.save(update_fields=("member",))


class Migration(migrations.Migration):
    dependencies = [("campaign", "0002_people")]

    operations = [migrations.RunPython(give_notes_to_members, migrations.RunPython.noop)]
