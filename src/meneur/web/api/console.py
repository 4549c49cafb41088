"""What a GM's link can do."""

from fastapi import APIRouter
from starlette.responses import Response

from meneur.engine.model.commands import Correction, Reply, Undo
from meneur.engine.model.events import Event
from meneur.evening import holdings, refereeing, seats, timers
from meneur.evening.evening import Evening
from meneur.web.access import AsGm
from meneur.web.api import bodies
from meneur.web.api.replies import NEEDS_LINK, Issued, reply
from meneur.web.site import player_link

router = APIRouter(prefix="/console", tags=["console"], dependencies=NEEDS_LINK)


@router.post("/answer", status_code=204)
async def answer_step(access: AsGm, body: bodies.GmAnswer) -> None:
    """Answers the open step. A cue is passed with a null answer."""
    command = Reply(access.village, body.token, body.given(), body.offers)
    await access.act(lambda evening: evening.play(command, confirmed=body.confirmed))


@router.post("/undo", status_code=204)
async def undo(access: AsGm, body: bodies.AtStep) -> None:
    await access.act(lambda evening: evening.play(Undo(access.village, body.token)))


@router.post("/correction", status_code=204)
async def correct(access: AsGm, body: bodies.Corrected) -> None:
    correction = Correction(access.village, **body.model_dump(exclude={"confirmed"}))
    await access.act(lambda evening: refereeing.correct(evening, correction, confirmed=body.confirmed))


@router.post("/ballot", status_code=204)
async def enter_ballot(access: AsGm, body: bodies.BallotEntered) -> None:
    """One player's ballot, to be counted with those of the phones."""
    village, given = access.village, body.given()
    await access.act(lambda evening: refereeing.cast_for(evening, village, body.token, body.player, given))


@router.post("/close-vote", status_code=204)
async def close_vote(access: AsGm, body: bodies.VoteClosed) -> None:
    """Answers the open step with what has been cast."""

    def close(evening: Evening) -> None:
        refereeing.close_vote(evening, access.village, body.token, body.offers, confirmed=body.confirmed)

    await access.act(close)


@router.post("/bots", status_code=204)
async def let_bots_play(access: AsGm, body: bodies.AtStep) -> None:
    """Bots answer the open step, for all who have not."""
    await access.act(lambda evening: refereeing.let_bots_play(evening, access.village, body.token))


@router.post("/timer", status_code=204)
async def set_timer(access: AsGm, body: bodies.TimerSet) -> None:
    await access.act(lambda evening: timers.control(evening, access.village, body.action))


@router.post("/cards", status_code=204)
async def record_card(access: AsGm, body: bodies.CardHeld) -> None:
    """With physical cards, before the game: who holds what."""

    def record(evening: Evening) -> None:
        if body.action == "hold":
            holdings.hold(evening, access.village, body.token, body.player)
        else:
            act = holdings.confirm if body.action == "confirm" else holdings.take_back
            act(evening, access.village, body.token)

    await access.act(record)


@router.get("/journal", response_model=list[Event])
async def journal(access: AsGm) -> Response:
    """All that has happened in the village, secrets included."""
    return await access.read(lambda evening: reply(evening.game.gm_view(access.village).journal))


@router.put("/phones/{phone}", status_code=204)
async def decide_on_own_phone(access: AsGm, phone: str, body: bodies.Decision) -> None:
    """For a seat of this village."""
    decide = seats.approve if body.approved else seats.dismiss
    await access.act(lambda evening: decide(evening, phone, village=access.village))


@router.post("/players/{player}/link", response_model=Issued, status_code=201)
async def issue_player_link(access: AsGm, player: int) -> Response:
    """A new personal link for this seat. Its earlier one stops working."""
    phone = await access.act(lambda evening: seats.issue(evening, player, village=access.village))
    return reply(Issued(access.site.keyring.sign(player_link(access.game_id, phone))), 201)


@router.put("/bots/{player}", status_code=204)
async def seat_own_bot(access: AsGm, player: int, body: bodies.BotSeat) -> None:
    """For a seat of this village."""
    await access.act(lambda evening: seats.set_bot(evening, player, body.plays, village=access.village))
