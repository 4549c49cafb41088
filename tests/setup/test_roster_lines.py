"""Every line of a list is a player, or is left out for a reason: chats, markup, answers and workbooks."""

from io import BytesIO
from typing import get_args
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from meneur.engine.model.errors import Refusal
from meneur.setup.rosters import Line, Why, limits, read_lines
from meneur.text import LANGUAGES, Wording
from tests.setup.test_rosters import FUZZ, LINES, NAMES, TABLE, each, read_roster, refusal, workbook

WHOLE_NAMES = each("{first} {last}").split("\n")
NUMBERED = each("{n}. {first}")
REPLIES = ["J'en suis !", "+1", "Moi aussi", "Dispo", "ok, avec Paul", "Grave", "👍", "Oui", "présent", "Yes"]
HEADERS = [
    "[05/11/2027 19:04:31] {}: ",
    "[19:04, 05/11/2027] {}: ",
    "\u200e[11/5/27, 7:04:31\u202fPM] ~\u202f{}: ",
    "05/11/2027, 19:04 - {}: ",
    "05/11/2027 à 19:04 - {} : ",
    "05.11.27, 19:04 - {}: ",
    "2027-11-05 19:04 {}: ",
    "19:04 05/11/2027 - {}: ",
    "[19:04] {}: ",
    "{} — Hier à 19:04\n",
    "{} — 05/11/2027 19:04\n",
    "{} - Today at 7:04 PM\n",
    "{}, [05.11.2027 19:04]\n",
    "{}, [5 nov. 2027 à 19:04:31]:\n",
    "{}\nHier à 19:04\n",
    "{}  19:04\n",
]


def left_out(data):
    return [(line.name or line.text, line.why) for line in read_lines(data) if line.why]


def chat(header, *messages):
    return "\n".join(header.format(sender) + said for sender, said in messages)


@pytest.mark.parametrize("header", HEADERS)
def test_the_senders_are_the_players(header):
    text = chat(header, *zip(NAMES, REPLIES, strict=True), ("Marc", "Désolé, pas dispo"), ("Léa", "À jeudi"))
    assert read_roster(text) == NAMES
    assert left_out(text) == [("Marc", "declined"), ("Léa", "again")]


@pytest.mark.parametrize("header", HEADERS[:-1])
@pytest.mark.parametrize("held", [NUMBERED, f"Liste de jeudi\n{LINES}", ", ".join(NAMES)], ids=range(3))
def test_unless_a_message_holds_the_list(header, held):
    text = chat(header, ("Paul", "Qui vient ?"), ("Marc Roy", held), ("Julie", "Super"))
    assert read_roster(text) == NAMES
    assert {("Paul", "message"), ("Marc Roy", "message"), ("Julie", "message")} <= set(left_out(text))


def test_a_list_that_each_sender_copies_is_read_once():
    lists = [(NAMES[at - 1], "\n".join(NUMBERED.split("\n")[:at])) for at in range(1, 11)]
    assert read_roster(chat(HEADERS[0], *lists)) == NAMES


def test_a_sender_may_change_his_mind_and_a_notice_is_no_sender():
    said = [
        ("Ana", "oui"),
        ("Ben", "non"),
        ("Eva", "ok"),
        ("Ana", "Finalement je ne viens pas"),
        ("Ben", "Si !"),
    ]
    assert read_roster("05/11/2027, 19:00 - Paul a rejoint le groupe\n" + chat(HEADERS[3], *said)) == [
        "Eva",
        "Ben",
    ]


def test_a_sender_who_is_only_a_number_waits_for_a_name():
    text = chat(HEADERS[0], ("Ana", "oui"), ("+33 6 39 98 00 00", "oui"))
    assert [(line.name, line.why) for line in read_lines(text)] == [("Ana", None), ("", "no_name")]


def test_a_chat_has_its_limit():
    assert refusal(chat(HEADERS[0], *[("Ana", "oui")] * 1500)).key == "roster.error.too_many_words"


def test_times_of_arrival_make_no_chat():
    assert read_roster("Ana - 19:30\nBen\nEva - 20:00\nTom") == ["Ana", "Ben", "Eva", "Tom"]


