"""Tells which results are not to be compressed, lest their size give a secret away."""

from graphql import OperationType

from arbitre.api.graphql.execution.documents import Plan


def may_show_secret(plan: Plan) -> bool:
    """Tokens, codes and signing secrets are shown once, by the mutation that makes them."""
    return plan.kind is OperationType.MUTATION and any(
        root.name not in ("command", "__typename") for root in plan.projector.roots
    )
