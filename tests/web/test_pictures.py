import html
import re
from io import BytesIO

import aiohttp
import pytest
from PIL import Image

from spider_race.web.pictures.poster import Poster, PosterLine
from tests.support.daily import TODAY, begin_daily
from tests.support.decks import QUICK_RUN, WINNABLE


async def picture_url(link, headers=None):
    async with aiohttp.request("GET", link, headers=headers) as page:
        return html.unescape(re.search(r'og:image" content="(.*?)"', await page.text())[1])


async def description_of(link):
    async with aiohttp.request("GET", link) as page:
        return html.unescape(re.search(r'og:description" content="(.*?)"', await page.text())[1])


def drawn(*lines):
    return Poster("A race", "1 suit", lines).run(beat=lambda: None)


async def picture_of(link):
    """As a messenger gets it."""
    async with aiohttp.request("GET", await picture_url(link)) as response:
        png = await response.read()
    assert (response.content_type, Image.open(BytesIO(png)).size) == ("image/png", (1200, 630))
    return png


async def test_an_invite_a_result_and_a_daily_each_have_a_picture_that_follows_the_facts(site):
    ann, bo = await site.race("Анна", "李 👨‍👩‍👧 " + "Ш" * 30, cards=WINNABLE.cards)
    race = f"/races/{ann.state['room']['race']}"
    paths = ["/", f"/j/{ann.state['you']['invite']}", race, f"{race}/challenge", "/daily?lang=ru"]
    before = [await picture_of(site.url + path) for path in paths]
    await ann.play(*WINNABLE.line)
    await bo.ask("resign")
    await ann.ask("options", options={"title": "Friday night"})
    await begin_daily(bo)
    await bo.ask("resign")
    after = [await picture_of(site.url + path) for path in paths]
    assert [old == new for old, new in zip(before, after, strict=True)] == [True] + [False] * 4
    assert len(set(after)) == len(paths)


async def test_a_picture_is_the_same_whatever_the_cards(site):
    pictures = set()
    for cards in (QUICK_RUN.cards, WINNABLE.cards):
        (ann,) = await site.race("Ann", cards=cards)
        pictures.add(await picture_of(f"{site.url}/r/{ann.room}"))
    assert len(pictures) == 1


async def test_a_pictures_address_keeps_the_day_and_the_proxys_sub_path(site):
    url = await picture_url(f"{site.url}/daily?date={TODAY}", {"X-Forwarded-Prefix": "/spider/"})
    assert url.startswith(f"{site.url}/spider/daily?date={TODAY}&lang=en&picture=")


@pytest.mark.parametrize(
    "name", ["李明", "👨‍👩‍👧", "I ❤️ NY", "Ann 李", "محمد", "שרה", "किरण", "น้ำ", "\u202eabc"]
)
async def test_a_name_that_cannot_be_drawn_right_is_left_to_the_previews_text(site, name):
    (alone,), (host, _) = await site.lobby("Ann"), await site.lobby("Ann", name)
    link = f"{site.url}/r/{host.room}"
    assert await picture_of(link) == await picture_of(f"{site.url}/r/{alone.room}")
    assert name in await description_of(link)


def test_a_result_is_drawn_even_if_its_name_is_not():
    nameless = drawn(PosterLine("", 1, 8, "4:05"))
    assert drawn(PosterLine("محمد", 1, 8, "4:05")) == nameless != drawn()


@pytest.mark.parametrize("name", ["Анна", "Ελένη", "Nguyễn", "ნინო", "Ann\u00a0B.", "?"])
def test_a_name_in_the_fonts_letters_is_drawn(name):
    assert drawn(PosterLine(name)) != drawn()


def test_an_accent_is_drawn_alike_however_it_was_typed():
    assert drawn(PosterLine("Zoe\u0308")) == drawn(PosterLine("Zoë")) != drawn(PosterLine("Zoe"))


async def test_a_title_that_cannot_be_drawn_gives_way_to_the_games_name(site):
    (ann,) = await site.lobby("Ann")
    pictures = set()
    for title in ("周五之夜", "ערב שישי", "Spider Solitaire"):
        await ann.ask("options", options={"title": title})
        pictures.add(await picture_of(f"{site.url}/r/{ann.room}"))
    assert len(pictures) == 1


async def test_the_dailys_preview_names_its_leaders_in_words_too(site):
    player = await site.player("שרה")
    await begin_daily(player)
    await player.ask("resign")
    assert (await description_of(f"{site.url}/daily")).endswith(" 1. \u2068שרה\u2069")


async def test_a_qr_code_is_drawn_for_its_text(site):
    player = await site.player()
    one, other = [(await player.api("/qr", {"text": text}))["image"] for text in ("one", "other")]
    assert one.startswith("data:image/svg+xml")
    assert one != other
