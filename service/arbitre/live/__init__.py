"""Change notices between nodes, and fan-out to subscribers."""

from arbitre.live.channels import Channel
from arbitre.live.frames import Frame
from arbitre.live.relay import Relay
from arbitre.live.subscriptions import Subscription

__all__ = ["Channel", "Frame", "Relay", "Subscription"]
