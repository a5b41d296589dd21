from typing import Annotated

from msgspec import Meta, Struct

from spider_race.features.clubs import happenings, queries, views
from spider_race.features.clubs.boards import ClubBoards
from spider_race.features.clubs.scoring import checked_month
from spider_race.features.clubs.seasons import Seasons
from spider_race.features.clubs.service import ClubChanges, Clubs
from spider_race.features.daily.days import checked_day, day_at
from spider_race.features.hosting.kind import Hosted
from spider_race.features.tournaments.rules import TournamentRules
from spider_race.features.tournaments.service import Tournaments
from spider_race.protocol.answers import Done, PlayerView, RoomLink
from spider_race.protocol.bodies import CsvQuery, Mode
from spider_race.protocol.parsing import Id
from spider_race.protocol.twins import Twins
from spider_race.race.options import MOST_SEATS, Options
from spider_race.rooms.opening import Opening
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.clock import Clock
from spider_race.runtime.slices import in_slices
from spider_race.store.database import Database
from spider_race.store.players import Player
from spider_race.store.transactions import Transactions
from spider_race.web.csv_files import RESULT_HEADINGS, csv_file, result_row
from spider_race.web.downloads import Download
from spider_race.web.limits import Allowance
from spider_race.web.previews import Language, Preview
from spider_race.web.routes import Routes

_ONE = "/clubs/{club_id}"
_INVITE_PREVIEW = {
    "en": Preview("Join my club", "One deal of Spider Solitaire a day, and a champion each month."),
    "ru": Preview("Вступайте в наш клуб", "Один расклад «Паука» в день и чемпион каждый месяц."),
}

routes = Routes()
routes.plain_page("/clubs", "/c/{club_id}", "/c/{club_id}/members")


class NewClub(Struct):
    name: Annotated[str, Meta(max_length=200)]


class Made(Struct):
    id: str
    invite: str


class ClubInvite(Struct):
    invite: str


class ClubLink(Struct):
    club: str


class InvitingClub(Struct):
    name: str
    members: int
    club: str | None  # its id, for one who is in it already


class Member(Struct):
    player: Id


class Members(Struct):
    name: str
    owner: str
    members: list[PlayerView]


class OwnClubs(Struct):
    clubs: list[views.OwnClub]


class When(CsvQuery):
    date: str = ""  # today
    month: str = ""  # this one


class ModeAndDay(Mode):
    date: str = ""


@routes.post("/clubs", spends=Allowance.NEW_CLUBS)
async def create_club(clubs: Clubs, player: Player, body: NewClub) -> Made:
    """Make a club, with the caller as its owner and first member."""
    club = await clubs.create(player.id, body.name)
    return Made(club.id, club.invite)


@routes.post("/clubs/join", spends=Allowance.WRONG_CODES)
async def join_club(clubs: Clubs, player: Player, body: ClubInvite) -> ClubLink:
    """Join by an `invite`, or its link."""
    return ClubLink(await clubs.join(player.id, body.invite))


@routes.post("/club-invite", spends=Allowance.WRONG_CODES, public=False)
async def show_invitation(
    clubs: Clubs, boards: ClubBoards, player: Player | None, body: ClubInvite
) -> InvitingClub:
    club = await clubs.invited_to(body.invite)
    members = await boards.members(club)
    return InvitingClub(
        club.name, len(members), club.id if player and player.id in members else None
    )


@routes.post(f"{_ONE}/leave")
async def leave_club(clubs: Clubs, player: Player, club_id: str) -> Done:
    """Leave. If the caller owns it, it passes to the member of longest standing."""
    await clubs.remove(club_id, player.id, player.id)
    return Done()


@routes.post(f"{_ONE}/remove", public=False)
async def remove_member(clubs: Clubs, player: Player, club_id: str, body: Member) -> Done:
    await clubs.remove(club_id, player.id, body.player)
    return Done()


@routes.post(f"{_ONE}/change", public=False)
async def change_club(clubs: Clubs, player: Player, club_id: str, body: ClubChanges) -> Done:
    await clubs.change(club_id, player.id, body)
    return Done()


@routes.post(f"{_ONE}/delete", public=False)
async def delete_club(clubs: Clubs, player: Player, club_id: str) -> Done:
    await clubs.delete(club_id, player.id)
    return Done()


@routes.post(f"{_ONE}/rooms", spends=Allowance.NEW_ROOMS, public=False)
async def open_room(
    database: Database,
    transactions: Transactions,
    rooms: Rooms,
    clock: Clock,
    player: Player,
    club_id: str,
    body: Mode,
) -> RoomLink:
    await queries.own_club(database, club_id, player.id)
    live = rooms.open(Opening(Hosted(), Options(body.suits, seats=MOST_SEATS), [player]))
    await live.stored()
    await transactions.commit(*happenings.opened_room(club_id, live.room.id, clock.wall()))
    return RoomLink(live.room.id)


