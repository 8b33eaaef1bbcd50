from django.urls import path

from campaign.access import owner_only

from . import views
from .forms.calendar import MissingGameForm, RationingForm
from .forms.cards import CardStickersForm, ProductionForm
from .forms.openings import LegacyDeckForm, OpeningsForm
from .forms.places import PopulationsForm
from .views import form_page

urlpatterns = [
    path("record/", views.record, name="record"),
    path("record/characters/<slug:key>/", views.character, name="record-character"),
    path("record/populations/", form_page(PopulationsForm), name="record-populations"),
    path("record/links/", views.links, name="record-links"),
    path("record/production/", form_page(ProductionForm), name="record-production"),
    path("record/card-stickers/", form_page(CardStickersForm), name="record-card-stickers"),
    path("record/lists/<slug:key>/", views.ledger, name="record-ledger"),
    path("record/openings/", form_page(OpeningsForm), name="record-openings"),
    path("record/legacy-deck/", form_page(LegacyDeckForm), name="record-legacy-deck"),
    path("record/opened/<int:revision>/", views.opened, name="record-opened"),
    path("record/undo/", views.undo, name="record-undo"),
    path("record/rationing/", form_page(RationingForm), name="record-rationing"),
    path("record/results/", views.results, name="record-results"),
    path("record/results/new/", owner_only(form_page(MissingGameForm)), name="record-missing-game"),
    path("calendar/<int:number>/amend/", views.amend_game, name="amend-game"),
    path("calendar/<int:number>/void/", views.void_game, name="void-game"),
]
