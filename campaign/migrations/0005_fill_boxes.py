from typing import Any

from django.db import migrations

from campaign.season2.storage.format_1 import work_out_box
from campaign.timeline.reader import command_in


def fill_boxes(apps: Any, _schema_editor: Any) -> None:
    entries = apps.get_model("campaign", "Entry").objects
    for pk, inputs in entries.filter(inputs__contains='"step"').values_list("pk", "inputs"):
        entries.filter(pk=pk).update(command=command_in(inputs))
    for campaign in apps.get_model("campaign", "Campaign").objects.filter(title="season2"):
        shows = work_out_box(campaign, campaign.box_revision)
        apps.get_model("campaign", "Box").objects.create(campaign=campaign, shows=shows)


class Migration(migrations.Migration):
    dependencies = [("campaign", "0004_box")]
    operations = [migrations.RunPython(fill_boxes)]
