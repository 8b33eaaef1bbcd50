import django.db.models.deletion
from django.db import migrations, models

import campaign.models.people


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0001_initial"),
    ]

    operations = [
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
    ]
