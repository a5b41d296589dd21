"""Tells the proxy which node has a socket's room, so that its frames needn't be relayed."""

from contextlib import suppress
from http import HTTPStatus

from aiohttp import web

from spider_race.refusal import RefusedError
from spider_race.rooms.channels import Channels
from spider_race.runtime.node import Node
from spider_race.runtime.outages import OutageError
from spider_race.web.forwarding import is_from_proxy
from spider_race.web.guards import SiteGate

_OFFER = "X-Spider-Race-Reroute"
_ADDRESS = "X-Spider-Race-Node"


async def rerouting(node: Node, collection: str, request: web.Request) -> web.Response | None:
    """Returns a 421 that names the room's node, or None if this node is to take the socket."""
    if _OFFER not in request.headers or not is_from_proxy(request):
        return None
    # The socket handler meets these errors again, and reports them as a close code that pages read.
    with suppress(RefusedError, OutageError):
        await node.parts[SiteGate].admit(request)
        channel_id = request.match_info.get("channel_id", "")
        if address := await node.parts[Channels].address_elsewhere(collection, channel_id):
            return web.Response(status=HTTPStatus.MISDIRECTED_REQUEST, headers={_ADDRESS: address})
    return None
