"""Setting a game up."""

from collections.abc import Sequence
from dataclasses import replace

from fastapi import APIRouter
from starlette.responses import Response

from meneur.engine.model.errors import unknown
from meneur.engine.model.setup import ClubCard, Seat, Setup, VillageSetup
from meneur.engine.table import check, check_club_cards
from meneur.evening import organising, roster
from meneur.evening.draft import Draft
from meneur.evening.evening import Evening
from meneur.setup import Plan, check_plan, plan
from meneur.setup import deal as deal_plan
from meneur.setup.plans import VillagePlan
from meneur.setup.rosters import tell_apart
from meneur.web.access import AsOrganiser, AtDesk
from meneur.web.api import bodies, seeing
from meneur.web.api.replies import NEEDS_LINK, Planned, PlannedVillage, View, reply

USUAL_TURNOUT = 15

router = APIRouter(tags=["organiser"], dependencies=NEEDS_LINK)


@router.post("/games", response_model=View, status_code=201)
async def create_game(desk: AtDesk, body: bodies.NewGame) -> Response:
    def prepare(evening: Evening) -> None:
        if body.table is not None:
            _lay_out(evening, body, body.table)
            return
        draft = _draft(body)
        if not body.plan and len(draft.circles) > 1:  # the seed also says who goes to which village
            draft = roster.shuffled(draft, seed=body.seed)
        organising.redraft(evening, draft)
        if body.deal:
            organising.deal_cards(evening, body.seed)

    return await seeing.shown(desk.game(await desk.site.new_game(desk.owner, prepare)), 201)


@router.get("/games/{game}/draft", response_model=Planned)
async def show_draft(access: AsOrganiser) -> Response:
    """What is to be dealt. It can be edited, and sent back. Refused once the cards are dealt."""

    def look(evening: Evening) -> Planned:
        organising.check_undealt(evening)
        return _planned(evening.draft)

    return reply(await access.read(look))


@router.put("/games/{game}/draft", response_model=Planned)
async def replace_draft(access: AsOrganiser, body: bodies.Wishes) -> Response:
    """Before the deal. Phones whose names are left out are sent away."""
    draft = _draft(body)

    def redraft(evening: Evening) -> None:
        roster.remove(evening, [name for name in evening.draft.names if name not in draft.names])
        organising.redraft(evening, draft)

    await access.act(redraft)
    return reply(_planned(draft))


@router.post("/games/{game}/deal", response_model=View)
async def deal(access: AsOrganiser) -> Response:
    """Closes the lobby, and deals."""
    await access.act(organising.deal_cards)
    return await seeing.shown(access)


def _unplanned(body: bodies.Wishes, villages: int | None) -> Draft:
    plan(USUAL_TURNOUT, rules=body.rules, deck=body.deck)  # refuses a preset or a deck that does not exist
    club_cards = tuple(ClubCard(**card.model_dump()) for card in body.club_cards)
    check_club_cards(club_cards)
    return Draft(
        rules=body.rules,
        villages=villages,
        deck=body.deck,
        settings=body.settings,
        club_cards=club_cards,
        options=body.options,
    )


def _draft(body: bodies.Wishes) -> Draft:
    draft = _as_planned(body, body.plan) if body.plan else _as_usual(body)
    for bot in body.bots:
        if bot not in draft.names:
            raise unknown("player", bot, draft.names)
    return replace(draft, bots=tuple(dict.fromkeys(body.bots)))


def _as_usual(body: bodies.Wishes) -> Draft:
    draft = _unplanned(body, body.villages).with_names([name for name in tell_apart(body.names) if name])
    if draft.plan is None:
        return draft
    players = len(draft.names)
    return draft.with_plan(
        plan(players, rules=body.rules, villages=body.villages, deck=body.deck, extra=body.extra)
    )


def _as_planned(body: bodies.Wishes, villages: Sequence[bodies.VillageWish]) -> Draft:
    draft = _unplanned(body, len(villages))
    own = Plan(
        _rules(body, len(villages)),
        tuple(VillagePlan(each.name, len(each.names), each.cards, each.buildings) for each in villages),
    )
    check_plan(own, draft.club_cards)
    circles = tuple(tuple(village.names) for village in villages)
    check(deal_plan(own, circles, 0, draft.settings, draft.club_cards))  # a trial, for what only a deal shows
    return replace(draft, names=sum(circles, ()), plan=own, circles=circles)


def _lay_out(evening: Evening, body: bodies.NewGame, table: Sequence[bodies.NewVillage]) -> None:
    names = [name for name in tell_apart([seat.name for each in table for seat in each.seats]) if name]
    draft = _unplanned(body, len(table)).with_names(names)
    organising.redraft(evening, replace(draft, bots=tuple(body.bots)))
    villages = [
        VillageSetup(**{**dict(village), "seats": [Seat(**dict(seat)) for seat in village.seats]})
        for village in table
    ]
    seed = evening.chance("seed").getrandbits(53) if body.seed is None else body.seed
    organising.seat(evening, Setup(villages, _rules(body, len(table)), body.settings, seed, draft.club_cards))


def _rules(body: bodies.Wishes, villages: int) -> str:
    return body.rules or ("multivillage" if villages > 1 else "classic")


def _planned(draft: Draft) -> Planned:
    villages = zip(draft.plan.villages if draft.plan else (), draft.circles, strict=True)
    return Planned(
        draft.names,
        [
            PlannedVillage(village.name, names, village.cards, village.buildings)
            for village, names in villages
        ],
        draft.preset,
        draft.settings,
        draft.club_cards,
        draft.options,
        draft.bots,
    )
