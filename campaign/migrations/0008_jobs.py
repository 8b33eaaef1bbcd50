import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import campaign.models.people


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0007_backup_digests"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="StoredChunk",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(db_index=True, max_length=64)),
                ("stored", models.DateTimeField(default=django.utils.timezone.now)),
                ("data", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=campaign.models.people.new_token, max_length=32, unique=True
                    ),
                ),
                ("identity", models.CharField(max_length=64)),
                ("title", models.TextField()),
                ("back", models.TextField()),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("unfinished", "Unfinished"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                        ],
                        default="unfinished",
                        max_length=10,
                    ),
                ),
                ("updated", models.DateTimeField(default=django.utils.timezone.now)),
                ("ahead", models.PositiveSmallIntegerField(default=0)),
                ("step", models.TextField(blank=True)),
                ("percent", models.PositiveSmallIntegerField(null=True)),
                ("headers", models.JSONField(default=dict)),
                ("message", models.TextField(blank=True)),
                ("level", models.PositiveSmallIntegerField(default=0)),
                (
                    "account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
            ],
        ),
    ]
