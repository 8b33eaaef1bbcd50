from django import template

from campaign import backups

register = template.Library()
register.filter("left_out_of_a_backup", backups.left_out)
