"""Joining a game, and what a player's link can do."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from meneur.engine.model.errors import Invalid
from meneur.evening.actions import player
from meneur.web.access import AsPlayer, AsPublic
from meneur.web.api import bodies
from meneur.web.api.replies import NEEDS_LINK, Issued, reply
from meneur.web.links import player_link
from meneur.web.site import site_of

router = APIRouter(tags=["players"])


@router.post("/codes", response_model=Issued)
async def open_code(request: Request, body: bodies.Code) -> Response:
    """The public link that a join code stands for."""
    site = site_of(request)
    return reply(Issued(site.keyring.sign(await site.link_of_code(body.code))))


@router.post("/join", response_model=Issued, status_code=201, dependencies=NEEDS_LINK)
async def join(access: AsPublic, body: bodies.Joining) -> Response:
    """With the public link. After the deal, the new link shows nothing of its seat until that is approved."""
    if body.player is not None:
        phone = await access.apply(player.AskForSeat(body.player))
    elif body.name is not None:
        phone = await access.apply((player.AskForName if body.returning else player.JoinLobby)(body.name))
    else:
        raise Invalid("web.error.malformed", where="body.name")
    return reply(Issued(access.site.keyring.sign(player_link(access.game_id, phone))), 201)


@router.put("/phone/name", status_code=204, dependencies=NEEDS_LINK)
async def take_other_name(access: AsPlayer, body: bodies.Renamed) -> None:
    """Before the deal: another name. One that this phone had added leaves the list."""
    name = body.name
    await access.do(player.AskForName(name) if body.returning else player.TakeOtherName(name, body.is_listed))


@router.post("/phone/statement", status_code=204, dependencies=NEEDS_LINK)
async def tell_bots(access: AsPlayer, body: bodies.Statement) -> None:
    """One of the phone's `statements`. The bots may answer."""
    await access.do(player.TellBots(body.kind, body.target, body.card))


@router.post("/phone/claim", status_code=204, dependencies=NEEDS_LINK)
async def claim_seat(access: AsPlayer, body: bodies.Claiming) -> None:
    """A phone that has no seat asks for one."""
    await access.do(player.AskForSeat(body.player))


@router.post("/phone/answer", status_code=204, dependencies=NEEDS_LINK)
async def answer_task(access: AsPlayer, body: bodies.Answered) -> None:
    """Answers the phone's task. A ballot can be changed for as long as its task is open."""
    await access.do(player.AnswerTask(body.token, body.given(), body.by_lot))


@router.post("/phone/chat", status_code=204, dependencies=NEEDS_LINK)
async def send_message(access: AsPlayer, body: bodies.Said) -> None:
    await access.do(player.Say(body.channel, body.text))


@router.put("/phone/suspects", status_code=204, dependencies=NEEDS_LINK)
async def guess_wolves(access: AsPlayer, body: bodies.Guessed) -> None:
    """For the dead: who the wolves are thought to be."""
    await access.do(player.GuessWolves(body.suspects))


@router.put("/phone/pause", status_code=204, dependencies=NEEDS_LINK)
async def want_pause(access: AsPlayer, body: bodies.PauseWanted) -> None:
    """With no GM: the village stands still while most of its living players want it to."""
    await access.do(player.WantPause(body.wanted))
