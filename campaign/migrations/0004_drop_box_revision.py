from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaign", "0003_fill_format_2")]
    operations = [migrations.RemoveField(model_name="campaign", name="box_revision")]
