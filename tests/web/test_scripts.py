import re

import aiohttp

from spider_race.runtime.bundled import bundled

CLIENT = bundled("web_client")


async def served_scripts(site):
    names = [path.relative_to(CLIENT).as_posix() for path in CLIENT.rglob("*.js")]
    async with aiohttp.ClientSession(site.url) as web:
        return {name: await (await web.get(f"/static/any/{name}")).text() for name in names}


async def test_scripts_are_served_without_their_comments(site):
    assert "@param" in (CLIENT / "text/format.js").read_text(encoding="utf-8")
    served = (await served_scripts(site))["text/format.js"]
    assert "export function nameText" in served
    assert "@param" not in served


async def test_no_template_literal_is_nested_where_the_minifier_would_take_its_spaces(site):
    cut_short = [
        (name, literal)
        for name, script in (await served_scripts(site)).items()
        for literal in re.findall(r"`[^`]*`", script)
        if literal.count("{") != literal.count("}")
    ]
    assert cut_short == []
