"""What is stored, for telling whether a request has changed anything."""

from django.contrib.auth.models import User

from tests.campaign.timeline.playing import all_rows


def stored():
    """Without what only counts tries, or tells other devices to look."""
    rows = all_rows() | {"User": list(User.objects.values())}
    for campaign in rows["Campaign"]:
        del campaign["updated"]
    return {name: each for name, each in rows.items() if name not in ("Attempt", "Attendance")}
