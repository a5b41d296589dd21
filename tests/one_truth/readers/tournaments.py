"""Tournaments' tables and lists."""

from tests.one_truth.readers.routes import circles, in_file, in_preview, reads
from tests.one_truth.reading import (
    ANYTHING,
    API,
    AnyOrder,
    Reading,
)


def cup_rows(model, cup):
    table = model.cup_table(cup)
    return [{"player": who, **model.called_in(cup.id, who), **row} for who, row in table.items()]


def cup_holes(cup):
    return {"tournament_id": cup.id, "channel_id": cup.id, "invite": cup.invite}


def cup_listings(model, cups):
    unended = [cup for cup in cups if not model.is_finished(cup)]
    return [
        {"id": cup.id, "name": model.title(cup.title), "entrants": len(model.cup_table(cup))}
        for cup in unended
    ]


@reads(f"{API}/tournaments/{{tournament_id}}", f"{API}/tournaments/{{channel_id}}/ws")
def tournament(model):
    for cup in circles(model, "cup"):
        rows, host = cup_rows(model, cup), model.called(model.host)
        expected = {"name": model.title(cup.title), "table": rows, "entrants": len(rows)}
        yield Reading(cup_holes(cup), expected | {"host": host})


@reads(f"{API}/tournaments/{{tournament_id}}/table.csv")
def tournament_file(model):
    for cup in circles(model, "cup"):
        yield Reading(cup_holes(cup), in_file(cup_rows(model, cup), "place", "points", "runs"))


@reads(f"{API}/tournaments/{{tournament_id}}/calendar.ics", "/t/{tournament_id}/edit")
def tournament_title(model):
    for cup in circles(model, "cup"):
        yield Reading(cup_holes(cup), ANYTHING, may_name=model.title(cup.title))


@reads(
    "/t/{tournament_id}",
    "/tj/{invite}",
    alike=["/t/{tournament_id}/", "/t/{tournament_id}/overlay", "/tj/{invite}/"],
)
def tournament_preview(model):
    for cup in circles(model, "cup"):
        lines = in_preview(cup_rows(model, cup), *["place"] * model.is_finished(cup))
        yield Reading(cup_holes(cup), lines, may_name=model.title(cup.title))


@reads(f"{API}/tournaments")
def listed_tournaments(model):
    expected = {"tournaments": AnyOrder(cup_listings(model, circles(model, "cup")))}
    yield Reading({}, expected, may_name=model.called(model.host))
