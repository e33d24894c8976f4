"""The links that let people in. A token rides in the fragment, which browsers never send."""

import ipaddress
import socket
from urllib.parse import urlencode, urlsplit

import psutil

from py_rules.errors import Refused
from py_rules.sync.hub import REFEREE

DEFAULT_PORT = 8765


def link(address: str, role: str, token: str, campaign: str) -> str:
    fields = {role: token, "campaign": campaign} if role == REFEREE else {role: token}
    return f"{address}#{urlencode(fields)}"


def checked_address(url: str) -> str:
    """The address of the app's page, ending in a slash."""
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise Refused("Give the bridge's address as in https://example.org/bedroll/.")
    return url if url.endswith("/") else f"{url}/"


def is_loopback(address: str) -> bool:
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1")


def lan_hosts() -> list[str]:
    """This computer's addresses, those of home networks before those of containers and VPNs."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        ipaddress.IPv4Address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    hosts = [str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local]
    return sorted(hosts, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
