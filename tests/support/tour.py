"""A walk through every screen."""

from datetime import UTC, datetime, timedelta

from spider_race.features.fair_play.queries import Evidence, prepare_hold
from spider_race.runtime.clock import DAY_MS
from spider_race.store.facts import Facts
from tests.support.clubs import make_club, play_daily
from tests.support.console import console_key, operator_of
from tests.support.daily import begin_daily, give_a_history
from tests.support.decks import ending_without_a_useful_move
from tests.support.matches import matched_race
from tests.support.tournaments import make_cup, play_to
from tests.support.visitor import sit_out_the_countdown


async def tour(site, visitor):
    """Yields the name of each screen while the visitor's page shows it."""
    page = visitor.page
    for name, path, sign in (
        ("home", "/", ".hero"),
        ("rules", "/rules", ".scene"),
        ("learn", "/learn", ".hinted"),
        ("learned", "/learn?step=6", ".prompt button"),
        ("nobody yet", "/me", ".notice"),
        ("notice", "/nowhere", "[data-notice]"),
    ):
        await page.goto(site.url + path)
        await page.wait_for_selector(sign)
        yield name
    await visitor.press("settings")
    yield "settings"

    cards, line = ending_without_a_useful_move()
    ann, bo, cy = await site.lobby("Ann", "Борис", "Chen", cards=cards, countdown_s=30)
    await bo.ask("ready")
    await visitor.take_seat_of(ann)
    for summary in await page.locator("summary").all():
        await summary.click()
    await page.wait_for_selector(".qr[src]")
    yield "lobby"
    await cy.ask("ready")
    await visitor.press("ready")
    await page.wait_for_selector(".countdown:not(:empty)")
    yield "countdown"
    site.clock.advance(30_000)
    await ann.enter(ann.room)
    for player, count in ((bo, 45), (cy, 20), (ann, len(line))):
        await player.phase("running")
        site.clock.advance(20_000)
        await player.play(*line[:count])
    await visitor.take_seat_of(ann)
    await page.wait_for_selector(".impasse:not(:empty)")
    yield "table"
    await page.keyboard.press("?")
    yield "keys"
    await page.keyboard.press("Escape")
    await visitor.press("menu")
    yield "menu"
    await visitor.press("players")
    yield "players"
    await visitor.press("close")
    await visitor.press("resign")
    yield "giving up"
    await visitor.press("resign")
    await page.wait_for_selector("[data-board]")
    yield "watching"
    await bo.ask("resign")
    await cy.ask("resign")
    await page.wait_for_selector(".outcome")
    await page.wait_for_selector(".verdicts")
    yield "results"
    await bo.ask("rematch")
    await page.wait_for_selector(".changed:not(:empty)")
    yield "rematch asked"
    await visitor.press("replay")
    await page.locator(".plot").click()
    await visitor.control("answer-call").wait_for()
    yield "replay"
    await visitor.press("review")
    await visitor.control("better").wait_for()
    yield "review"

    await page.goto(site.url)
    for action in ("practise", "menu", "menu-plan"):
        await page.wait_for_selector("[data-card], .ways")
        await visitor.press(action)
    await visitor.control("plan-step").wait_for()
    yield "plan"

    (shower,) = await site.lobby("Host", title="Пятничная гонка отдела продаж", shows_invite=True)
    await page.goto(f"{site.url}/r/{shower.room}")
    await page.wait_for_selector(".qr[src]")
    yield "spectators' lobby"
    host, _ = await site.race("Host", "Гость", listed=True, seats=4)
    await host.play("deal")
    site.clock.advance(20_000)
    await page.goto(f"{site.url}/r/{host.room}")
    await page.wait_for_selector(".course")
    yield "standings"
    await page.goto(f"{site.url}/daily")
    await visitor.press("daily-1")
    await page.wait_for_selector(".commitment")
    yield "daily start"
    for action in ("ready", "resign", "resign", "leaderboard"):
        await visitor.press(action)
    await page.wait_for_selector(".rollover:not(:empty)")
    yield "daily"

    await page.goto(site.url)
    await page.wait_for_selector(".games li")
    yield "home again"
    await visitor.press("match")
    await page.wait_for_selector(".notice .rules")
    await bo.enter((await bo.api("/match", {"suits": 1}))["room"])
    await visitor.control("ready").wait_for()
    yield "match"
    await bo.ask("ready")
    await visitor.press("ready")
    await bo.phase("countdown")
    await bo.send("leave")
    site.clock.advance(5000)
    for action in ("resign", "resign"):
        await visitor.press(action)
    await page.wait_for_selector(".rating-change:not(:empty)")
    for name, path, sign in (
        ("challenge", f"/races/{bo.state['room']['race']}/challenge", ".results"),
        ("ladder", "/ladder", ".listings"),
        ("transfer", "/transfer", "form"),
        ("player", f"/p/{ann.id}", ".line-plot"),
    ):
        await page.goto(site.url + path)
        await page.wait_for_selector(sign)
        yield name


