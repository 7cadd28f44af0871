"""Arbitre's side, over GraphQL."""

from dataclasses import dataclass

import msgspec
from websockets.asyncio.client import ClientConnection

from bench import fights
from bench.rest import Reply, RestTable, keys
from bench.sides import Spectator
from bench.wire import Refused, encode, open_socket

_MUTATION = """
mutation ($encounter: ID!, $commands: [CommandInput!], $key: String) {
  command(encounter: $encounter, commands: $commands, endTurn: true, idempotencyKey: $key) {
    version remaining
    events { text }
    view { turn { active } combatants { id side gauges { id value max } } }
  }
}"""
# About as many bytes as the other streams send.
_SUBSCRIPTION = """
subscription ($encounter: ID!) {
  updates(encounter: $encounter) {
    version
    events { type text ... on Rolled { formula total targetNumber success } }
    view {
      id name game version phase
      turn { round label order active }
      prompts { id kind combatant text }
      combatants {
        id name kind side status seat character group hidden disclose
        health { id label }
        gauges { id label value max min harm }
        conditions { id label level source }
        details {
          ... on L5r4Details {
            armorTn reduction woundPenalty stance initiative actionsLeft weapon centered
            woundTable { id start penalty }
          }
        }
      }
    }
  }
}"""
_MEMBERS = {"l5r4.attack": "l5r4Attack", "set_gauge": "setGauge"}


class _Data(msgspec.Struct):
    command: Reply | None


class _Result(msgspec.Struct):
    data: _Data | None = None


_read_result = msgspec.json.Decoder(_Result).decode


class GraphqlTable(RestTable):
    async def move(self) -> bytes:
        commands = [{_MEMBERS[one.pop("type")]: one} for one in fights.next_attack(self.reply.view)]
        variables = {"encounter": self.encounter, "commands": commands, "key": next(keys)}
        body = {"query": _MUTATION, "variables": variables}
        content = await self.http.send("/graphql", self.token, body)
        data = _read_result(content).data
        if not (data and data.command):
            raise Refused(content.decode())
        self.accept(data.command)
        return content

    async def watch(self) -> Spectator:
        socket = await open_socket(self.node.port, "/graphql", "graphql-transport-ws")
        self.stack.callback(socket.transport.abort)
        credentials = {"authorization": f"Bearer {self.spectator_token}"}
        await socket.send(encode({"type": "connection_init", "payload": credentials}), text=True)
        await socket.recv()
        payload = {"query": _SUBSCRIPTION, "variables": {"encounter": self.encounter}}
        await socket.send(encode({"type": "subscribe", "id": "1", "payload": payload}), text=True)
        subscriber = Subscriber(socket)
        await subscriber.update()
        return subscriber


@dataclass
class Subscriber:
    socket: ClientConnection

    async def update(self) -> bytes:
        message = await self.socket.recv(decode=False)
        if not message.startswith(b'{"type":"next"'):
            raise Refused(message.decode())
        return message
