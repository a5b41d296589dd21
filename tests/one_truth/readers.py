"""For each route that shows a result or a name, what the model expects of it."""

from functools import wraps

from tests.one_truth.model import places_by
from tests.one_truth.reading import (
    ABSENT,
    ANYTHING,
    API,
    OPERATOR,
    AnyOrder,
    Including,
    OneOf,
    Reading,
)
from tests.one_truth.steps import RACES_FOR_THE_LADDER
from tests.one_truth.world import FIRST_DAY

PREVIEW_LINES = 4
RECENT_RACES = 20
RECENT_ANSWERS = 5
FIRST_RATING = 1500

READERS = {}
_NOT_READ = {
    "It tells of the server or its settings.": [
        *("/healthz", "/readyz", f"{API}/site", f"{API}/openapi.json"),
        *(f"{API}/admin/{what}" for what in ("glance", "backups", "settings")),
    ],
    "It is a file of the page.": ["/static/{version}/{name}"],
    "It tells of the caller's devices and keys.": [f"{API}/me/account"],
    "Its preview is the site's own, and its screen gets all from the API.": [
        *("/", "/rules", "/learn", "/welcome", "/transfer", "/recover", "/me", "/ladder"),
        *("/tournaments", "/tournaments/new", "/clubs", "/admin", "/admin/enter"),
        "/admin/races/{race_id}",
    ],
}
NOT_READ = {route: reason for reason, routes in _NOT_READ.items() for route in routes}


def reads(*routes, alike=()):
    """A reader yields a `Reading` for each thing that its routes can be asked about.

    Routes that are `alike` say the same, and to save time are asked only about the latest thing.
    """

    def add(reader):
        @wraps(reader)
        def latest(model):
            return list(reader(model))[-1:]

        READERS.update(dict.fromkeys(routes, reader) | dict.fromkeys(alike, latest))
        return reader

    return add


def written(row):
    """Its name as files and previews write it."""
    return row["name"] + (f" #{row['namesake']}" if row["namesake"] else "")


def in_file(rows, *columns):
    return [{"name": written(row)} | {c: row[c] for c in columns if c in row} for row in rows]


def in_preview(rows, *columns):
    return in_file(rows, *columns)[:PREVIEW_LINES]


def called_in_list(model, player, players):
    """Nothing says in which order such a list numbers its namesakes."""
    numbers = list(range(1, len(model.namesakes(player, players)) + 1))
    return {"player": player, **model.called(player), "namesake": OneOf(numbers or [None])}


def circles(model, kind):
    return [circle for circle in model.circles.values() if circle.kind == kind]


def titles(model):
    return [model.title(circle.title) for circle in model.circles.values()]


def days(model):
    return sorted({model.today, *(race.day for race in model.races.values())})


# Races and rooms


def races_read(model):
    """All but the first of the matches that fill the ladder, which differ in nothing."""
    alike = model.races_where(kind="match")[: RACES_FOR_THE_LADDER - 2]
    return [race for race in model.races.values() if race not in alike]


def standings(model, race):
    """By place. In a daily the place depends on bots, which the model doesn't know."""
    rows = []
    for player, place in model.places_in(race).items():
        circle = model.races[race.source].circle if player in race.ghosts else race.circle
        row = {"player": player, **model.called_in(circle, player)}
        if race.kind != "daily":
            row["place"] = place
        if player in race.results:
            row["why_not"] = model.why_not(race, player) or ABSENT
        rows.append(row)
    return rows


def rows_of(race, rows):
    return Including(rows) if race.kind == "daily" else AnyOrder(rows)


def is_sealed(model, race):
    return race.kind == "daily" and race.day == model.today


def title_of(model, race):
    return model.title(model.circles[race.circle].title)


def exercise_mark(race):
    return {"exercise": True if race.kind == "exercise" else OneOf([False, ABSENT])}


@reads(f"{API}/races/{{race_id}}")
def record(model):
    for race in races_read(model):
        expected = {"standings": rows_of(race, standings(model, race)), **exercise_mark(race)}
        yield Reading({"race_id": race.id}, expected, may_name=title_of(model, race))


@reads(f"{API}/races/{{race_id}}/results.csv")
def results_file(model):
    for race in races_read(model):
        rows = standings(model, race)
        for row in rows:
            if row.get("why_not") == ABSENT:
                row["why_not"] = "exercise" if race.kind == "exercise" else None
            elif race.kind == "exercise":
                row["why_not"] = OneOf([row["why_not"], "exercise"])
        yield Reading({"race_id": race.id}, rows_of(race, in_file(rows, "place", "why_not")))


