"""Apart from the schema changes, as PostgreSQL cannot mix the two in one transaction."""

from typing import Any

from django.db import migrations

from campaign.season2.storage.format_1 import work_out_box
from campaign.timeline.reader import command_in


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


def fill_boxes(apps: Any, _schema_editor: Any) -> None:
    entries = apps.get_model("campaign", "Entry").objects
    for pk, inputs in entries.filter(inputs__contains='"step"').values_list("pk", "inputs"):
        entries.filter(pk=pk).update(command=command_in(inputs))
    for campaign in apps.get_model("campaign", "Campaign").objects.filter(title="season2"):
        shows = work_out_box(campaign, campaign.box_revision)
        apps.get_model("campaign", "Box").objects.create(campaign=campaign, shows=shows)


class Migration(migrations.Migration):
    dependencies = [("campaign", "0002_format_2")]
    operations = [migrations.RunPython(give_notes_to_members), migrations.RunPython(fill_boxes)]
