"""Compresses text. Pictures, fonts, PDFs and backups are compressed already."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

TEXT = ("text/", "image/svg+xml", "application/json")


class CompressText(GZipMiddleware):
    """BREACH learns a secret from the sizes of replies to requests that another site has chosen.

    Those are not compressed. Django also pads each reply at random, and masks the CSRF token.
    """

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        text = response.get("Content-Type", "").startswith(TEXT)
        if foreign or not text or response.status_code == HTTPStatus.PARTIAL_CONTENT:
            return response
        return super().process_response(request, response)
