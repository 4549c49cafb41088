"""What an organiser does: edit the draft, deal, change how the table plays, stop, and play again."""

from dataclasses import replace

from meneur.engine.model.commands import Rewind, Stop
from meneur.engine.model.errors import Illegal, Stale
from meneur.engine.model.settings import Settings
from meneur.engine.model.setup import Setup
from meneur.engine.table import check
from meneur.evening import facts
from meneur.evening.boxes import boxes
from meneur.evening.draft import Draft
from meneur.evening.evening import Evening
from meneur.evening.options import Options
from meneur.setup import deal


def check_undealt(evening: Evening) -> None:
    if evening.stage != "draft":
        raise Stale("evening.error.already_dealt")


def redraft(evening: Evening, draft: Draft) -> None:
    check_undealt(evening)
    draft.options.check()
    Settings.of(draft.plan.rules if draft.plan else "classic", draft.settings)
    evening.record(facts.Drafted(draft))


def deal_cards(evening: Evening, seed: int | None = None) -> None:
    draft = evening.draft
    setup = deal(draft.planned(), draft.circles, seed, draft.departures, draft.club_cards)
    tables = zip(setup.villages, boxes(evening), strict=True)
    seat(evening, replace(setup, villages=tuple(replace(table, stage=box.stage) for table, box in tables)))


def seat(evening: Evening, setup: Setup) -> None:
    """Fixes the table. The game starts at once, unless physical cards have yet to be recorded."""
    check_undealt(evening)
    check(setup)
    physical = evening.options.physical_cards
    evening.record(facts.Dealt(setup) if physical else facts.Started(setup, evening.now))
    players = {name: player for player, name in evening.names.items()}
    for phone in list(evening.phones.values()):
        if phone.state == "lobby":
            player = players.pop(phone.name, None)
            evening.record(
                facts.Phone(phone.id, phone.name, "unseated" if player is None else "seated", player)
            )
    for name, bot in players.items():  # a phone that took a bot's name has its seat
        if name in evening.draft.bots:
            evening.record(facts.Bot(bot, True))


def change_options(evening: Evening, options: Options) -> None:
    """Once cards are dealt, what decides who may see them is fixed."""
    options.check()
    old = evening.options
    fixed = ("gm", "physical_cards", "rehearsal", "bot_villages")
    if evening.stage != "draft" and any(getattr(options, name) != getattr(old, name) for name in fixed):
        raise Illegal("evening.error.fixed_option")
    evening.record(facts.Drafted(replace(evening.draft, options=options)))


def stop(evening: Evening) -> None:
    evening.play(Stop())


def rewind(evening: Evening, token: str) -> None:
    """Takes back the last convoy or stop. With no GM, the host could use it to learn what happens next."""
    if not evening.options.gm:
        raise Illegal("evening.error.no_gm")
    evening.play(Rewind(token))


def reissue(evening: Evening, holder: str) -> None:
    evening.record(facts.Reissued(holder, evening.generations.get(holder, 0) + 1))


def sequel(evening: Evening) -> list[facts.Fact]:
    """The first facts of another game for the same people, whose phones follow them there."""
    draft, names, gone = evening.draft, evening.names, set()
    if evening.started:
        villages = evening.game.public_view().villages
        gone = {seat.id for village in villages for seat in village.seats if seat.went_home}
    if names:
        draft = replace(draft, bots=tuple(names[bot] for bot in sorted(evening.bots) if bot in names))
        draft = draft.with_names([name for player, name in names.items() if player not in gone])
    phones = [
        facts.Phone(
            phone.id, phone.name if phone.player is None else names.get(phone.player, phone.name), "lobby"
        )
        for phone in evening.phones.values()
        if phone.state in ("lobby", "seated") and phone.player not in gone
    ]
    return [facts.Drafted(draft), *phones]