async def tournament_tour(site, visitor):
    """The same, through the screens of tournaments."""
    page = visitor.page
    names = ["Борис", "Chen", "Дарья Константинопольская", "Eve", "eve", *"FGHIJ"]
    soon = datetime.fromtimestamp(site.clock.wall() / 1000, UTC) + timedelta(days=2, hours=3)
    timing = {"starts_at": soon.isoformat(), "repeat": "weekly", "countdown_s": 5}
    cup = await make_cup(site.url, *names, rounds=2, listed=True, shows_invite=True, **timing)
    address = f"{site.url}/t/{cup.id}"

    async def opens(url, sign):
        await page.goto(url)
        await page.wait_for_selector(sign)

    await opens(f"{site.url}/tournaments", ".listings")
    yield "tournaments"
    await visitor.press("new-tournament")
    await visitor.control("timed").select_option("true")
    await page.locator("summary").click()
    yield "new tournament"
    await opens(f"{address}?watch=1", ".qr[src]")
    yield "projector, before"
    await opens(address, ".own-part form")
    yield "invited"
    await visitor.press("join")
    await page.wait_for_selector(".qr[src]")
    yield "entered"
    ann = await visitor.sign_in_as_client(site)

    await cup.post("start")
    await page.wait_for_selector(".countdown:not(:empty)")
    site.clock.advance(5000)
    await cup.sit_down()
    for entrant, hidden in zip(cup.entrants[:4], (30, 38, 20, 41), strict=True):
        await play_to(site, entrant, hidden=hidden)
    site.clock.advance(1000)
    await page.wait_for_selector(".leaders [data-place='1']")
    yield "round"
    for action in ("resign", "resign"):
        await visitor.press(action)
    await page.wait_for_selector(".heat .lane")
    yield "waiting for the others"
    await opens(f"{address}?watch=1", ".table-rows li")
    yield "projector"
    await opens(f"{address}/overlay", ".table-rows li")
    yield "overlay"
    await visitor.become(cup.host)
    await opens(address, ".table-rows li")
    await visitor.press("show-boards")
    await page.wait_for_selector(".leaders-boards .card")
    yield "hosting a round"
    await visitor.press("cancel-tournament")
    yield "cancelling"
    await visitor.become(ann)
    for entrant in cup.entrants:
        await entrant.ask("resign")
    await cup.reaches("break")
    await opens(address, ".own-part p")
    yield "break"
    await cup.post("leave", ann)
    await cup.post("start")
    site.clock.advance(5000)
    await cup.sit_down()
    for entrant in cup.entrants:
        await entrant.ask("resign")
    await page.wait_for_selector(".podium li")
    yield "podium"
    await opens(f"{address}?watch=1", ".podium li")
    yield "projector, after"

    await opens(site.url, ".tournaments li")
    yield "home with a tournament"
    await visitor.press("sprint")
    await page.wait_for_selector(".qr[src]")
    yield "sprint, before"
    invite = await page.locator(".invite-code").inner_text()
    sprint = (await ann.api("/me/games"))["tournaments"][0]["id"]
    for entrant in cup.entrants[:5]:
        await entrant.api(f"/tournaments/{sprint}/join", {"invite": invite})
    await visitor.press("start")
    await sit_out_the_countdown(site, visitor)
    yield "sprint"


