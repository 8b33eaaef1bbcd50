from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaign", "0005_fill_boxes")]
    operations = [migrations.RemoveField(model_name="campaign", name="box_revision")]
