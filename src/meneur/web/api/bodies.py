"""What the API takes."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool, StrictInt

from meneur.engine.log import answer_from_plain
from meneur.engine.model.commands import CorrectionKind
from meneur.engine.model.questions import Hands
from meneur.engine.model.setup import ClubCard
from meneur.engine.table import MOST_SEATS, MOST_VILLAGES
from meneur.evening.actions import setup
from meneur.evening.actions.gm import TimerAction
from meneur.evening.limits import LONGEST_CARD_TEXT, MOST_CLUB_CARDS, MOST_PLAYERS
from meneur.evening.options import Options
from meneur.setup.rosters import clean_name

Number = Annotated[StrictInt, Field(ge=0, le=100_000)]
Word = Annotated[str, Field(max_length=80)]
Text = Annotated[str, Field(max_length=1000)]
Name = Annotated[str, Field(max_length=200), AfterValidator(clean_name)]
Words = Annotated[list[Word], Field(max_length=MOST_SEATS)]
Names = Annotated[list[Name], Field(max_length=MOST_PLAYERS)]
Players = Annotated[list[Number], Field(max_length=MOST_PLAYERS)]
Counts = Annotated[dict[Word, Annotated[StrictInt, Field(ge=1, le=MOST_SEATS)]], Field(max_length=MOST_SEATS)]
RouteTable = Annotated[dict[Name, dict[Word, Name]], Field(max_length=MOST_VILLAGES)]
PlayerKey = Annotated[str, Field(pattern=r"^[0-9]{1,6}$")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class PairAnswer(Body):
    option: Word
    player: Number


Choice = StrictBool | Number | Word | PairAnswer | None


class BallotsAnswer(Body):
    votes: dict[PlayerKey, Choice] = Field(description="Each voter's choice. Null abstains.")


class HandsAnswer(Body):
    totals: dict[PlayerKey, Number] = Field(
        description="Raised hands for each player, the captain's included."
    )
    captain: Number | None = Field(None, description="Whom the captain's hand is for.")


class AtStep(Body):
    token: Word = Field(description="Names the step that this is meant for.")


class Answering(AtStep):
    answer: Choice | Players | BallotsAnswer | HandsAnswer = Field(None, description="Null passes.")

    def given(self) -> Any:
        return answer_from_plain(self.model_dump()["answer"])


class Answered(Answering):
    by_lot: bool = Field(
        False, description="Has a lot answer a player's own question that may not be passed."
    )


class Confirmable(AtStep):
    confirmed: bool = Field(True, description="If false, whatever would end the village is refused.")


class VoteClosed(Confirmable):
    offers: Words | None = Field(
        None, description="The keys of the offers that are taken. If null, each comes as a step of its own."
    )


class GmAnswer(Answering, VoteClosed):
    pass


class BallotEntered(Answering):
    player: Number


class HandsCounted(AtStep, HandsAnswer):
    def given(self) -> Hands:
        return Hands({int(player): total for player, total in self.totals.items()}, self.captain)


class Corrected(Confirmable):
    kind: CorrectionKind
    player: Number | None = None
    target: Number | None = None
    option: Word | None = None
    text: Text | None = None


class Sitter(Body):
    name: Name


class SatDown(Sitter):
    after: Name | None = Field(None, description="Whom he sits next to. Null is the last who was tapped.")
    confirmed: bool = Field(True, description="If false, somebody whom another GM has tapped is refused.")


class Titled(Body):
    title: Name


class CardHeld(AtStep):
    action: Literal["hold", "house", "take_back", "confirm"] = "hold"
    player: Number | None = Field(
        None, description="Who holds the card, or the building, that is asked for. Null is nobody."
    )


class TimerSet(Body):
    action: TimerAction


class Decision(Body):
    approved: bool = Field(description="False turns a request down, or revokes a seated phone.")


class BotSeat(Body):
    plays: bool


class Code(Body):
    code: Word


class Joining(Body):
    name: Name | None = Field(None, description="Before the deal: a name of the roster, or a new one.")
    player: Number | None = Field(None, description="After the deal: the seat that is asked for.")
    returning: bool = Field(
        False, description="If a phone has the name: ask the organiser for it, and do not join as a namesake."
    )


class Claiming(Body):
    player: Number


class Said(Body):
    channel: Word
    text: Text


class Statement(Body):
    kind: Word
    target: Number | None = None
    card: Word | None = None


class Named(Body):
    name: Name


class Renamed(Named):
    is_listed: bool = Field(True, description="If not, a name that is not on the list is added to it.")
    returning: bool = Field(False, description="If a phone has the name: ask the organiser for it.")


class NameList(Body):
    names: Names


class Rehearsal(Body):
    players: Number


class Guessed(Body):
    suspects: Players


class PauseWanted(Body):
    wanted: bool


class NewSeat(Body):
    name: Name
    card: Word
    building: Word | None = None


class NewVillage(Body):
    name: Name
    seats: list[NewSeat] = Field(max_length=MOST_SEATS, description="Clockwise.")
    empty_buildings: Words = []
    spare: Words = []
    stage: Words = []
    group: Names = []


class NewClubCard(Body):
    id: Annotated[str, Field(pattern=r"^club_[a-z0-9_]{1,40}$")]
    name: Name
    side: Literal["village", "wolves"] = "village"
    text: str = Field("", max_length=LONGEST_CARD_TEXT)
    called_after: Word | None = None


class VillageWish(Body):
    name: Name
    names: list[Name] = Field(max_length=MOST_SEATS, description="Clockwise.")
    cards: Counts = Field(description="As many as there are names.")
    buildings: Counts = {}


class Wishes(Body):
    """Give `names` for the usual split and deck, or `plan` to choose them yourself."""

    names: Names = []
    plan: list[VillageWish] = Field([], max_length=MOST_VILLAGES)
    rules: Word | None = None
    villages: Annotated[StrictInt, Field(ge=1, le=MOST_VILLAGES)] | None = None
    deck: Word | None = None
    extra: Words = Field([], description="Cards to add to each village's usual deck.")
    settings: dict[Word, StrictBool | Number | Word | RouteTable] = {}
    club_cards: list[NewClubCard] = Field([], max_length=MOST_CLUB_CARDS)
    options: Options = Options()
    bots: Names = Field([], description="The names whose seats bots take.")
    absent: Names = Field([], description="Those who are listed but not here, and so have no seat.")
    title: Name | None = Field(None, description="The game's name. Null leaves it as it is.")

    def wished(self) -> setup.Wishes:
        given = {name: getattr(self, name) for name in Wishes.model_fields}
        given["plan"] = [setup.WishedVillage(**dict(village)) for village in self.plan]
        given["club_cards"] = [ClubCard(**dict(card)) for card in self.club_cards]
        return setup.Wishes(**given)


class NewGame(Wishes):
    """Give `names` or `plan` to have the cards dealt, or `table` to lay them out yourself."""

    table: list[NewVillage] | None = Field(None, max_length=MOST_VILLAGES)
    seed: Annotated[StrictInt, Field(ge=0, lt=2**53)] | None = None
    deal: bool = Field(True, description="If false, the game waits in its lobby, where players can join.")
