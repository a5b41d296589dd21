"""The console, which gets real names."""

from tests.one_truth.readers.races import is_sealed, races_read
from tests.one_truth.readers.routes import reads
from tests.one_truth.reading import (
    ABSENT,
    API,
    OPERATOR,
    AnyOrder,
    Including,
    Reading,
)


def real_names(model):
    return {who: name for who, name in model.names.items() if who not in model.deleted}


@reads(f"{API}/admin/queue")
def queue(model):
    waiting = [pair for pair in model.held - model.struck if pair[1] not in model.banned]
    names = real_names(model)
    cases = [{"race": race, "player": p, "name": names.get(p, "Anonymous")} for race, p in waiting]
    yield Reading({}, {"waiting": len(cases), "cases": AnyOrder(cases)}, OPERATOR)


@reads(f"{API}/admin/players")
def found_players(model):
    found = [(who, name) for who, name in real_names(model).items() if "." in name]
    rows = [{"id": who, "name": name, "banned": who in model.banned} for who, name in found]
    yield Reading({}, {"players": AnyOrder(rows)}, OPERATOR, "?q=zq.")


@reads(f"{API}/admin/log")
def operator_log(model):
    renames = [
        {"player": who, "changes": [{"field": "name", "before": before, "after": after}]}
        for who, before, after in model.renames_by_operator
        if who not in model.deleted
    ]
    past_names = [name for who, name in model.past_names if who not in model.deleted]
    may_name = real_names(model), past_names
    yield Reading({}, {"entries": Including(renames)}, OPERATOR, may_name=may_name)


@reads(f"{API}/admin/races/{{race_id}}")
def record_for_operator(model):
    for race in (race for race in races_read(model) if not is_sealed(model, race)):
        rows = [{"player": p, "why_not": model.why_not(race, p) or ABSENT} for p in race.results]
        may_name = real_names(model), model.circles[race.circle].title
        yield Reading({"race_id": race.id}, {"standings": Including(rows)}, OPERATOR, "", may_name)
