"""The address to listen on, chosen from the machine's own interfaces without connecting anywhere."""

import errno
import socket
from ipaddress import IPv4Address

import ifaddr

from ecrans.i18n import _

USUAL_PORT = 8733
# Containers, virtual machines and tunnels, which a phone cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtualbox", "vbox", "tun", "utun", "tap", "wg", "zt")


class CannotListen(Exception):
    """Its text is for the player."""


def own_address() -> str:
    """On the home network. An address that the whole internet can reach is never chosen unasked."""
    found = [
        (not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(_VIRTUAL)
        for each in adapter.ips
        if isinstance(each.ip, str)
        and (address := IPv4Address(each.ip)).is_private
        and not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    if not found:
        raise CannotListen(_("This computer is on no home network. Connect it to the same Wi-Fi as the phones."))
    return min(found)[-1]


def bound(host: str, port: int) -> socket.socket:
    """One socket, even for a name that has several addresses."""
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


def authority(host: str, port: int) -> str:
    """As a browser writes it in `Host`."""
    name = f"[{host}]" if ":" in host else host
    return name if port == 80 else f"{name}:{port}"


def refusal_to_listen(error: Exception, host: str, port: int) -> CannotListen:
    number = error.errno if isinstance(error, OSError) else None
    if number == errno.EADDRINUSE:
        return CannotListen(_("Port {port} is in use by another program. Choose another with --listen.", port=port))
    if number == errno.EACCES:
        return CannotListen(
            _("The system does not let Trilude use port {port}. Choose another with --listen.", port=port)
        )
    return CannotListen(_("{host} is not an address of this computer. Choose another with --listen.", host=host))
