"""The address to listen on, chosen from the machine's own interfaces without connecting anywhere."""

import errno
import re
import socket
from ipaddress import IPv4Address

import ifaddr

from ecrans.i18n import _

USUAL_PORT = 8733
# Containers, virtual machines and tunnels, which a phone cannot reach. Windows gives a description as the name.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|podman|lx[cd]|lo$)"
    r"|virtual|vmware|wireguard|nordlynx|anyconnect|vpn|tunnel|loopback",
    re.IGNORECASE,
)


class CannotListen(Exception):
    """Its text is for the player."""


def own_addresses(last: str = "") -> list[str]:
    """The likeliest first: the one that a phone `last` reached, then those of a home network.

    An address that the whole internet can reach is never among them.
    """
    found = [
        (each.ip != last, bool(_VIRTUAL.search(adapter.nice_name)), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and (address := IPv4Address(each.ip)).is_private
        and not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    if all(unknown and virtual for unknown, virtual, *_rest in found):
        raise CannotListen(_("This computer is on no home network. Connect it to the same Wi-Fi as the phones."))
    return list(dict.fromkeys(each[-1] for each in sorted(found)))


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
