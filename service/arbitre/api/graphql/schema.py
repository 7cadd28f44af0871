"""The schema of the installed games."""

from functools import cached_property

import strawberry
from graphql import GraphQLInputObjectType, GraphQLSchema, OperationType, print_schema

from arbitre.api.graphql.definitions import Definitions, define
from arbitre.api.graphql.modelling import Modeller
from arbitre.api.graphql.operations import Operation
from arbitre.api.graphql.resources import RESOURCES
from arbitre.api.graphql.resources.play import Update
from arbitre.api.graphql.roots import RootField
from arbitre.api.graphql.widening import widen
from arbitre.catalog import Catalog

_ROOTS = {
    OperationType.QUERY: "What a token may read. A field that is refused is null, with an error.",
    OperationType.MUTATION: "Changes, made in order. One that is refused stores nothing.",
    OperationType.SUBSCRIPTION: "Live updates, over `graphql-transport-ws`.",
}


class Schema(strawberry.Schema):
    @cached_property
    def core(self) -> GraphQLSchema:
        for named in self._schema.type_map.values():
            if isinstance(named, GraphQLInputObjectType):
                # Strawberry checks `@oneOf` its own way, and does not tell graphql-core of it.
                named.is_one_of = named.extensions["strawberry-definition"].is_one_of
        return self._schema

    @cached_property
    def sdl(self) -> str:
        return print_schema(self.core)


def build_schema(catalog: Catalog) -> Schema:
    operations = [operation for resource in RESOURCES for operation in resource.operations]
    outputs, inputs = Modeller(catalog, inputs=False), Modeller(catalog, inputs=True)
    results = {operation: outputs.result(_result_of(operation)) for operation in operations}
    widen(list(outputs.eithers.values()))
    definitions = Definitions()
    fields: dict[OperationType, list[RootField]] = {kind: [] for kind in _ROOTS}
    for operation, form in results.items():
        result = definitions.output(form)
        fields[operation.kind].append(RootField(operation, result, inputs, definitions))
    query, mutation, subscription = (
        define(kind.value.title(), text, fields=fields[kind]) for kind, text in _ROOTS.items()
    )
    return Schema(query, mutation, subscription, types=definitions.implementations)


def _result_of(operation: Operation) -> object:
    if operation.kind is OperationType.SUBSCRIPTION:
        return Update
    # Nullable, so that one refusal does not take the other fields' results with it.
    return operation.returns | None
