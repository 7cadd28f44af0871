"""This checkout against the release, in one paired run."""

from statistics import median

from bench.boardgame import MOVES_PER_MATCH
from bench.graphql import GraphqlTable
from bench.report import Target, number
from bench.rest import Arbitre, RestTable
from bench.scenarios.commands import play
from bench.sides import Side
from bench.stage import Stage

_PAIRS_PER_ROUND = 4
"""The margin is a twentieth, and a shared machine's speed moves by more within seconds. So the
rounds are short and many, and each is compared only with the one beside it."""


async def against(stage: Stage) -> None:
    scale, report = stage.scale, stage.report
    for api, table in (("REST", RestTable), ("GraphQL", GraphqlTable)):
        ours, theirs = (
            Arbitre(api, node, table) for node in (stage.node, stage.latest_release.node)
        )
        pairs = [
            await _pair(stage, ours, theirs, ours_first=count % 2 == 0)
            for count in range(1 + scale.rounds * _PAIRS_PER_ROUND)
        ][1:]
        speeds = " against ".join(number(median(side)) for side in zip(*pairs, strict=True))
        report.judge(
            f"Durable commands over {api}, {scale.tables} tables, against the release",
            f"{speeds} a second",
            median(one / other for one, other in pairs),
            Target("at least", 0.95),
            released=1,
        )


async def _pair(stage: Stage, ours: Side, theirs: Side, *, ours_first: bool) -> tuple[float, float]:
    speeds = {}
    for side in (ours, theirs) if ours_first else (theirs, ours):
        figures = await play(stage, side, stage.scale.tables, MOVES_PER_MATCH)
        speeds[side is ours] = figures.per_second
    return speeds[True], speeds[False]
