"""Reading a report back, as a PDF or as the words of its preview."""

import html
import re
from io import BytesIO

from pypdf import PdfReader

from campaign.reports.options import Options
from campaign.season2.reports.kinds import KINDS


def printed(campaign, kind="chronicle", **options):
    return PdfReader(BytesIO(KINDS[kind].pdf(campaign, Options(**options))))


def text_of(page):
    return " ".join(page.extract_text().split())


def words_of(campaign, kind="chronicle", **options):
    markup = KINDS[kind].html(campaign, Options(**options))
    text = re.sub(r"<style>.*?</style>|<[^>]*>", " ", markup)
    return " ".join(html.unescape(text).split())
