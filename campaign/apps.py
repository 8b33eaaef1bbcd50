from django.apps import AppConfig
from django.db.models.signals import pre_migrate

from .machine import find_mac_libraries


class CampaignConfig(AppConfig):
    name = "campaign"
    verbose_name = "Haven Log"

    def ready(self) -> None:
        from .safekeeping import copy_before_migrating

        find_mac_libraries()
        pre_migrate.connect(copy_before_migrating, sender=self)
