"""A program that turns a workbook on standard input into JSON on standard output.

calamine lays a sheet out as a full rectangle, so one far-off cell in a tiny file can ask for
gigabytes, and it aborts when it cannot have them. That must not be the server's process.
"""

import datetime
import io
import json
import sys

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

_MEMORY = 512 * 1024 * 1024


def _text(value: object) -> str:
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _sheets(data: bytes) -> dict[str, list[tuple[int, list[str]]] | None]:
    """Each sheet's filled rows with their numbers, or None if it is hidden."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))

    def rows(name: str) -> list[tuple[int, list[str]]]:
        values = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
        filled = ((n, row) for n, row in enumerate(values, 1) if row.count("") < len(row))
        return [(number, list(map(_text, row))) for number, row in filled]

    return {
        sheet.name: rows(sheet.name) if sheet.visible == SheetVisibleEnum.Visible else None
        for sheet in book.sheets_metadata
    }


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        json.dump(_sheets(sys.stdin.buffer.read()), sys.stdout)
    except PasswordError:
        json.dump("password", sys.stdout)
    except CalamineError as error:
        json.dump("large" if "limit exceeded" in str(error) else "damaged", sys.stdout)
