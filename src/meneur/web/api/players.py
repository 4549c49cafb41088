"""Joining a game, and what a player's link can do."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from meneur.engine.model.errors import Invalid
from meneur.evening import beats, chat, guesses, seats, tasks
from meneur.evening.evening import Evening
from meneur.web.access import AsPlayer, AsPublic
from meneur.web.api import bodies
from meneur.web.api.replies import NEEDS_LINK, Issued, reply
from meneur.web.site import player_link, site_of

router = APIRouter(tags=["players"])


@router.post("/codes", response_model=Issued)
async def open_code(request: Request, body: bodies.Code) -> Response:
    """The public link that a join code stands for."""
    site = site_of(request)
    return reply(Issued(site.keyring.sign(await site.link_of_code(body.code))))


@router.post("/join", response_model=Issued, status_code=201, dependencies=NEEDS_LINK)
async def join(access: AsPublic, body: bodies.Joining) -> Response:
    """With the public link. After the deal, the new link shows nothing of its seat until that is approved."""

    def enter(evening: Evening) -> str:
        if body.player is not None:
            return seats.claim(evening, body.player)
        if body.name is None:
            raise Invalid("web.error.malformed", where="body.name")
        return seats.enter_lobby(evening, body.name)

    return reply(Issued(access.site.keyring.sign(player_link(access.game_id, await access.act(enter)))), 201)


@router.post("/phone/claim", status_code=204, dependencies=NEEDS_LINK)
async def claim_seat(access: AsPlayer, body: bodies.Claiming) -> None:
    """A phone that has no seat asks for one."""
    await access.act(lambda evening: seats.claim(evening, body.player, access.phone))


@router.post("/phone/answer", status_code=204, dependencies=NEEDS_LINK)
async def answer_task(access: AsPlayer, body: bodies.Answered) -> None:
    """Answers the phone's task. A ballot can be changed for as long as its task is open."""
    given = body.given()
    await access.act(lambda e: tasks.answer(e, seats.player_of(e, access.phone), body.token, given))


@router.post("/phone/chat", status_code=204, dependencies=NEEDS_LINK)
async def send_message(access: AsPlayer, body: bodies.Said) -> None:
    await access.act(lambda e: chat.send(e, seats.player_of(e, access.phone), body.channel, body.text))


@router.put("/phone/suspects", status_code=204, dependencies=NEEDS_LINK)
async def guess_wolves(access: AsPlayer, body: bodies.Guessed) -> None:
    """For the dead: who the wolves are thought to be."""
    await access.act(lambda e: guesses.guess(e, seats.player_of(e, access.phone), body.suspects))


@router.put("/phone/pause", status_code=204, dependencies=NEEDS_LINK)
async def want_pause(access: AsPlayer, body: bodies.PauseWanted) -> None:
    """With no GM: the village stands still while most of its living players want it to."""
    await access.act(lambda e: beats.want_pause(e, seats.player_of(e, access.phone), body.wanted))
