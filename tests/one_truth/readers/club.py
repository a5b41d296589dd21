"""The club, as its members see it."""

from tests.one_truth.model import places_by
from tests.one_truth.readers.daily import board
from tests.one_truth.readers.routes import circles, days, in_file, reads
from tests.one_truth.readers.tournaments import cup_listings, cup_rows
from tests.one_truth.reading import (
    API,
    AnyOrder,
    Reading,
)
from tests.one_truth.world import FIRST_DAY


def club_board(model, day):
    return board(model.daily_ranks(day, model.members), model.called_in_club)


def season_rows(model, month):
    """A finished season has no row for a member who didn't play."""
    table = model.season_table(month)
    rows = [{"player": who, **model.called_in_club(who), **row} for who, row in table.items()]
    return [row for row in rows if row["points"] or month == model.today.month]


def months(model):
    return sorted({FIRST_DAY.month, model.today.month})


def cup_winners(model):
    return [
        {"tournament": cup.id, "title": model.title(cup.title), "player": row["player"]}
        | model.called_in(cup.id, row["player"])
        for cup in circles(model, "cup")
        if cup.is_of_club and model.is_finished(cup)
        for row in cup_rows(model, cup)
        if row["place"] == 1 and row["points"]
    ]


def happenings(model):
    listings = cup_listings(model, [cup for cup in circles(model, "cup") if cup.is_of_club])
    return {"tournaments": AnyOrder([{"listing": each} for each in listings])}


@reads(f"{API}/clubs/{{club_id}}/page")
def club_page(model):
    placed, unplaced = model.daily_ranks(model.today, model.members), []
    for player in (member for member in model.members if member not in placed):
        race = model.attempt(player, model.today)
        state = model.why_not(race, player) if race else "yet_to_play"
        unplaced.append({"player": player, **model.called_in_club(player), "state": state})
    ended = [row for month in months(model)[:-1] for row in season_rows(model, month)]
    champions = [row for row in ended if row.pop("place") == 1]
    expected = {
        "name": model.title(model.club_name),
        "owner": model.club_owner,
        "members": len(model.members),
        "played": len(placed),
        "daily": {"leaderboard": club_board(model, model.today)},
        "unplaced": AnyOrder(unplaced),
        "season": {"table": AnyOrder(season_rows(model, model.today.month))},
        "champions": AnyOrder(champions),
        "winners": AnyOrder(cup_winners(model)),
        "happenings": happenings(model),
    }
    yield Reading({}, expected, model.host)


@reads(f"{API}/clubs/{{club_id}}/members")
def club_members(model):
    members = AnyOrder([model.called_in_club(player) for player in model.members])
    expected = {"name": model.title(model.club_name), "owner": model.club_owner, "members": members}
    yield Reading({}, expected, model.host)


@reads(f"{API}/clubs/{{club_id}}/daily/{{suits}}")
def club_daily(model):
    for day in days(model):
        yield Reading({}, {"leaderboard": club_board(model, day)}, model.host, f"?date={day}")


@reads(f"{API}/clubs/{{club_id}}/daily/{{suits}}/leaderboard.csv")
def club_daily_file(model):
    for day in days(model):
        yield Reading({}, in_file(club_board(model, day), "place"), model.host, f"?date={day}")


@reads(f"{API}/clubs/{{club_id}}/season/{{suits}}")
def season(model):
    for month in months(model):
        expected = {"table": AnyOrder(season_rows(model, month))}
        expected["is_final"] = month < model.today.month
        yield Reading({}, expected, model.host, f"?month={FIRST_DAY.year}-{month:02}")


@reads(f"{API}/clubs/{{club_id}}/season/{{suits}}/table.csv")
def season_file(model):
    for month in months(model):
        rows = AnyOrder(in_file(season_rows(model, month), "place", "points"))
        yield Reading({}, rows, model.host, f"?month={FIRST_DAY.year}-{month:02}")


@reads("/c/{club_id}", "/c/{club_id}/members", "/cj/{invite}")
def club_preview(model):
    yield Reading({}, [])


@reads(f"{API}/me/clubs")
def own_clubs(model):
    places = places_by(model.daily_ranks(model.today, model.members))
    club = {"name": model.title(model.club_name), "happenings": happenings(model)}
    club |= {"members": len(model.members), "played": len(places)}
    for player in model.present:
        clubs = [club | {"place": places.get(player)}] if model.is_member(player) else []
        yield Reading({}, {"clubs": clubs}, player, may_name=model.called(model.host))
