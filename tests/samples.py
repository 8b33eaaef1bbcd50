"""The sample campaign at any stage. Each stage is played once in a process, and then copied."""

from functools import cache

from django.db import DEFAULT_DB_ALIAS, transaction

from campaign.backups.automatic import databases
from campaign.backups.automatic.restoring import owned_models
from campaign.models import Campaign
from campaign.season2.sample import add_sample


@cache
def _rows(before):
    with transaction.atomic():
        campaign = add_sample(before=before)
        rows = {
            model: list(databases.rows_of(model.objects.filter(**{path: campaign.pk})))
            for model, path in owned_models().items()
        }
        transaction.set_rollback(True)
    return {model: found for model, found in rows.items() if found}


@transaction.atomic
def sample(before=None):
    """As `add_sample` makes it."""
    rows = _rows(before)
    ids = {
        model: dict(
            zip((row["id"] for row in found), databases.new_ids(model, len(found)), strict=True)
        )
        for model, found in rows.items()
        if model._meta.auto_field
    }
    for model, found in rows.items():
        keys = {
            field.attname: ids.get(field.related_model or model, {})
            for field in model._meta.concrete_fields
            if field.is_relation or field.primary_key
        }
        renumbered = (row | {key: new.get(row[key]) for key, new in keys.items()} for row in found)
        databases.insert(model, renumbered, DEFAULT_DB_ALIAS)
    return Campaign.objects.get(pk__in=ids[Campaign].values())
