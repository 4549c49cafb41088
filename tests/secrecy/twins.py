"""Plays a game by a fixed policy, so that a twin that differs in one secret has the same public events."""

from dataclasses import dataclass, field

from meneur import Amend, Correction, Pair, Reply, Setup
from meneur.engine.log import answer_to_plain
from meneur.evening import timeline
from meneur.evening.table import devices, tasks
from meneur.web.links import gm_link, player_link, public_link
from tests.secrecy.watching import ANSWER, VIEW, Watcher
from tests.support.inside import inside
from tests.support.scenes import seated
from tests.support.staging import state_of

ANA, BEN = 0, 1  # she is in no secret, and he is in every one
FIRST_BYSTANDER = 3
ELECTIONS = ("election", "bailiff")
MOST_MOVES = 2000


@dataclass(frozen=True)
class Twin:
    setup: Setup
    plays: dict = field(default_factory=dict)  # answers by kind of question, or by kind and day
    slips: tuple = ()  # the GM's corrections at the first recap, each a kind and its players
    amended: dict = field(default_factory=dict)  # the settings that are changed as the game opens


@dataclass(frozen=True)
class Seen:
    transcripts: dict  # by viewer
    asked: set  # the kinds of the questions and powers that came up
    chronicles: list


def choice(twin, question, day, voter=None):
    """Unless the twin says otherwise: use every power, on the last seats."""
    for key in ((question.kind, day), question.kind):
        if key in twin.plays:
            # With no GM, a secret question by day is put to everyone, as a yes or a no.
            return bool(twin.plays[key]) or None if question.shape == "yes_no" else twin.plays[key]
    players = sorted(question.players if voter is None else question.nameable_by(voter))
    match question.shape:
        case "player" if players and question.kind in ELECTIONS:
            return next((player for player in players if player >= FIRST_BYSTANDER), players[-1])
        case "player" if players:
            return players[-1]
        case "players":
            return players[-question.least :]
        case "option":
            return question.options[0]
        case "yes_no":
            return True
        case "pair":
            return question.pairs[0] if question.pairs else Pair(question.options[0], players[-1])
        case "powers" if question.powers:
            return Pair(question.powers[0].kind, choice(twin, question.powers[0], day))
    return None


class Table:
    """Everyone has a phone. A GM answers only what no phone is asked."""

    def __init__(self, app, game, twin, ana):
        self.app, self.game, self.twin, self.ana = app, game, twin, ana
        self.asked = set()
        self.slips = list(twin.slips)
        self.amendments = [Amend(twin.amended)] if twin.amended else []

    async def move(self):
        app, game = self.app, self.game
        if self.amendments:
            await app.act(game, lambda state: timeline.play(state, self.amendments.pop()))
        elif due := await app.read(game, self._due):
            await self._answer(due)
        elif reply := await app.read(game, self._first_step):
            await app.act(game, lambda state: timeline.play(state, reply))
        else:
            app.now = max(app.now, await app.look(game, lambda evening: evening.wake_at))
            await app.act(game, lambda _: None)

    async def _answer(self, due):
        """The first three players answer one by one. To save time, all the others are one action."""
        player, token, answer = due[0]
        if player == ANA:
            sent = await self.ana.send(ANSWER, json={"token": token, "answer": answer_to_plain(answer)})
            assert sent.is_success, sent.text
        else:
            together = due if player >= FIRST_BYSTANDER else due[:1]
            await self.app.act(self.game, lambda state: [tasks.answer(state, *each) for each in together])

    def _due(self, state):
        due = []
        for player in state.names:
            view = state.game.player_view(player)
            if (task := tasks.task_of(state, view)) and (task.question.powers or not task.done):
                answer = self._choice(task.question, view.public.villages[view.village].day, player)
                if answer is not None or task.question.may_pass or task.question.shape != "powers":
                    due.append((player, task.token, answer))
                    if player < FIRST_BYSTANDER or task.question.shape == "powers":
                        break
        return due

    def _first_step(self, state):
        for village in state.game.progress() if state.options.gm else ():
            question = state.game.question(village.index)
            if question and question.kind == "recap" and self.slips:
                return Correction(village.index, state.game.token(village.index), *self.slips.pop(0))
            if question and question.shape != "wait":
                answer = self._choice(question, village.day)
                return Reply(village.index, state.game.token(village.index), answer)
        return None

    def _choice(self, question, day, voter=None):
        self.asked.update(asked.kind for asked in (question, *question.powers))
        return choice(self.twin, question, day, voter)


def _moment(state):
    """What the first village can hear for itself."""
    village = state.game.progress()[0]
    call = state.pace.beats[0].call if state.pace.beats else village.call
    return village.day, village.hour, call, village.step


def _links(evening, watched):
    state = state_of(evening)
    phones = devices.seated_phones(state)
    links = {state.names[seat]: player_link(state.id, phones[seat].id) for seat in (ANA, BEN, *watched)}
    links["projector"] = public_link(evening)
    if state.options.gm and len(state.village_names) > 1:
        links["the other GM"] = gm_link(evening, 1)
    return links, phones[BEN].id


async def play(database, twin, *, gm, watched=(), thorough=True, polling=False):
    """To the second morning. If `thorough`, the host watches, and every page is read by night too."""
    async with inside(database) as app:
        options = {"gm": gm, "chat": True, "phone_days": True, "phone_nights": True}
        game = await app.new_game(seated(twin.setup, phones=True, **options))
        links, bens_phone = await app.look(game, lambda evening: _links(evening, watched))
        if thorough and not gm:
            links["host"] = await app.site.organiser_link()
        watchers = {
            name: Watcher(app, link, game=game, phone=bens_phone, player=BEN) for name, link in links.items()
        }
        uninvolved = [watcher for name, watcher in watchers.items() if name != "Ben"]
        for watcher in watchers.values():
            await watcher.connect()

        table, last = Table(app, game, twin, watchers["Ana"]), None
        for _ in range(MOST_MOVES):
            day, _, call, step = moment = await app.read(game, _moment)
            is_last = day == 2 and step == "debate"
            for watcher in uninvolved if polling else ():
                await watcher.poll()
            for watcher in uninvolved if moment != last else ():
                if call in (None, "wolves"):
                    await watcher.pry()
                await (
                    watcher.look_everywhere()
                    if is_last or (thorough and (day, call) == (2, "wolves"))
                    else watcher.send(VIEW)
                )
            if is_last:
                break
            last = moment
            await table.move()
        else:
            raise AssertionError(f"The game is stuck at {last}")

        for watcher in watchers.values():
            await watcher.close()
        public = await app.read(game, lambda state: state.game.public_view())
        transcripts = {name: watcher.transcript() for name, watcher in watchers.items()}
        return Seen(transcripts, table.asked, [village.chronicle for village in public.villages])
