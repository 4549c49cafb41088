"""The visible sheets of an xlsx workbook, as rows of text."""

import warnings
from collections.abc import Iterable, Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from meneur.engine.model.errors import Invalid
from meneur.setup.rosters import limits
from meneur.setup.rosters.limits import check_count

_WIDEST = 100  # columns
_LONGEST_GAP = 2_000  # empty rows, after which a sheet is over: spreadsheets write one at row 1,048,576
_MOST_PARTS = 2_000
_MOST_TAGS = 150_000  # each costs the parser the same, however short it is
_MOST_ROWS_READ = 120_000  # empty ones included


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_sheets(data: bytes) -> dict[str, list[list[str]]]:
    from openpyxl import load_workbook  # slow to import, and most rosters are text

    sheets: dict[str, list[list[str]]] = {}
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that it would not save
            book = load_workbook(_unpacked(data), read_only=True, data_only=True, keep_links=False)
            check_count("sheets", len(book.worksheets), limits.MOST_SHEETS)
            read = rows = cells = letters = 0
            for sheet in book.worksheets:
                if sheet.sheet_state != "visible":
                    continue
                sheet.reset_dimensions()  # some programs state them wrongly
                sheets[sheet.title] = []
                for row in _rows(sheet.iter_rows(max_col=_WIDEST, values_only=True)):
                    read, rows, cells = read + 1, rows + bool(row), cells + len(row)
                    letters += sum(map(len, row))  # one stored text can fill every cell
                    if letters > limits.MOST_TEXT or read > _MOST_ROWS_READ:
                        raise _too_large()
                    check_count("rows", rows, limits.MOST_ROWS)
                    check_count("cells", cells, limits.MOST_CELLS)
                    sheets[sheet.title].append(row)
    except Invalid:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl each have their own
        raise Invalid("roster.error.damaged") from error
    return sheets


def _rows(values: Iterable[tuple[object, ...]]) -> Iterator[list[str]]:
    """Without their trailing empty cells."""
    gap = 0
    for row in values:
        if row.count(None) < len(row):
            gap = 0
            end = max(at for at, value in enumerate(row) if value is not None) + 1
            yield ["" if value is None else str(value) for value in row[:end]]
        elif (gap := gap + 1) > _LONGEST_GAP:
            return
        else:
            yield []


def _unpacked(data: bytes) -> BytesIO:
    """The same workbook, uncompressed and with only the parts that hold its text."""
    copy, room, tags = BytesIO(), limits.MOST_UNPACKED_BYTES, 0
    with ZipFile(BytesIO(data)) as source, ZipFile(copy, "w") as target:
        if not any(name.startswith("xl/") for name in source.namelist()):
            raise Invalid("roster.error.format")
        if len(source.infolist()) > _MOST_PARTS:
            raise _too_large()
        for part in source.infolist():
            if not part.filename.endswith((".xml", ".rels")) or part.filename == "xl/styles.xml":
                continue
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack without bound
                raise Invalid("roster.error.damaged")
            with source.open(part) as stream:
                content = stream.read(room + 1)
            room -= len(content)
            tags += content.count(b"<") - content.count(b"</")
            if room < 0 or tags > _MOST_TAGS:
                raise _too_large()
            target.writestr(part.filename, content)
    return _Metered(copy.getvalue())


class _Metered(BytesIO):
    """Refuses to be read over and over, as a workbook whose sheets all name one part would have it."""

    def __init__(self, content: bytes) -> None:
        super().__init__(content)
        self._allowance = 3 * len(content) + 100_000

    def read(self, size: int | None = -1, /) -> bytes:
        chunk = super().read(size)
        self._allowance -= len(chunk)
        if self._allowance < 0:
            raise _too_large()
        return chunk


def _too_large() -> Invalid:
    return Invalid("roster.error.workbook_too_large", most=limits.MOST_UNPACKED_BYTES // limits.MEGABYTE)
