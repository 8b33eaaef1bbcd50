import django.core.serializers.json
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import campaign.models.people


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterField(
            model_name="campaign",
            name="origin",
            field=models.CharField(
                choices=[
                    ("own", "Own"),
                    ("trial", "Trial"),
                    ("guided", "Guided"),
                    ("sample", "Sample"),
                    ("practice", "Practice"),
                ],
                default="own",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="campaign",
            name="screen_holder",
            field=models.PositiveBigIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="campaign",
            name="secret_revisions",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="note",
            name="member",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="campaign.member",
            ),
        ),
        migrations.CreateModel(
            name="Claim",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("device", models.CharField(db_index=True, max_length=32)),
                ("code", models.PositiveSmallIntegerField(default=campaign.models.people.new_code)),
                ("agreed", models.JSONField(default=list)),
                ("refused", models.BooleanField(default=False)),
                (
                    "invitation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.invitation",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="claims",
                        to="campaign.member",
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.RenameModel(old_name="UndoRequest", new_name="TableRequest"),
        migrations.AddField(
            model_name="tablerequest",
            name="kind",
            field=models.CharField(
                choices=[
                    ("undo", "Undo"),
                    ("give-up", "Give Up"),
                    ("one-screen", "One Screen"),
                    ("stop-asking", "Stop Asking"),
                    ("seat", "Seat"),
                    ("start", "Start"),
                ],
                default="undo",
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="tablerequest", name="details", field=models.JSONField(default=dict)
        ),
        migrations.AddField(
            model_name="entry",
            name="box_changes",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="entry",
            name="command",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AlterField(
            model_name="entry",
            name="format",
            field=models.PositiveSmallIntegerField(default=2),
        ),
        migrations.CreateModel(
            name="Box",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("shows", models.JSONField(default=dict)),
                ("ticked", models.JSONField(default=dict)),
                ("listed", models.JSONField(default=list)),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RemovedRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=60)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("game", "Game"),
                            ("character", "Character"),
                            ("location", "Location"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "fields",
                    models.JSONField(encoder=django.core.serializers.json.DjangoJSONEncoder),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="removed_rows",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "photo",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaign.photo",
                    ),
                ),
            ],
            options={
                "ordering": ("kind", "key"),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("campaign", "kind", "key"), name="one_removed_row"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="BackupDigest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("content", models.CharField(max_length=32)),
                ("settings", models.CharField(max_length=32)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="backup_digests",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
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
        migrations.AlterField(
            model_name="campaign",
            name="rationing",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="campaign",
            name="title",
            field=models.CharField(default="season2", max_length=10),
        ),
        migrations.RenameField(
            model_name="entry",
            old_name="table",
            new_name="position",
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token", models.CharField(max_length=32)),
                ("outbox", models.CharField(max_length=32)),
                ("revision", models.PositiveIntegerField()),
                ("applied", models.BooleanField()),
                ("ordered", models.BooleanField()),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="receipts",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["campaign", "outbox", "revision"], name="receipt_order")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "token"), name="one_receipt")
                ],
            },
        ),
        migrations.CreateModel(
            name="Debrief",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.PositiveIntegerField()),
                ("revision", models.PositiveIntegerField()),
                ("analysis", models.TextField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "game"), name="one_debrief")
                ],
            },
        ),
        migrations.AddField(
            model_name="campaign",
            name="story",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="entry",
            name="delta",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="game",
            name="rebuild_failed",
            field=models.BooleanField(default=False),
        ),
    ]