@routes.post(f"{_ONE}/tournaments", spends=Allowance.NEW_TOURNAMENTS, public=False)
async def open_tournament(
    database: Database,
    tournaments: Tournaments,
    player: Player,
    club_id: str,
    body: TournamentRules,
) -> Made:
    await queries.own_club(database, club_id, player.id)
    made = await tournaments.create(player, body, club_id)
    return Made(made.id, made.invite)


@routes.get("/me/clubs", public=False)
async def list_my_clubs(
    database: Database, boards: ClubBoards, clock: Clock, player: Player | None, query: ModeAndDay
) -> OwnClubs:
    day, own = checked_day(query.date, day_at(clock.wall())), []
    for club in await queries.clubs_of(database, player.id) if player else ():
        finishers = await boards.finishers(club, day, query.suits)
        place = next(
            (each.place for each in finishers if player and each.player == player.id), None
        )
        counts = len(await boards.members(club)), len(finishers), place
        going_on = await happenings.happenings_in(database, club.id, clock.wall())
        own.append(views.OwnClub(club.id, club.name, *counts, going_on))
    return OwnClubs(own)


@routes.get(f"{_ONE}/page", public=False)
async def show_club(
    database: Database,
    boards: ClubBoards,
    seasons: Seasons,
    clock: Clock,
    player: Player,
    club_id: str,
    query: Mode,
) -> views.ClubPage:
    club, suits = await queries.own_club(database, club_id, player.id), query.suits
    today = day_at(clock.wall())
    members, finishers = await boards.members(club), await boards.finishers(club, today, suits)
    played = {each.player for each in finishers}
    waited_for = [member for member in members if member not in played][: views.ROWS_SHOWN]
    table = views.top_and_own(await seasons.table(club, suits, today[:7]), player.id)
    return views.ClubPage(
        id=club.id,
        name=club.name,
        invite=club.invite,
        owner=club.owner,
        members=len(members),
        first_month=day_at(club.created_at)[:7],
        daily=views.ClubDaily(today, await boards.rows_of(views.top_and_own(finishers, player.id))),
        played=len(played),
        yet_to_play=await views.players_view(database, waited_for),
        season=await views.season_view(database, today[:7], table),
        champions=await seasons.champions(club, suits),
        happenings=await happenings.happenings_in(database, club.id, clock.wall()),
        winners=await happenings.winners_in(database, club.id),
    )


@routes.get(f"{_ONE}/members", public=False)
async def list_members(
    database: Database, boards: ClubBoards, player: Player, club_id: str
) -> Members:
    club = await queries.own_club(database, club_id, player.id)
    members = await views.players_view(database, await boards.members(club))
    return Members(club.name, club.owner, members)


@routes.get(f"{_ONE}/daily/{{suits}}")
async def show_club_daily(
    database: Database,
    boards: ClubBoards,
    clock: Clock,
    player: Player,
    club_id: str,
    suits: int,
    query: When,
) -> views.ClubDaily:
    """A day's `leaderboard` among the members."""
    club = await queries.own_club(database, club_id, player.id)
    day = checked_day(query.date, day_at(clock.wall()))
    return views.ClubDaily(day, await boards.rows_of(await boards.finishers(club, day, suits)))


@routes.get(f"{_ONE}/season/{{suits}}")
async def show_season(
    database: Database,
    seasons: Seasons,
    clock: Clock,
    player: Player,
    club_id: str,
    suits: int,
    query: When,
) -> views.ClubSeason:
    """A month's `table`."""
    club = await queries.own_club(database, club_id, player.id)
    month = checked_month(query.month, day_at(clock.wall())[:7])
    return await views.season_view(database, month, await seasons.table(club, suits, month))


@routes.get(f"{_ONE}/daily/{{suits}}/leaderboard.csv", public=False)
async def download_club_daily(
    database: Database,
    boards: ClubBoards,
    clock: Clock,
    player: Player,
    club_id: str,
    suits: int,
    query: When,
) -> Download[str]:
    daily = await show_club_daily(database, boards, clock, player, club_id, suits, query)
    twins = Twins(row.name for row in daily.leaderboard)
    for row in daily.leaderboard:
        row.name = twins.numbered(row.name)
    rows = in_slices(map(result_row, daily.leaderboard))
    return csv_file(query, f"club-daily-{daily.date}-{suits}", RESULT_HEADINGS, rows)


@routes.get(f"{_ONE}/season/{{suits}}/table.csv", public=False)
async def download_season(
    database: Database,
    seasons: Seasons,
    clock: Clock,
    player: Player,
    club_id: str,
    suits: int,
    query: When,
) -> Download[str]:
    season = await show_season(database, seasons, clock, player, club_id, suits, query)
    twins = Twins(row.name for row in season.table)
    rows = in_slices((row.place, twins.numbered(row.name), row.points) for row in season.table)
    return csv_file(query, f"season-{season.month}-{suits}", ("place", "name", "points"), rows)


@routes.page("/cj/{invite}")
async def invite_page(language: Language) -> Preview:
    """It names no club: a messenger's servers are strangers too."""
    return _INVITE_PREVIEW[language]
