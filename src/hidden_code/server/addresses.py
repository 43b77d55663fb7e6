"""Where a request comes from."""

from ipaddress import IPv6Address, ip_address, ip_network

from aiohttp import hdrs, web

from .site import site_of


def address_of(request: web.Request) -> str:
    """The nearest hop that is not a trusted proxy. For IPv6 its /64, which one home holds whole."""
    proxies = site_of(request).settings.proxy_networks
    forwarded = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, [])).split(",")
    found = "unknown"
    for hop in [request.remote or "", *reversed(forwarded)]:
        try:
            address = ip_address(hop.strip())
        except ValueError:
            break
        if isinstance(address, IPv6Address):
            address = address.ipv4_mapped or address
        found = str(ip_network((address, 64), strict=False) if address.version == 6 else address)
        if not any(address in network for network in proxies):
            break
    return found
