"""Runs an operation, for both transports."""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import Any

import msgspec
from graphql import get_argument_values

from arbitre.api.graphql.execution import limits
from arbitre.api.graphql.execution.documents import Documents, Plan
from arbitre.api.graphql.execution.errors import Error, errors_of
from arbitre.api.graphql.execution.headers import with_headers
from arbitre.api.graphql.execution.projection import Info, Root
from arbitre.api.graphql.resources.play import update_of
from arbitre.api.graphql.schema import cache_keys
from arbitre.api.graphql.schema.building import Schema
from arbitre.api.graphql.schema.operations import Call
from arbitre.app import App, Caller, Credentials, Frame, Subscription
from arbitre.app.concurrency import (
    DOCUMENTS,
    LoopBudget,
    run_in_thread,
    run_in_thread_if,
    yield_now,
)
from arbitre.app.problems import Unreadable
from arbitre.engine.visibility.serializing import encode

_LARGE_RESULT = 256 * 1024
_SELECTIONS_PER_FRAME = 32
_PAUSE_PER_BYTE = 5e-8
"""Seconds: about as long as a result takes to make."""


class Runner:
    """Runs planned operations and encodes their results, for HTTP and WebSockets alike."""

    def __init__(self, app: App, schema: Schema) -> None:
        self.app = app
        self.schema = schema
        self._core = schema.core
        self.plan = Documents(self._core).plan
        # Subscribers who share nothing would otherwise all render in one breath.
        self._rendering = LoopBudget()
        self._large_results = asyncio.Lock()

    async def run(
        self,
        plan: Plan,
        caller: Caller,
        credentials: Credentials,
        headers: Mapping[str, str] | None = None,
    ) -> bytes:
        """A query's or a mutation's result, as JSON. Its root fields run one after the other.

        `headers` are REST's, which may stand for arguments.
        """
        extensions = {}
        if headers:
            plan, unused = with_headers(plan, headers)
            if unused:
                warnings = [self.app.explain(each, caller.language) for each in unused]
                extensions["extensions"] = {"warnings": warnings}
        data: dict[str, msgspec.Raw | None] = {}
        errors: list[Error] = []
        size = last = 0
        for root in plan.projector.roots:
            try:
                if data:
                    # Each counts against the rate limit, and lets the other tables play first.
                    limits.check(size, limits.REPLY_BYTES, "bytes of reply")
                    await yield_now(last * _PAUSE_PER_BYTE)
                    caller = await self.app.authenticate(credentials)
                value = encode(await self._answer(plan, root, caller))
            except Exception as error:
                if isinstance(error, Unreadable) and not data:
                    # Nothing has been done, so the whole request can go to another node.
                    raise
                data[root.key] = None
                found = errors_of(self.app, error, caller.language)
                errors += [each | {"path": [root.key]} for each in found]
            else:
                data[root.key] = msgspec.Raw(value)
                last = len(value)
                size += last
        if not errors:
            return encode({"data": data, **extensions})
        broken = any(data[root.key] is None and root.required for root in plan.projector.roots)
        return encode({"data": None if broken else data, "errors": errors, **extensions})

    async def open(self, plan: Plan, caller: Caller) -> Subscription:
        [root] = plan.projector.roots
        arguments = _arguments(plan, root)
        subscription: Subscription = await self._call(root.field.subscribe, arguments, root, caller)
        return subscription

    async def render(self, plan: Plan, frame: Frame) -> str:
        """A frame's result, as JSON. It is kept for whoever gets that frame by the same plan."""
        heavy = len(frame.json) > _LARGE_RESULT
        async with self._large_results if heavy else self._rendering:
            if (text := frame.memo.get(plan.projector)) is None:
                text = await run_in_thread_if(heavy, partial(_result, plan, frame))
                if len(frame.memo) < _SELECTIONS_PER_FRAME:
                    frame.memo[plan.projector] = text
        return text

    async def _answer(self, plan: Plan, root: Root, caller: Caller) -> Any:
        if root.name == "__typename":
            return plan.projector.root_type.name
        arguments = _arguments(plan, root)
        if root.name.startswith("__"):
            introspect = partial(plan.projector.introspect, root, arguments)
            return await run_in_thread(introspect, DOCUMENTS)
        value = await self._call(root.field.resolve, arguments, root, caller)
        project = cache_keys.of_answer(root.project, value, root.name, arguments)
        return await run_in_thread_if(len(encode(value)) > _LARGE_RESULT, partial(project, value))

    async def _call(
        self, resolver: Any, arguments: dict[str, Any], root: Root, caller: Caller
    ) -> Any:
        info = Info(self._core, Call(self.app, caller, root.selected))
        return await resolver(None, info, **arguments)


def _result(plan: Plan, frame: Frame) -> str:
    [root] = plan.projector.roots
    return encode({"data": {root.key: root.project(update_of(frame))}}).decode()


def _arguments(plan: Plan, root: Root) -> dict[str, Any]:
    arguments = get_argument_values(root.field, root.node, plan.variables)
    arguments.update(plan.from_headers)
    limits.check_input(arguments)
    return arguments
