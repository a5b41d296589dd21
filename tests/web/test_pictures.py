import html
import re
from io import BytesIO

import aiohttp
from PIL import Image

from tests.support.daily import TODAY, begin_daily
from tests.support.decks import QUICK_RUN, WINNABLE


async def picture_url(link, headers=None):
    async with aiohttp.request("GET", link, headers=headers) as page:
        return html.unescape(re.search(r'og:image" content="(.*?)"', await page.text())[1])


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


async def test_a_qr_code_is_drawn_for_its_text(site):
    player = await site.player()
    one, other = [(await player.api("/qr", {"text": text}))["image"] for text in ("one", "other")]
    assert one.startswith("data:image/svg+xml")
    assert one != other
