"""The socket that the server listens on, and the address and code by which players reach it."""

import errno
import os
import socket
from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from typing import Any, Final
from urllib.parse import urlsplit

import ifaddr
import segno

from presentation.base.i18n import _
from web.server import CannotServe

USUAL_PORT: Final = 8417
"""Always the same, so that a link scanned once goes on working."""

_LOOPBACK = ("lo", "lo0")
"""Under WSL, it has a private address too."""
_VIRTUAL = ("br-", "bridge", "docker", "tailscale", "tap", "tun", "utun", "veth", "virbr", "wg")
_VIRTUAL_MAKES = ("hyper-v", "virtualbox", "vmnet", "vmware", "vbox", "vpn")
_QUIET_MODULES = 4


def resolved(host: str, port: int) -> tuple[socket.AddressFamily, tuple[Any, ...]]:
    try:
        family, *_rest, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    except (UnicodeError, socket.gaierror):
        raise CannotServe(_not_here(host)) from None
    return family, address


def listen(host: str, port: int) -> socket.socket:
    family, address = resolved(host, port)
    try:
        listener = socket.create_server(address, family=family)
    except OSError as error:
        raise CannotServe(_why_not(error, host, port)) from error
    # Connections inherit this. Without it, a small event can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _why_not(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        text = _("Port {port} is already in use, perhaps by another Aubaine. Choose another port.")
        return text.format(port=port)
    if error.errno == errno.EADDRNOTAVAIL:
        return _not_here(host)
    text = _("Port {port} cannot be opened: {reason}.")
    return text.format(port=port, reason=os.strerror(error.errno or 0))


def _not_here(host: str) -> str:
    return _("“{host}” is not an address of this machine.").format(host=host)


def base_urls(host: str, port: int) -> list[str]:
    """For a socket bound to `host`. Bound to every address, it has one for each network."""
    address, hosts = ip_address(host.partition("%")[0]), [host]
    if address.is_unspecified and address.version == 4:
        hosts = _network_addresses() or ["127.0.0.1"]
    elif address.is_unspecified:
        hosts = [socket.gethostname()]
    return [f"http://[{each}]:{port}" if ":" in each else f"http://{each}:{port}" for each in hosts]


def checked_url(typed: str) -> str:
    try:
        parts = urlsplit(typed.strip())
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or parts.query or parts.fragment or " " in typed.strip():
        text = _("“{typed}” needs to be an address such as https://table.example.org.")
        raise CannotServe(text.format(typed=typed))
    return parts.geturl().rstrip("/")


def reaches_phones(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return not ip_address(host).is_loopback
    except ValueError:
        return host != "localhost"


def _network_addresses() -> list[str]:
    """The likeliest to be the Wi-Fi's first. They are read from the interfaces: nothing is sent."""
    found = [
        (_is_virtual(adapter.nice_name), not address.is_private, address.packed[0] != 192, address)
        for adapter in ifaddr.get_adapters()
        if adapter.nice_name not in _LOOPBACK
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4)
        if not (address.is_loopback or address.is_link_local)
    ]
    return list(dict.fromkeys(str(each[-1]) for each in sorted(found)))


def _is_virtual(name: str) -> bool:
    name = name.lower()
    return name.startswith(_VIRTUAL) or any(make in name for make in _VIRTUAL_MAKES)


@lru_cache(maxsize=64)
def qr_rows(url: str) -> tuple[str, ...]:
    """Two modules to a cell, to be drawn black on white."""
    code = segno.make_qr(url, error="L")
    modules = [list(row) for row in code.matrix_iter(border=_QUIET_MODULES)]
    modules.append([0] * len(modules))  # A code has an odd number of rows.
    return tuple(
        "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(modules[::2], modules[1::2], strict=True)
    )
