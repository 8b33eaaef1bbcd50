"""Signing up, in and out, and choosing a password. On loopback there is nobody to tell apart."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from campaign import access
from campaign.server.locks import one_at_a_time
from campaign.timeline.posting import shows_a_form, way_back

from . import first, places, recovery, throttle
from .forms import ChangePasswordForm, NewPasswordForm, SignInForm, SignUpForm

View = Callable[..., HttpResponse]


def _account_page(view: View) -> View:
    @wraps(view)
    def page(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, **kwargs) if settings.LAN else redirect("home")
        except throttle.TooManyTriesError:
            return throttle.refusal(request)

    return access.public(sensitive_post_parameters()(never_cache(page)))


def _sent(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


@_account_page
@shows_a_form
def sign_in(request: HttpRequest) -> HttpResponse:
    if access.caller(request).account and not access.is_from_anothers_page(request):
        return redirect(way_back(request, "home"))
    form = SignInForm(request, _sent(request))
    if form.is_bound:
        name = form.fields["username"].to_python(request.POST.get("username"))
        counted = throttle.count_password(request, str(name))
        if form.is_valid():
            counted.delete()
            places.sign_in(request, form.get_user())
            return redirect(way_back(request, "home"))
    context = {"form": form, "may_sign_up": access.may_sign_up(request)}
    return render(request, "people/accounts/sign_in.html", context)


@_account_page
@throttle.arrivals
@shows_a_form
def sign_up(request: HttpRequest) -> HttpResponse:
    if access.caller(request).account:
        return redirect("home")
    if not access.may_sign_up(request):
        return access.turn_away(request)
    return _make_account(request)


@_account_page
@throttle.arrivals
@shows_a_form
def first_account(request: HttpRequest, token: str) -> HttpResponse:
    if access.caller(request).account:
        return redirect("home")
    if not first.accepts(token):
        page = "people/accounts/used_link.html"
        return render(request, page, {"first": True}, status=HTTPStatus.NOT_FOUND)
    return _make_account(request, only_the_first=True)


def _make_account(request: HttpRequest, *, only_the_first: bool = False) -> HttpResponse:
    form = SignUpForm(_sent(request))
    if form.is_valid():
        account = form.save(commit=False)  # hashing is slow, so others do not wait for it
        with one_at_a_time("accounts"):
            if only_the_first and not first.is_needed():
                return redirect(request.path)
            form.full_clean()  # the name may have gone meanwhile
            if form.is_valid():
                account.save()
                places.sign_in(request, account)
                messages.success(request, _("Your account is ready. Sign in on any device."))
                return redirect("home")
    return render(request, "people/accounts/sign_up.html", {"form": form, "first": only_the_first})


@_account_page
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    if access.caller(request).account:  # a guest's session is all that holds their places
        auth.logout(request)
        messages.success(request, _("You are signed out on this device."))
    return redirect("sign-in")


@_account_page
@shows_a_form
def your_account(request: HttpRequest) -> HttpResponse:
    account = access.caller(request).account
    if account is None:
        return redirect("sign-in")
    form = ChangePasswordForm(account, _sent(request))
    if form.is_bound:
        counted = throttle.count_password(request, account.username)
        if form.is_valid():
            counted.delete()
            auth.update_session_auth_hash(request, form.save())
            messages.success(request, _("Your password is changed. Other devices are signed out."))
            return redirect("account")
    return render(request, "people/accounts/account.html", {"form": form})


@_account_page
@throttle.arrivals
@shows_a_form
def recover(request: HttpRequest, account_id: int, token: str) -> HttpResponse:
    account = recovery.account_for(account_id, token)
    if account is None:
        return render(request, "people/accounts/used_link.html", status=HTTPStatus.NOT_FOUND)
    form = NewPasswordForm(account, _sent(request))
    if form.is_valid():
        places.sign_in(request, form.save())
        messages.success(request, _("Your password is saved, and you are signed in."))
        return redirect("home")
    return render(request, "people/accounts/recover.html", {"form": form, "name": account.username})