async def trust_tour(site, visitor):
    """The same, through holds, recovery and the console."""
    page = visitor.page
    ann, rude = await site.player("Анна Константинопольская"), await site.player("Rude")
    await give_a_history(site, ann)
    await begin_daily(ann)
    await play_to(site, ann)
    race = ann.state["room"]["race"]
    hold = prepare_hold(Facts(), race, ann.id, 0)
    await site.database.commit([hold("copied", Evidence(shared=31, like_race=race))])
    await ann.api("/reports", {"player": rude.id, "note": "Not a name for a school."})
    await visitor.become(ann)

    async def opens(path, sign):
        await page.goto(site.url + path)
        await page.wait_for_selector(sign)

    await opens("/", "[data-action=recovery]")
    yield "recovery offered"
    await visitor.press("recovery")
    await page.wait_for_selector("dialog .qr[src]")
    yield "recovery link"
    await opens("/me", ".hold")
    yield "held"
    await opens(f"/p/{rude.id}", "[data-action=report]")
    await visitor.press("report")
    yield "report"
    await opens("/recover#KEY", ".replaces")
    yield "recover"
    rules = {"is_private": True, "notice": "Back at six.", "name": "The third floor's solitaire"}
    await (await operator_of(site)).api("/admin/settings", rules)
    await opens(f"/admin/enter#{await console_key(site)}", "form")
    yield "console's door"
    await visitor.press("enter")
    await page.wait_for_selector(".case")
    yield "queue"
    for tab, sign in (
        ("players&q=u", ".case"),
        ("server", ".counts"),
        ("settings", ".qr[src]"),
        ("log", ".listings"),
    ):
        await opens(f"/admin?tab={tab}", sign)
        yield tab
    await opens(f"/admin/races/{race}", "[data-action=unseal]")
    yield "sealed replay"


async def club_tour(site, visitor):
    """The same, through clubs and a player's progress."""
    page, week_ms = visitor.page, 7 * DAY_MS
    club = await make_club(site, "Анна", name="Третий этаж и сочувствующие")
    (ann,) = club.members

    async def opens(path, sign):
        await page.goto(site.url + path)
        await page.wait_for_selector(sign)

    await opens(f"/cj/{club.invite}", "form")
    yield "invited to a club"
    await visitor.become(ann)
    await opens(f"/c/{club.id}", ".qr[src]")
    yield "a new club"
    for name in ("Борис", "Дарья Константинопольская", "Eve"):
        await club.join(await site.player(name))
    for seconds in (500, 340, 410):
        await matched_race(site, ann, club.members[1])
        await begin_daily(ann)
        site.clock.advance(1000 * seconds)
        await play_to(site, ann)
        await play_daily(site, club.members[2], 5)
        site.clock.wall_at_start += week_ms
    await play_daily(site, club.members[2], 5)
    await ann.api(f"{club.path}/rooms", {})
    await ann.api(f"{club.path}/tournaments", {"name": "Пятничный кубок"})
    await begin_daily(ann)
    site.clock.advance(20_000)
    await opens(f"/r/{ann.room}", ".pace:not([hidden])")
    yield "against one's best"
    await ann.enter(ann.room)
    await play_to(site, ann)
    await opens(f"/r/{ann.room}", ".among-clubmates")
    yield "among clubmates"
    for name, path, sign in (
        ("club", f"/c/{club.id}", ".qr[src]"),
        ("members", f"/c/{club.id}/members", ".members"),
        ("clubs", "/clubs", ".clubs li"),
        ("home with a club", "/", ".clubs li"),
        ("progress", "/me", ".trend"),
    ):
        await opens(path, sign)
        yield name
