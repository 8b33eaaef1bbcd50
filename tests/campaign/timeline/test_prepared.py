"""A prepared query gives what the same queryset gives."""

import pytest
from django.db.models import DEFERRED
from django.utils import timezone

from campaign.models import Campaign, Member
from campaign.prepared import Prepared, Slot
from tests.serving import Table

pytestmark = pytest.mark.django_db


def columns(row):
    return {each.attname: vars(row).get(each.attname, DEFERRED) for each in row._meta.fields}


@pytest.fixture
def campaign():
    return Table("prepared", 1).campaign


def test_rows_and_their_relations_come_in_one_query(campaign, django_assert_num_queries):
    query = Prepared(lambda: Campaign.objects.filter(pk=Slot("id")).select_related("head__world"))
    expected = Campaign.objects.select_related("head__world").get(pk=campaign.pk)
    with django_assert_num_queries(1):
        found = query.first(id=campaign.pk)
        assert columns(found) == columns(expected)
        assert columns(found.head) == columns(expected.head)
        assert columns(found.head.world) == columns(expected.head.world)


def test_columns_left_out_are_fetched_when_read(campaign):
    query = Prepared(lambda: Campaign.objects.filter(pk=Slot("id")).only("updated"))
    found = query.first(id=campaign.pk)
    assert columns(found) == columns(Campaign.objects.only("updated").get(pk=campaign.pk))
    assert timezone.is_aware(found.updated)
    assert found.name == campaign.name


def test_each_call_asks_anew_with_its_own_values(campaign):
    query = Prepared(lambda: Member.objects.filter(name=Slot("name"), revoked=False))
    awkward = "%s' OR ''='"
    assert query.first(name=awkward) is None
    members = Member.objects.filter(pk=campaign.members.first().pk)
    members.update(name=awkward)
    assert query.all(name=awkward) == [members.get()]
    assert query.all(name="nobody") == []
    members.update(revoked=True)
    assert query.all(name=awkward) == []
