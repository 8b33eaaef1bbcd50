from typing import Any

from django.utils.translation import gettext as _

from campaign.backups.automatic import contents, copies

from ..base import HavenlogCommand


class Command(HavenlogCommand):
    help = _("List the automatic copies, and the campaigns in each.")
    offers_json = True

    def prepare_database(self) -> None:
        """It reads only the copies."""

    def handle(self, *args: Any, **options: Any) -> None:
        rows, lines = [], []
        for copy in copies.listed():
            found = contents.campaigns_in(copy) if copy.is_sound() else None
            notes = [copy.when, copy.occasion, _("Damaged") if found is None else ""]
            lines.append(f"{copy.name}  ({', '.join(filter(None, notes))})")
            lines += [f"  {each.id:>4}  {each.name}: {each.progress}" for each in found or ()]
            campaigns = [
                {"id": each.id, "name": each.name, "games": each.games, "deleted": each.deleted}
                for each in found or ()
            ]
            row = {"name": copy.name, "made": copy.made, "sound": found is not None}
            rows.append(row | {"campaigns": campaigns})
        nothing = _("There are no copies in %(folder)s yet.") % {"folder": copies.folder()}
        self.write_result({"copies": rows}, "\n".join(lines) or nothing)
