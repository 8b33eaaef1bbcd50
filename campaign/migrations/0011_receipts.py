import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0010_position"),
    ]

    operations = [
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
    ]
