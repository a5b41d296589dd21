from spider_race.rooms import dealer
from spider_race.runtime.askers import Shares
from tests.support.client import gather_room
from tests.support.decks import WINNABLE
from tests.support.solver import hold_worker


async def test_rooms_with_the_same_chosen_deal_share_one_trial(site, monkeypatch):
    monkeypatch.setattr(dealer, "SHARES", Shares(1, 1, 1))
    released = hold_worker(monkeypatch)
    (ann,), (bo,), (cy,) = [await gather_room(site.url, name, seed="same") for name in "ABC"]
    await ann.ask("options", options={"cards": WINNABLE.cards})
    proofs = [player.state["room"]["proof"] for player in (ann, bo, cy)]
    assert proofs == ["unproven", "trying", "trying"]
    released.set()
    for player in (bo, cy):
        await player.proven()
        assert player.state["room"]["proof"] == "proven"

    hold_worker(monkeypatch)
    (later,) = await gather_room(site.url, "D", seed="same")
    assert later.state["room"]["proof"] == "proven"
