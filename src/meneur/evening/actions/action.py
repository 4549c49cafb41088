"""What an action is, and the two that are anybody's."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from meneur.evening import facts
from meneur.evening.actors import Actor, Clock
from meneur.evening.state import State

Taker = TypeVar("Taker", bound=Actor)
Result = TypeVar("Result")


class Action(ABC, Generic[Taker, Result]):
    """Plain data that says what is wanted. Only `Evening.apply` calls its methods."""

    takers: ClassVar[tuple[type[Actor], ...]]

    def is_open_to(self, actor: Actor) -> bool:
        return isinstance(actor, self.takers)

    @property
    def ends_the_evening(self) -> bool:
        """If so, it is taken even when the log is full."""
        return False

    @abstractmethod
    def perform(self, state: State, actor: Taker) -> Result: ...


@dataclass(frozen=True)
class Wait(Action[Clock, None]):
    """Time passes, and what falls due is done."""

    takers = (Clock,)

    def perform(self, state: State, actor: Clock) -> None:
        pass


@dataclass(frozen=True)
class Once(Action[Actor, None]):
    """An action that may be sent again with the same key, by whoever never heard the answer.

    The retry succeeds if, and only if, the first try was carried out or this one is.
    """

    key: str
    action: Action[Any, Any]

    def is_open_to(self, actor: Actor) -> bool:
        return self.action.is_open_to(actor)

    @property
    def ends_the_evening(self) -> bool:
        return self.action.ends_the_evening

    def perform(self, state: State, actor: Actor) -> None:
        if self.key not in state.receipts:
            self.action.perform(state, actor)
            state.record(facts.Receipt(self.key))
