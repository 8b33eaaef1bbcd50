from django.urls import path

from . import views

urlpatterns = [
    path("account/", views.your_account, name="account"),
    path("account/sign-in/", views.sign_in, name="sign-in"),
    path("account/sign-up/", views.sign_up, name="sign-up"),
    path("account/first/<slug:token>/", views.first_account, name="first-account"),
    path("account/sign-out/", views.sign_out, name="sign-out"),
    path("account/recover/<int:account_id>/<slug:token>/", views.recover, name="recover"),
]
