"""What Discord sends, or as much of it as the bot reads."""

from enum import IntEnum
from typing import Any

from msgspec import Struct, field

PRIVATE = 1 << 6
"""The flag of a message that only its caller sees."""
_MODERATOR = 1 << 3 | 1 << 4  # Administrator, or Manage Channels.


class Kind(IntEnum):
    PING = 1
    COMMAND = 2
    COMPONENT = 3
    MODAL = 5


class Option(Struct):
    name: str
    value: Any = None
    options: list["Option"] = []


class _Input(Struct):
    custom_id: str
    value: str = ""


class _Label(Struct):
    component: _Input


class _Data(Struct):
    options: list[Option] = []
    custom_id: str = ""
    values: list[str] = []
    components: list[_Label] = []


class _User(Struct):
    id: str


class _Member(Struct):
    user: _User
    permissions: int = 0


class _Channel(Struct):
    id: str


class _Message(Struct):
    flags: int = 0


class Interaction(Struct, kw_only=True):
    type: Kind
    id: str = ""
    token: str = ""
    data: _Data = field(default_factory=_Data)
    channel: _Channel | None = None
    member: _Member | None = None
    user: _User | None = None
    message: _Message | None = None
    locale: str = ""

    @property
    def channel_id(self) -> str:
        return self.channel.id if self.channel else ""

    @property
    def user_id(self) -> str:
        user = self.member.user if self.member else self.user
        return user.id if user else ""

    @property
    def by_moderator(self) -> bool:
        return bool(self.member and self.member.permissions & _MODERATOR)

    @property
    def in_private(self) -> bool:
        """Whether it comes from one of the caller's own messages, which the answer replaces."""
        return bool(self.message and self.message.flags & PRIVATE)

    @property
    def typed(self) -> dict[str, str]:
        """What was filled in a modal."""
        inputs = (label.component for label in self.data.components)
        return {each.custom_id: each.value.strip() for each in inputs if each.value.strip()}