@pytest.mark.parametrize(
    "pattern", ["*{first}*", "_{first}_", "{n}. **{first}**", "`{first}`", "@~{first}", "{first}#0042"]
)
def test_markup_is_no_part_of_a_name(pattern):
    assert read_roster(each(pattern)) == NAMES


@pytest.mark.parametrize("pattern", ["{first}", "- {first}", "{n}. {first}"])
@pytest.mark.parametrize(
    ("written", "why"),
    [
        *((name, "struck") for name in ("~Marc~", "~~Marc~~ (malade)", "*~Marc~*", "M̶a̶r̶c̶")),
        *((place, "placeholder") for place in ("Place libre", "xxx", "TBD", "à confirmer")),
        *((place, "no_name") for place in ("???", "…", "(libre)")),
        ("Marc (liste d'attente)", "apart"),
        ("Marc ❌", "declined"),
        ("❌ Marc", "declined"),
        ("Marc 👎", "declined"),
        *((f"Marc{rest}", "declined") for rest in (" ❌ en vacances", "❌travaille", " ❌ (partiel)", " ✗")),
        *((f"Marc{rest}", "declined") for rest in (" - ❌ grippe", " : 🚫 boulot", " (❌)", " 👎🏼 sorry")),
        *((f"Marc {rest}", "apart") for rest in ("❌ malade", "(malade)", "- sick")),
        *((f"Marc {rest}", "declined") for rest in ("✖️", "(pas là)", "pas là", "ne viendra pas")),
        *((f"Marc {rest}", "apart") for rest in ("absent", "ne vient pas")),
        ("Marc - finalement je peux pas", "declined"),
    ],
)
def test_a_line_that_is_nobody_who_plays(pattern, written, why):
    text = each(pattern).replace("Côme", "Côme\n" + pattern.format(first=written, n=3))
    assert read_roster(text) == NAMES
    assert [why for _, why in left_out(text)] == [why]


@pytest.mark.parametrize("written", ["Marc ❌ en vacances", "Marc ❌", "❌ Marc"])
def test_in_a_table_only_a_cross_in_the_names_own_cell_leaves_it_out(written):
    text = "\n".join(["Prénom;Payé", f"{written};✅", *(f"{name};✅" for name in NAMES)])
    text = text.replace("Côme;✅", "Côme;❌")
    assert (read_roster(text), left_out(text)[-1]) == (NAMES, ("Marc", "declined"))


@pytest.mark.parametrize(
    "remark",
    [
        "(non)",
        "(non payé)",
        "(pas là avant 21h)",
        "(repas ❌ boisson ✅)",
        "- repas ❌ vin ✅",
        "✅ en retard",
        "✅ (❌ pizza)",
        "✅ ❌ pas de voiture",
    ],
)
def test_a_no_to_something_else_leaves_nobody_out(remark):
    assert read_roster(LINES.replace("Côme", f"Côme {remark}")) == NAMES


@pytest.mark.parametrize(
    "rest",
    [", ❌ en vacances", ", 🚫 travaille", ", ❌", "; ❌ pas ce soir", ", désolé ❌", ", pas là", ", malade"],
)
def test_a_no_after_a_comma_is_for_the_name_before_it(rest):
    text = LINES.replace("Côme", f"Côme\nMarc{rest}")
    assert read_roster(text) == NAMES
    assert ("Marc", "declined") in left_out(text)


def test_a_tick_takes_nothing_from_the_name_before_it():
    assert "Côme R." in read_roster(LINES.replace("Côme", "Côme R. ✅ en retard"))


@pytest.mark.parametrize("pattern", ["{first} {sign}", "{sign} {first}", "{n}. {first} {sign}"])
@pytest.mark.parametrize("yes", ["✅", ""])
@pytest.mark.parametrize("coming", [1, 2, 3])
def test_crosses_count_however_many_they_are(pattern, yes, coming):
    signs = [yes] * coming + ["❌"] * 3
    text = "\n".join(pattern.format(first=NAMES[at], sign=sign, n=at + 1) for at, sign in enumerate(signs))
    assert read_roster(text) == NAMES[:coming]
    assert [why for _, why in left_out(text)] == ["declined"] * 3


