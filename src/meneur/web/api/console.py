"""What a GM's link can do."""

from fastapi import APIRouter
from starlette.responses import Response

from meneur.engine.model.events import Event
from meneur.evening.actions import gm, staff
from meneur.web.access import AsGm
from meneur.web.api import bodies
from meneur.web.api.replies import NEEDS_LINK, Issued, reply
from meneur.web.links import player_link

router = APIRouter(prefix="/console", tags=["console"], dependencies=NEEDS_LINK)


@router.post("/answer", status_code=204)
async def answer_step(access: AsGm, body: bodies.GmAnswer) -> None:
    """Answers the open step. A cue is passed with a null answer."""
    await access.do(gm.AnswerStep(body.token, body.given(), body.offers, body.confirmed))


@router.post("/undo", status_code=204)
async def undo(access: AsGm, body: bodies.AtStep) -> None:
    await access.do(gm.UndoStep(body.token))


@router.post("/correction", status_code=204)
async def correct(access: AsGm, body: bodies.Corrected) -> None:
    await access.do(gm.Correct(**dict(body)))


@router.post("/ballot", status_code=204)
async def enter_ballot(access: AsGm, body: bodies.BallotEntered) -> None:
    """One player's ballot, to be counted with those of the phones."""
    await access.do(gm.EnterBallot(body.token, body.player, body.given()))


@router.put("/hands", status_code=204)
async def count_hands(access: AsGm, body: bodies.HandsCounted) -> None:
    """Keeps the hands that have been counted so far, and decides nothing."""
    await access.do(gm.CountHands(body.token, body.given()))


@router.post("/close-vote", status_code=204)
async def close_vote(access: AsGm, body: bodies.VoteClosed) -> None:
    """Answers the open step with what has been cast."""
    await access.do(gm.CloseVote(body.token, body.offers, body.confirmed))


@router.post("/bots", status_code=204)
async def let_bots_play(access: AsGm, body: bodies.AtStep) -> None:
    """Bots answer the open step, for all who have not."""
    await access.do(gm.LetBotsPlay(body.token))


@router.post("/timer", status_code=204)
async def set_timer(access: AsGm, body: bodies.TimerSet) -> None:
    await access.do(gm.SetTimer(body.action))


@router.post("/cards", status_code=204)
async def record_card(access: AsGm, body: bodies.CardHeld) -> None:
    """With physical cards, before the game: who holds what."""
    token = body.token
    meant = {
        "hold": gm.RecordCard(token, body.player),
        "house": gm.RecordBuilding(token, body.player),
        "take_back": gm.TakeCardBack(token),
        "confirm": gm.ConfirmCards(token),
    }
    await access.do(meant[body.action])


@router.get("/journal", response_model=list[Event])
async def journal(access: AsGm) -> Response:
    """All that has happened in the village, secrets included."""
    return await access.read(lambda evening: reply(evening.backstage(access.actor)[0].journal))


@router.put("/phones/{phone}", status_code=204)
async def decide_on_own_phone(access: AsGm, phone: str, body: bodies.Decision) -> None:
    """For a seat of this village."""
    await access.do(staff.DecideOnPhone(phone, body.approved))


@router.post("/players/{player}/link", response_model=Issued, status_code=201)
async def issue_player_link(access: AsGm, player: int) -> Response:
    """A new personal link for this seat. Its earlier one stops working."""
    phone = await access.apply(staff.IssueLink(player))
    return reply(Issued(access.site.keyring.sign(player_link(access.game_id, phone))), 201)


@router.put("/bots/{player}", status_code=204)
async def seat_own_bot(access: AsGm, player: int, body: bodies.BotSeat) -> None:
    """For a seat of this village."""
    await access.do(staff.SeatBot(player, body.plays))
