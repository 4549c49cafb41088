"""What an organiser's link can do."""

from functools import partial

from fastapi import APIRouter
from starlette.responses import Response

from meneur.engine.model.errors import Illegal
from meneur.engine.model.setup import ClubCard, Seat, Setup, VillageSetup
from meneur.evening import beats, organising, seats
from meneur.evening.draft import Draft
from meneur.evening.evening import Evening
from meneur.evening.options import Options
from meneur.evening.summary import Listing
from meneur.setup import plan
from meneur.setup.rosters import tell_apart
from meneur.web.access import Access, AsOrganiser, AtDesk
from meneur.web.api import bodies, seeing
from meneur.web.api.replies import NEEDS_LINK, Issued, View, reply

router = APIRouter(tags=["organiser"], dependencies=NEEDS_LINK)


async def _shown(access: Access, status: int = 200) -> Response:
    return await access.read(lambda evening: reply(seeing.view(access, evening), status))


@router.get("/games", response_model=list[Listing])
async def list_games(desk: AtDesk) -> Response:
    """The last created first."""
    return reply(await desk.site.host.games(desk.owner))


@router.post("/games", response_model=View, status_code=201)
async def create_game(desk: AtDesk, body: bodies.NewGame) -> Response:
    return await _shown(desk.game(await desk.site.new_game(desk.owner, partial(_prepare, body))), 201)


def _prepare(body: bodies.NewGame, evening: Evening) -> None:
    club_cards = tuple(ClubCard(**card.model_dump()) for card in body.club_cards)
    listed = [seat.name for village in body.table for seat in village.seats] if body.table else body.names
    names = [name for name in tell_apart(listed) if name]
    draft = Draft(
        rules=body.rules,
        villages=len(body.table) if body.table else body.villages,
        deck=body.deck,
        settings=body.settings,
        club_cards=club_cards,
        options=body.options,
    ).with_names(names)
    if draft.plan and body.table is None:
        asked = plan(len(names), rules=body.rules, villages=body.villages, deck=body.deck, extra=body.extra)
        draft = draft.with_plan(asked)
    organising.redraft(evening, draft)
    if body.table is not None:
        villages = [
            VillageSetup(**{**dict(village), "seats": [Seat(**dict(seat)) for seat in village.seats]})
            for village in body.table
        ]
        rules = body.rules or ("multivillage" if len(villages) > 1 else "classic")
        seed = evening.chance("seed").getrandbits(53) if body.seed is None else body.seed
        organising.seat(evening, Setup(villages, rules, body.settings, seed, club_cards))
    elif body.deal:
        organising.deal_cards(evening, body.seed)


@router.delete("/games/{game}", status_code=204)
async def erase_game(access: AsOrganiser) -> None:
    """For good."""
    await access.site.host.erase(access.game_id)


@router.post("/games/{game}/deal", response_model=View)
async def deal(access: AsOrganiser) -> Response:
    """Closes the lobby, and deals."""
    await access.act(organising.deal_cards)
    return await _shown(access)


@router.put("/games/{game}/options", status_code=204)
async def change_options(access: AsOrganiser, options: Options) -> None:
    await access.act(lambda evening: organising.change_options(evening, options))


@router.post("/games/{game}/stop", status_code=204)
async def stop(access: AsOrganiser) -> None:
    """Ends the game where it stands, with results."""
    await access.act(organising.stop)


@router.post("/games/{game}/rewind", status_code=204)
async def rewind(access: AsOrganiser, body: bodies.AtStep) -> None:
    """Takes back the last convoy or stop, and all since. The token is the overview's `rewind_token`."""
    await access.act(lambda evening: organising.rewind(evening, body.token))


@router.post("/games/{game}/again", response_model=View, status_code=201)
async def play_again(access: AsOrganiser) -> Response:
    """A new game, in its lobby, with the same people and their phones."""
    sequel = await access.site.play_again(access.game_id)
    return await _shown(Access(access.site, access.link, sequel), 201)


@router.post("/games/{game}/links/public", response_model=View)
async def reissue_public_link(access: AsOrganiser) -> Response:
    """The public link and its code stop working, and there are new ones."""
    await access.site.reissue(access.game_id, "public")
    return await _shown(access)


@router.post("/games/{game}/links/gm/{village}", response_model=View)
async def reissue_gm_link(access: AsOrganiser, village: int) -> Response:
    """That village's GM link stops working, and there is a new one."""
    if not 0 <= village < await access.read(lambda evening: len(evening.village_names)):
        raise Illegal("error.no_such_village")
    await access.site.reissue(access.game_id, f"gm{village}")
    return await _shown(access)


@router.post("/links/organiser", response_model=Issued)
async def reissue_organiser_link(desk: AtDesk) -> Response:
    """The link that sent this stops working."""
    return reply(Issued(desk.site.keyring.sign(await desk.site.reissue_organiser_link(desk.owner))))


@router.put("/games/{game}/phones/{phone}", status_code=204)
async def decide_on_phone(access: AsOrganiser, phone: str, body: bodies.Decision) -> None:
    await access.act(lambda evening: (seats.approve if body.approved else seats.dismiss)(evening, phone))


@router.put("/games/{game}/bots/{player}", status_code=204)
async def seat_bot(access: AsOrganiser, player: int, body: bodies.BotSeat) -> None:
    await access.act(lambda evening: seats.set_bot(evening, player, body.plays))


@router.post("/games/{game}/bots", status_code=204)
async def fill_with_bots(access: AsOrganiser) -> None:
    """Bots take every seat that has no phone."""
    await access.act(seats.fill_with_bots)


@router.post("/games/{game}/villages/{village}/hurry", status_code=204)
async def hurry(access: AsOrganiser, village: int) -> None:
    """With no GM: ends the present wait, and any pause."""
    await access.act(lambda evening: beats.hurry(evening, village))