@reads(
    "/races/{race_id}",
    "/races/{race_id}/challenge",
    alike=[f"/races/{{race_id}}/{end}" for end in ("", "solution", "review")],
)
def race_preview(model):
    for race in races_read(model):
        rows = [row for row in standings(model, race) if row["name_state"] != "removed"]
        counted = [row for row in rows if row.get("why_not") == ABSENT]
        lines = in_file([] if is_sealed(model, race) else counted, "place")
        if race.ghosts or race.kind == "exercise" or len(lines) > PREVIEW_LINES:
            # Nothing says whether these show an exercise, or a ghost whose result is struck.
            shown = [row for row in rows if row.get("why_not", ABSENT) == ABSENT]
            yield Reading({"race_id": race.id}, ANYTHING, may_name=shown)
        else:
            yield Reading({"race_id": race.id}, AnyOrder(lines))


@reads(f"{API}/races/{{race_id}}/challenges")
def challenges(model):
    for source in dict.fromkeys(race.source for race in model.races.values() if race.source):
        races = model.races_where(kind="challenge", source=source)
        yield Reading({"race_id": source}, {"challenges": AnyOrder(results_list(model, races))})


def results_list(model, races):
    found = [(race, player) for race in races for player in model.counted(race)]
    players = [player for _, player in found]
    return [{"race": race.id, **called_in_list(model, who, players)} for race, who in found]


@reads(f"{API}/races/{{race_id}}/ratings")
def rating_changes(model):
    for race in (race for race in races_read(model) if race.kind == "match"):
        players = filter(model.is_here, race.results)
        rows = [{"player": who, "is_void": not model.moves_rating(race, who)} for who in players]
        yield Reading({"race_id": race.id}, {"changes": Including(rows)})


def seats(model, room):
    points = model.series_points(room)
    return [{"player": p, **model.called_in(room.id, p), "points": points[p]} for p in room.seated]


@reads(f"{API}/rooms/{{room_id}}", alike=[f"{API}/rooms/{{channel_id}}/ws"])
def room_state(model):
    for room, race in {race.room: race for race in races_read(model)}.items():
        circle, view = model.circles[race.circle], exercise_mark(race)
        view["options"] = {"title": title_of(model, race)}
        if circle.kind == "room":
            view["seats"] = seats(model, circle)
        expected = {"room": view, "standings": rows_of(race, standings(model, race))}
        yield Reading({"room_id": room, "channel_id": room}, expected)


@reads(
    "/r/{room_id}", "/j/{invite}", alike=["/r/{room_id}/", "/r/{room_id}/overlay", "/j/{invite}/"]
)
def room_preview(model):
    for room in circles(model, "room"):
        holes = {"room_id": room.id, "invite": room.invite}
        yield Reading(holes, in_preview(seats(model, room)), may_name=model.title(room.title))


@reads(f"{API}/rooms/{{room_id}}/series.csv")
def series_file(model):
    for room in circles(model, "room"):
        points = model.series_points(room)
        rows = {p: model.called_in(room.id, p) | {"points": points[p]} for p in room.joined}
        expected = Including(in_file([rows[player] for player in points], "points"))
        yield Reading({"room_id": room.id}, expected, may_name=rows)


@reads(f"{API}/rooms")
def listed_rooms(model):
    room = circles(model, "room")[0]
    names = [OneOf([row["name"], written(row)]) for row in seats(model, room)]
    yield Reading({}, {"rooms": [{"names": names, "title": model.title(room.title)}]})


# The daily


def board(ranks, called):
    places = places_by(dict(sorted(ranks.items())))
    return [{"player": who, "place": place, **called(who)} for who, place in places.items()]


def daily_board(model, day):
    ranks = model.daily_ranks(day)
    return board(ranks, lambda player: model.called(player, ranks))


def own_daily_row(model, player, day):
    if not (race := model.attempt(player, day)):
        return None
    why_not = model.why_not(race, player)
    place = places_by(model.daily_ranks(day)).get(player)
    return {"place": place, "why_not": why_not or OneOf([None, ABSENT])}


@reads(f"{API}/daily/{{suits}}")
def daily(model):
    for day in days(model):
        rows = daily_board(model, day)
        for viewer in (None, *(who for who in model.present if model.attempt(who, day))):
            you = own_daily_row(model, viewer, day)
            expected = {"leaderboard": rows, "entrants": len(rows), "you": you}
            yield Reading({}, expected, viewer, f"?date={day}", model.names.get(viewer))


@reads(f"{API}/daily")
def daily_overview(model):
    for player in model.present:
        you = own_daily_row(model, player, model.today)
        deal = {"suits": 1, "entrants": len(model.daily_ranks(model.today)), "you": you}
        yield Reading({}, {"deals": Including([deal])}, player, may_name=model.names[player])


@reads(f"{API}/daily/{{suits}}/leaderboard.csv")
def daily_file(model):
    for day in days(model):
        yield Reading({}, in_file(daily_board(model, day), "place"), query=f"?date={day}")


@reads("/daily")
def daily_preview(model):
    for day in days(model):
        yield Reading({}, in_preview(daily_board(model, day), "place"), query=f"?date={day}")


# Tournaments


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


# The club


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


# Players


