"""The odds of a command, or of each command that a form could send."""

from typing import Annotated, cast

from msgspec import Meta

from arbitre.app.concurrency import Pace
from arbitre.app.resources import Forecast, FormOdds, NoOdds
from arbitre.engine.encoding.slots import AnyCommand
from arbitre.engine.errors import Problem, TooLarge
from arbitre.engine.records import Record, about
from arbitre.engine.steps import Command
from arbitre.engine.texts import Text
from arbitre.engine.visibility.sight import Sight

MOST_COMMANDS = 100
_MOST_SECONDS = 1.0

Force = Annotated[bool, about("GM: as if it were sent with `force`.")]


class OddsRequest(Record):
    """A command to weigh."""

    command: AnyCommand
    force: Force = False


class FormOddsRequest(Record):
    """The commands that a form could send."""

    commands: Annotated[
        tuple[AnyCommand, ...],
        Meta(min_length=1, max_length=MOST_COMMANDS, description="Each is weighed alone."),
    ]
    force: Force = False


def form_odds(sight: Sight, form: FormOddsRequest) -> FormOdds:
    sight.check_may_send(force=form.force)
    pace = Pace(_MOST_SECONDS)

    def forecast(command: Command) -> Forecast:
        try:
            # One request must not cost what a hundred of the largest formulas do.
            if pace.spent > _MOST_SECONDS:
                raise TooLarge(Text("error.form_too_long"))
            return Forecast(odds=sight.odds(command, force=form.force))
        except Problem as problem:
            detail = sight.explain(problem)
            return Forecast(refused=NoOdds(code=problem.code, detail=detail, rule=problem.rule))

    commands = cast("tuple[Command, ...]", form.commands)
    return FormOdds(version=sight.state.version, items=tuple(map(forecast, commands)))
