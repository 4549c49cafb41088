"""What a GM looks up: the menu, a player, a card to show, the rules and the story so far."""

from fastapi import APIRouter
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse

from meneur.text import dossier, story
from meneur.web.access import AsGm
from meneur.web.pages.console.console import Console, sheet
from meneur.web.pages.console.corrections import possible
from meneur.web.pages.console.disputes import rules_by_relevance
from meneur.web.pages.console.seating import public_marks

router = APIRouter()


@router.get("/menu")
async def show_menu(request: Request, access: AsGm) -> HTMLResponse:
    return await sheet(access, request, lambda console: console.render("sheets/menu"))


@router.get("/players/{player}")
async def show_player(request: Request, access: AsGm, player: int) -> HTMLResponse:
    def draw(console: Console) -> Markup:
        seat = console.seat(player)
        return console.render(
            "sheets/player",
            seat=seat,
            marks=public_marks(console, seat),
            dossier=dossier(console.game.secrets[player], console.narrator),
            kinds=possible(console, seat),
        )

    return await sheet(access, request, draw)


@router.get("/players/{player}/card")
async def show_card(request: Request, access: AsGm, player: int, passing: bool = False) -> HTMLResponse:
    """When the phone is `passing` round the circle, it leads on to the next player's."""

    def draw(console: Console) -> Markup:
        seat, circle = console.seat(player), console.without_a_phone
        later = circle[circle.index(seat) + 1 :] if passing and seat in circle else []
        secrets = console.game.secrets[player]
        return console.render("sheets/card", seat=seat, secrets=secrets, following=next(iter(later), None))

    return await sheet(access, request, draw)


@router.get("/dispute")
async def show_rules(request: Request, access: AsGm) -> HTMLResponse:
    def draw(console: Console) -> Markup:
        at_hand, others = rules_by_relevance(console)
        return console.render("sheets/rules", at_hand=at_hand, others=others)

    return await sheet(access, request, draw)


@router.get("/journal")
async def show_journal(request: Request, access: AsGm) -> HTMLResponse:
    def draw(console: Console) -> Markup:
        events = console.game.journal if console.eyes_closed else console.village.chronicle
        return console.render("sheets/journal", chapters=story(events, console.narrator)[::-1])

    return await sheet(access, request, draw)