def ratings(model, player):
    """The model knows no formula, only which way a rating must have gone."""
    places = set(model.rated_places(player))
    ranges = {1: range(FIRST_RATING + 1, 3000), 2: range(FIRST_RATING)}
    if not places:
        return {"1": OneOf([FIRST_RATING, ABSENT])}
    return {"1": ranges[places.pop()] if len(places) == 1 else range(3000)}


@reads(f"{API}/players/{{player_id}}")
def profile(model):
    for player in model.names:
        rivals = model.rivals(player)
        expected = model.called(player) | {
            "totals": model.totals(player),
            "races": [
                {"race": race.id, "rated": race.kind == "match", **exercise_mark(race)}
                for race in model.races_of(player)[::-1][:RECENT_RACES]
            ],
            "rivals": AnyOrder([called_in_list(model, r, rivals) | rivals[r] for r in rivals]),
            "ratings": ratings(model, player),
        }
        if player in model.banned:
            expected |= {"banned": True, "ratings": {"1": ABSENT}, "charts": {"1": ABSENT}}
            expected["streak"] = 0
        yield Reading({"player_id": player}, ANYTHING if player in model.deleted else expected)


@reads("/p/{player_id}")
def profile_preview(model):
    for player in model.names:
        yield Reading({"player_id": player}, ANYTHING, may_name=model.called(player))


@reads(f"{API}/players/{{player_id}}/dailies")
def dailies_of_player(model):
    for player in (who for who in model.names if who not in model.deleted):
        dailies = [
            {"date": str(race.day), "is_won": bool(race.results[player].win_ms)}
            for race in model.races_of(player)
            if race.kind == "daily" and race.day.month == model.today.month
        ]
        yield Reading({"player_id": player}, {"dailies": dailies})


@reads(f"{API}/players/{{player_id}}/tournaments")
def places_of_player(model):
    """Only they see their places in a club's tournaments."""
    for player in (who for who in model.names if who not in {model.host, *model.deleted}):
        for viewer in [None, player] if model.is_here(player) else [None]:
            places = [
                {"name": model.title(cup.title), "entrants": len(table)}
                | {key: table[player][key] for key in ("place", "points")}
                for cup in circles(model, "cup")
                if model.is_finished(cup) and player in (table := model.cup_table(cup))
                if viewer or not cup.is_of_club
            ]
            yield Reading({"player_id": player}, {"places": AnyOrder(places)}, viewer)


@reads(f"{API}/ladder/{{suits}}")
def ladder(model):
    races = {player: len(model.rated_places(player)) for player in model.present}
    players = [player for player in races if races[player] >= RACES_FOR_THE_LADDER]
    rows = [called_in_list(model, who, players) | {"races": races[who]} for who in players]
    yield Reading({}, {"ladder": AnyOrder(rows)})


def own_name(model, player):
    return {"name": model.names[player], "name_state": model.name_state(player)}


@reads(f"{API}/me")
def me(model):
    for player in model.present:
        yield Reading({}, {"player": own_name(model, player)}, player)


@reads(f"{API}/me/data")
def own_data(model):
    own_titles = model.club_name, [circle.title for circle in model.circles.values()]
    for player in model.present:
        races = [{"race": race.id} for race in model.races.values() if player in race.results]
        expected = own_name(model, player) | {"totals": model.totals(player)}
        past_names = [name for who, name in model.past_names if who == player]
        may_name = own_titles, past_names if model.renames_by_operator else ()
        yield Reading({}, expected | {"races": AnyOrder(races)}, player, may_name=may_name)


@reads(f"{API}/me/best/{{suits}}")
def own_best(model):
    for player in model.present:
        times = model.timed_wins(player).values()
        yield Reading({}, {"best": {"time_ms": min(times)} if times else None}, player)


@reads(f"{API}/me/holds")
def own_holds(model):
    for player in model.present:
        holds = []
        for race in model.races.values():
            if player in race.results and (why_not := model.why_not(race, player)):
                reason = "too_fast" if (race.id, player) in model.held else None
                if (race.id, player) in model.released:
                    reason = OneOf(["too_fast", None])
                holds.append({"race": race.id, "why_not": why_not, "reason": reason})
        yield Reading({}, {"holds": AnyOrder(holds)}, player)


@reads(f"{API}/me/answers")
def own_answers(model):
    for player in model.present:
        races = [race for race in model.races_where(sender=player) if model.counted(race)]
        answers = [{"result": row} for row in results_list(model, races[-RECENT_ANSWERS:])]
        yield Reading({}, {"answers": AnyOrder(answers)}, player)


@reads(f"{API}/me/games")
def own_games(model):
    for player in model.present:
        shared = [circle for circle in model.circles.values() if player in circle.joined]
        met = [model.called_in(circle.id, who) for circle in shared for who in circle.joined]
        may_name = titles(model), met, model.called(model.host)
        yield Reading({}, {"games": []}, player, may_name=may_name)


# The console, which gets real names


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
