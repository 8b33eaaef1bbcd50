from collections.abc import Sequence
from typing import Any

from django.apps import AppConfig
from django.core.management import CommandError
from django.db.backends.signals import connection_created
from django.db.models.signals import pre_migrate

from .server import environment, stopping


class CampaignConfig(AppConfig):
    name = "campaign"
    verbose_name = "Haven Log"

    def ready(self) -> None:
        environment.find_mac_libraries()
        connection_created.connect(stopping.remember)
        pre_migrate.connect(_copy_before_migrating, sender=self)


def _copy_before_migrating(plan: Sequence[object] = (), **_signal: Any) -> None:
    """By signal, so that no way of migrating goes without a copy."""
    from .backups import BackupError
    from .backups.automatic import copies

    try:
        if plan:
            copies.make_before_update()
    except BackupError as error:
        raise CommandError(str(error)) from error
