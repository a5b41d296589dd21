import asyncio
import json

import pytest

from tests.support.console import jobs_done, operator_of


async def changes_in(operator, kind):
    entries = (await operator.api("/admin/log"))["entries"]
    (entry,) = (each for each in entries if each["kind"] == kind)
    return {each["field"]: (each["before"], each["after"]) for each in entry["changes"]}


@pytest.mark.parametrize("typed", ["Ann Lee", " Ann  Lee "])
async def test_saving_a_name_unchanged_is_refused_and_locks_nothing(site, typed):
    ann, operator = await site.player("Ann Lee"), await operator_of(site)
    rename = {"kind": "rename", "player": ann.id, "detail": typed}
    status, answer = await operator.request("/admin/commands", rename)
    assert status != 200
    assert answer["error"]["reason"] == "same_name"
    assert await ann.api("/me", {"name": "Anna"})


async def test_the_log_has_a_name_before_and_after(any_site):
    rude, operator = await any_site.player("Rude"), await operator_of(any_site)
    await operator.command("rename", rude, "Polite")
    assert await changes_in(operator, "rename") == {"name": ("Rude", "Polite")}


async def test_two_renames_at_once_are_logged_one_after_the_other(any_site):
    rude, operator = await any_site.player("Rude"), await operator_of(any_site)
    await asyncio.gather(*(operator.command("rename", rude, name) for name in ("One", "Two")))
    entries = (await operator.api("/admin/log"))["entries"]
    changes = [change for entry in entries for change in entry["changes"]]
    last = (await rude.api("/me"))["player"]["name"]
    (first,) = {"One", "Two"} - {last}
    assert {each["before"]: each["after"] for each in changes} == {"Rude": first, first: last}


async def test_the_log_has_each_changed_setting_before_and_after(any_site):
    operator = await operator_of(any_site)
    await operator.api("/admin/settings", {"backups_kept": 3, "refused_names": ["x"], "notice": ""})
    changes = await changes_in(operator, "settings")
    assert changes == {"backups_kept": (7, 3), "refused_names": ([], ["x"])}


async def test_deleting_oneself_clears_ones_names_from_the_log(any_site):
    rude, operator = await any_site.player("Rude"), await operator_of(any_site)
    await operator.command("rename", rude, "Polite")
    await rude.api("/me/delete", {})
    await jobs_done(any_site)
    log = json.dumps(await operator.api("/admin/log"))
    assert [word for word in ("rename", "Rude", "Polite") if word in log] == ["rename"]
