import json

import pytest

from tests.support.visitor import IMPORT


@pytest.fixture
async def in_page(site, visit):
    """Calls a JavaScript function, passing the exports of these `game/` modules first."""
    page = (await visit()).page
    await page.goto(site.url)

    async def call(modules, function, *arguments):
        # As JSON text, which Playwright carries far faster than it does nested values.
        script = f"""async (text) => {{
            const [modules, ...given] = JSON.parse(text);
            const load = (name) => ({IMPORT})(`game/${{name}}.js`);
            const loaded = await Promise.all(modules.map(load));
            return JSON.stringify(({function})(Object.assign({{}}, ...loaded), ...given));
        }}"""
        return json.loads(await page.evaluate(script, json.dumps([modules, *arguments])))

    return call