@pytest.mark.parametrize("pattern", ["❌ {first}", "{first} ❌"])
def test_a_cross_on_every_line_leaves_nobody_out(pattern):
    assert read_roster(each(pattern)) == NAMES


@pytest.mark.parametrize("title", ["Réserve :", "Suppléants", "❌ Refusé (1)", "❓ Peut-être (1)", "Bench"])
def test_a_reserve_list(title):
    text = f"✅ Accepté (10)\n{LINES}\n{title}\nMarc"
    assert (read_roster(text), left_out(text)[-1]) == (NAMES, ("Marc", "apart"))


@pytest.mark.parametrize("before", ["", "Ce soir : ", "Merci à tous !\nOn compte sur vous\nPour jeudi\n"])
@pytest.mark.parametrize("between", [" ", ", ", "\n"])
def test_mentions(before, between):
    assert read_roster(before + each("@{first} {last}", between)) == WHOLE_NAMES


@pytest.mark.parametrize(
    "name",
    [
        "Marie de la Tour",
        "Jean-Paul De La Roche",
        "Anna van der Berg",
        "Ana Maria Garcia Lopez",
        "Ysé du Pont d'Arc",
    ],
)
def test_a_latecomer_with_a_long_name_is_one_player(name):
    assert read_roster(name) == [name]


def test_spaces_still_separate_first_names():
    assert read_roster("Ana Ben Eva Tom") == ["Ana", "Ben", "Eva", "Tom"]
    assert read_roster("Ana Ben Marie de la Tour Tom") == ["Ana", "Ben", "Marie de la Tour", "Tom"]


def test_a_whole_name_stays_as_people_typed_it_whatever_the_heading_asks():
    assert read_roster("Nom et prénom,Âge\n" + each("{first} {last},3{n}")) == WHOLE_NAMES


def answers(question, no="Non"):
    return f"Prénom;{question}\n" + each("{first};Oui").replace("Côme;Oui", f"Côme;Peut-être\nMarc;{no}")


@pytest.mark.parametrize(
    "question",
    [
        "Viens-tu ?",
        "Présent(e)",
        "Seras-tu là le 12 mars ?",
        "Tu participes à la soirée ?",
        "Are you coming?",
        "RSVP",
    ],
)
@pytest.mark.parametrize("no", ["Non", "no", "Non, désolé", "Je ne viens pas", "FAUX"])
def test_whoever_says_that_he_is_not_coming_is_left_out(question, no):
    assert read_roster(answers(question, no)) == NAMES
    assert left_out(answers(question, no))[1:] == [("Marc", "declined")]


@pytest.mark.parametrize(
    "question",
    [
        "Payé",
        "As-tu déjà joué ?",
        "Viens-tu en voiture ?",
        "Participes-tu au repas ?",
        "Absent ?",
        "Coming by car?",
    ],
)
def test_no_other_question_leaves_anyone_out(question):
    assert "Marc" in read_roster(answers(question))


def test_of_several_dates_one_is_enough():
    text = "Prénom;Dispo jeudi;Dispo samedi\nAna;non;oui\nBen;non;non\nEva;oui;non"
    assert read_roster(text) == ["Ana", "Eva"]


@pytest.mark.parametrize(
    "notes",
    [
        [[], ["Commentaires"], [], ["Roy", "Léa", "J'arrive tard"]],
        [["Total", 10], ["Remarques :"], [None, "Chips"]],
        [[], ["NB", "Pensez à apporter vos cartes"]],
        [[], [None, "Apporter des chaises"]],
    ],
)
def test_notes_under_a_table(notes):
    assert read_roster(workbook(Mars=[*TABLE, *notes])) == NAMES


@pytest.mark.parametrize("written", ["Côme_x000D_", "C&ocirc;me", "C&#244;me", "'Côme"])
def test_escapes_in_cells(written):
    assert read_roster("Prénom;Âge\n" + each("{first};3{n}").replace("Côme", written)) == NAMES
    assert read_roster(xlsx(CELLS | {(3, 1): written})) == NAMES


def xlsx(cells):
    book = Workbook()
    for (row, column), value in cells.items():
        book.active.cell(row + 1, column + 1, value)
    book.save(saved := BytesIO())
    return saved.getvalue()


