from django.urls import include, path

from campaign.live import pulse

from . import views

_campaign = [
    path("pulse/", pulse.pulse, name="pulse"),
    path("invite/", views.invite, name="invite"),
    path("invite/phones/", views.allow_phones, name="allow-phones"),
    path("invite/new/", views.new_link, name="new-link"),
    path("invite/revoke/", views.revoke_link, name="revoke-link"),
    path("guests/<int:member_id>/role/", views.change_role, name="guest-role"),
    path("guests/<int:member_id>/revoke/", views.revoke_guest, name="revoke-guest"),
    path("guests/<int:member_id>/merge/", views.merge_guest, name="guest-merge"),
    path("play/claim/", views.reply_to_claim, name="table-claim"),
]

urlpatterns = [
    path("health/", pulse.health, name="health"),
    path("owner/<slug:key>/", views.owner_link, name="owner-link"),
    path("join/<slug:token>/", views.join, name="join"),
    path("waiting/", views.claim_waiting, name="claim-waiting"),
    path("campaigns/<int:campaign_id>/", include(_campaign)),
]
