from typing import Any

from django.utils.translation import gettext as _

from campaign.season2.sample import add_sample

from ..base import HavenlogCommand


class Command(HavenlogCommand):
    help = _("Add the sample campaign. It spoils the whole year.")
    offers_json = True

    def handle(self, *args: Any, **options: Any) -> None:
        self.stderr.write(
            _("Spoilers: the sample shows every package, the whole map and the ending.")
        )
        result = {"id": add_sample().pk}
        text = _("The sample is campaign %(id)d. Run “havenlog start” to look round it.")
        self.write_result(result, text % result)