def xls(cells):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Mars")
    for (row, column), value in cells.items():
        sheet.write(row, column, value)
    book.save(saved := BytesIO())
    return saved.getvalue()


def ods(cells, more=""):
    def gap(what, count, inside=""):
        repeated = f'table:number-{"rows" if inside else "columns"}-repeated="{count}"'
        return f"<table:table-{what} {repeated}>{inside}</table:table-{what}>" if count > 0 else ""

    xml, last_row, last_column = "", 0, -1
    for (row, column), value in sorted(cells.items()):
        if row > last_row:
            xml += (
                f"</table:table-row>{gap('row', row - last_row - 1, '<table:table-cell/>')}<table:table-row>"
            )
            last_column = -1
        xml += gap("cell", column - last_column - 1)
        xml += f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        last_row, last_column = row, column
    table = f'<table:table table:name="Mars"><table:table-row>{xml}</table:table-row>{more}</table:table>'
    with ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED) as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        file.writestr("content.xml", f"<office:document-content>{table}</office:document-content>")
    return saved.getvalue()


CELLS = {(row, column): cell for row, cells in enumerate(TABLE) for column, cell in enumerate(cells)}


@pytest.mark.parametrize("saved", [xlsx, xls, ods])
def test_each_kind_of_workbook_is_read_within_the_limits(saved):
    assert read_roster(saved(CELLS | {(3, 1): "Côme\r\n"})) == NAMES
    many = {(row, 0): "Ana" for row in range(limits.MOST_ROWS + 1)}
    assert refusal(saved(many)).key == "roster.error.too_many_rows"
    assert refusal(saved(CELLS)[:300]).key == "roster.error.damaged"


@pytest.mark.parametrize(
    ("saved", "corner"), [(xlsx, (1_048_575, 16_383)), (ods, (1_048_575, 16_383)), (xls, (9_000, 120))]
)
def test_a_lone_cell_in_a_far_corner_is_left_out(saved, corner):
    data = saved(CELLS | {corner: "Marc"})
    assert [(line.name, line.why) for line in read_lines(data)[1:]] == [
        *((name, None) for name in NAMES),
        ("Marc", "far"),
    ]


def test_a_few_bytes_that_ask_for_gigabytes_are_refused():
    text = 'office:value-type="string"><text:p>x</text:p>'
    cell = f'<table:table-cell table:number-columns-repeated="99" {text}</table:table-cell>'
    rows = f'<table:table-row table:number-rows-repeated="9999">{cell}</table:table-row>' * 90
    for data in (ods(CELLS, rows), xls(CELLS | {(65_535, 255): "Marc"})):
        assert refusal(data).key == "roster.error.workbook_too_large"


def test_every_reason_is_worded():
    for language in LANGUAGES:
        reasons = {Line("", why=why, under="X").reason(Wording(language)) for why in get_args(Why)}
        assert len(reasons) == len(get_args(Why))


PATTERNS = [
    "{}",
    "1. {}",
    "{};oui",
    "{}, Léa",
    "Absents : {}",
    "Merci, {}",
    "# {}",
    "[19:04] {}: ok",
    "{} :",
    "De : {}",
    "Total {}",
    "Prénom;{}",
    "~{}~",
    "Pour jeudi : {}, Tom, Eva",
]


@FUZZ
@given(st.lists(st.sampled_from(PATTERNS), max_size=12))
def test_no_line_goes_unaccounted_for(patterns):
    marks = [f"Zork{letter}" for letter in "abcdefghijkl"[: len(patterns)]]
    text = "\n".join([*map(str.format, patterns, marks), "Ana"])
    try:
        shown = " ".join(line.text for line in read_lines(text))
    except Refusal as error:
        assert error.key in ("roster.error.which_column", "roster.error.empty")
    else:
        assert [mark for mark in marks if mark not in shown] == []


def test_names_on_another_sheet_are_shown_as_left_out():
    lines = read_lines(workbook(Mars=TABLE, Retards=[["Yves"], ["Odile"]]))
    assert [line.name for line in lines if not line.why] == NAMES
    others = [(line.name, line.under) for line in lines if line.why == "other_sheet"]
    assert others == [("Yves", "Retards"), ("Odile", "Retards")]
