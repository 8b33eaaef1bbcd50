"""Where phones can find this computer. The system is asked; nothing is sent anywhere."""

from collections.abc import Mapping
from ipaddress import IPv4Address, IPv4Network
from typing import Any

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host

from campaign.server.ports import LOOPBACK

_HOME_ROUTERS = IPv4Network("192.168.0.0/16")
_ONLY_HERE = (".localhost", "127.0.0.1", "[::1]", "0.0.0.0")
# Containers, virtual machines and VPNs have addresses that no phone can reach.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "vir", "vm", "vbox", "tun", "wg", "hyper-v")


def addresses() -> list[str]:
    """The likeliest first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                found.append((virtual, address not in _HOME_ROUTERS, address))
    return [str(address) for *_rank, address in sorted(found)]


def is_this_computer(environ: Mapping[str, Any]) -> bool:
    """Only ever a reason to refuse: a tunnel looks the same."""
    host, _port = split_domain_port(environ.get("HTTP_HOST", ""))
    return environ.get("REMOTE_ADDR") == LOOPBACK and validate_host(host, _ONLY_HERE)


def link_for_phones(request: HttpRequest, path: str) -> str:
    """Empty if this computer is on no network."""
    if settings.HOSTED:
        return settings.SITE_URL + path
    host, port = split_domain_port(request.get_host())
    if not validate_host(host, _ONLY_HERE):
        return request.build_absolute_uri(path)  # it works for this device, so for others too
    return next((f"http://{address}:{port or 80}{path}" for address in addresses()), "")
