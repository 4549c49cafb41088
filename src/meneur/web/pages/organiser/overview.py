"""One game as its organiser sees it. It shows no card: with no GM, the organiser plays too."""

from collections.abc import Mapping
from dataclasses import dataclass
from unicodedata import normalize

from fastapi import APIRouter, Request, WebSocket
from markupsafe import Markup
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response

from meneur.engine.model.errors import Illegal
from meneur.evening import views
from meneur.evening.evening import Evening
from meneur.text import Narrator
from meneur.web import live
from meneur.web.access import Access, AsOrganiser
from meneur.web.language import language_of, wording_of
from meneur.web.links import Link
from meneur.web.rendering import page, part, render
from meneur.web.site import gm_link, player_link, public_link

router = APIRouter(prefix="/o/{link}/games/{game}")

SILENT_AFTER = 20  # seconds, in which an open console would have been heard from several times


@dataclass(frozen=True, slots=True)
class Door:
    """A link, for this browser and for another device."""

    path: str
    url: str


@router.get("")
async def show_overview(request: Request, access: AsOrganiser) -> Response:
    screen, parts = await access.read(lambda e: (views.screen(e), _parts(request, access, e)))
    if screen.stage == "draft":
        return RedirectResponse(f"{access.path}/setup", 303)
    return page(
        request,
        "organiser/overview.html",
        live=f"{access.path}/live",
        parts=parts,
        screen=screen,
        path=access.path,
        desk=access.site.path(access.link),
    )


@router.websocket("/live")
async def follow_overview(websocket: WebSocket, access: AsOrganiser) -> None:
    await live.stream(websocket, access, lambda evening: _parts(websocket, access, evening))


@router.get("/phones/{phone}")
async def show_personal_link(request: Request, phone: str, access: AsOrganiser) -> Response:
    """For a player to scan. A host could keep it, and so is refused."""

    def name_of_holder(evening: Evening) -> str:
        if not evening.options.gm:
            raise Illegal("evening.error.no_gm")
        device = next((device for device in views.overview(evening).devices if device.id == phone), None)
        if device is None or device.player is None or device.state != "seated":
            raise Illegal("evening.error.no_request")
        return evening.names.get(device.player, device.name)

    name = await access.read(name_of_holder)
    url = access.site.url(request, player_link(access.game_id, phone))
    return page(request, "organiser/personal.html", name=name, url=url, path=access.path)


def _parts(connection: HTTPConnection, access: Access, evening: Evening) -> Mapping[str, Markup]:
    screen, overview, site = views.screen(evening), views.overview(evening), access.site
    if screen.stage == "draft":
        return {}
    wording = wording_of(connection)
    narrator = Narrator.of(wording, screen.game) if screen.game else None
    public = public_link(evening)

    def door(link: Link) -> Door:
        return Door(site.path(link), site.url(connection, link))

    def piece(name: str, template: str, **context: object) -> tuple[str, Markup]:
        shared = {"screen": screen, "overview": overview, "narrator": narrator, "path": access.path}
        t = narrator.wording if narrator else wording
        html = render(f"organiser/{template}.html", language_of(connection), t=t, **shared, **context)
        return name, part(name, html)

    pieces = [
        piece("news", "news", desk=site.path(access.link)),
        piece("road", "road"),
        piece("seats", "seats", by_name=sorted(screen.chairs, key=_alphabetical)),
        piece("options", "options"),
        piece("tools", "tools"),
        piece(
            "join", "join", door=door(public), code=site.keyring.code(public), home=site.base_url(connection)
        ),
    ]
    for village in range(len(screen.village_names)):
        console = door(gm_link(evening, village)) if screen.options.gm else None
        heard = _last_contact(access, overview, village) if console else None
        silent = heard is not None and evening.now - heard > SILENT_AFTER
        pieces += [
            piece(f"village-{village}", "village", index=village),
            piece(f"contact-{village}", "contact", index=village, heard=heard, silent=silent),
            piece(f"door-{village}", "door", index=village, console=console, public=door(public)),
        ]
    return dict(pieces)


def _alphabetical(chair: views.Chair) -> str:
    """Élise goes with the Es."""
    return normalize("NFD", chair.name.casefold())


def _last_contact(access: Access, overview: views.Overview, village: int) -> float | None:
    acted_at = overview.villages[village].acted_at if overview.villages else None
    return max(filter(None, (access.site.contacts.get((access.game_id, village)), acted_at)), default=None)
