"""The night as a whole: the closing hour, messages between organiser and GMs, and side games."""

from fastapi import APIRouter
from pydantic import Field, StrictBool
from starlette.responses import Response

from meneur.evening import Evening
from meneur.evening.actions import clubroom
from meneur.evening.views import Clubroom, Tidings, WaitingRoom
from meneur.web.access import AsGm, AsOrganiser, AsPlayer, AtDesk
from meneur.web.api import bodies, seeing
from meneur.web.api.replies import NEEDS_LINK, View, reply
from meneur.web.api.viewers import AnyViewer

router = APIRouter(tags=["clubroom"], dependencies=NEEDS_LINK)


class SideGame(bodies.Body):
    token: bodies.Word = Field(description="The clubroom's `side_game_token`.")
    players: bodies.Players
    gm: StrictBool = True


@router.get("/games/{game}/clubroom", response_model=Clubroom)
async def show_clubroom(access: AsOrganiser) -> Response:
    """When the game may end, the unread messages, and who could play a side game."""
    return reply(
        await access.read(lambda evening: evening.clubroom(access.actor, access.site.evenings.clock()))
    )


@router.put("/games/{game}/closing", status_code=204)
async def set_closing(access: AsOrganiser, body: clubroom.SetClosing) -> None:
    """When the room closes. To call a last day, put `last_day` in the game's settings."""
    await access.do(body)


@router.post("/games/{game}/memos", status_code=204)
async def tell_gms(access: AsOrganiser, body: clubroom.TellGms) -> None:
    await access.do(body)


@router.post("/games/{game}/memos/read", status_code=204)
async def answer_call(access: AsOrganiser, body: clubroom.AnswerCall) -> None:
    await access.do(body)


@router.post("/games/{game}/side-games", response_model=View, status_code=201)
async def start_side_game(desk: AtDesk, access: AsOrganiser, body: SideGame) -> Response:
    """Deals a classic game to players who are out of play. Their phones are given its links."""
    made = await desk.site.start_side_game(desk.owner, access.game_id, body.token, body.players, body.gm)
    return await seeing.shown(desk.game(made), 201)


@router.get("/console/tidings", response_model=Tidings)
async def show_tidings(access: AsGm) -> Response:
    """Unread messages, the villages that wait for the convoy, and who must be fetched from a side game."""
    return reply(await access.read(lambda evening: evening.tidings(access.actor)))


@router.post("/console/memos", status_code=204)
async def call_organiser(access: AsGm, body: clubroom.CallOrganiser) -> None:
    await access.do(body)


@router.post("/console/memos/read", status_code=204)
async def read_memos(access: AsGm, body: clubroom.ReadMemos) -> None:
    await access.do(body)


@router.post("/console/fetch-back", status_code=204)
async def fetch_back(access: AsGm, body: clubroom.FetchBack) -> None:
    await access.do(body)


@router.put("/phone/side-game", status_code=204)
async def want_side_game(access: AsPlayer, body: clubroom.WantSideGame) -> None:
    """For a player who is out of play."""
    await access.do(body)


@router.get("/view/waiting-room", response_model=WaitingRoom)
async def show_waiting_room(access: AnyViewer) -> Response:
    """How many of the dead have guessed. An organiser names the `game`."""
    return reply(await access.read(Evening.waiting_room))
