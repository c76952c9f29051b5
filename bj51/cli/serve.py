"""`bj51 serve`: the exhibit, under Voila."""

import argparse
import errno
import gc
import ipaddress
import os
import socket

import psutil
from tornado.netutil import bind_sockets

from bj51.errors import Error, quote, whole_number
from bj51.launch import forking, host

# Windows reserves ports in blocks of a hundred, so the last tries lie far apart. 0 is any free port.
_DEFAULT_PORTS = (*range(8866, 8876), 18866, 28866, 0)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=int, help=f"default: the first free one from {_DEFAULT_PORTS[0]}")
    add("--host", default="127.0.0.1", help="0.0.0.0 shares it with your network (default: %(default)s)")
    add("--no-browser", action="store_true", help="do not open a browser")
    add("--max-visitors", type=int, default=40, metavar="N", help="seats (default: %(default)s)")
    add("--pages", metavar="FOLDER", help="add a folder of your own notebooks")
    add("--no-daily", action="store_true", help="hide the daily table and all rising bets")
    add(
        "--orphan-seconds",
        type=int,
        default=180,
        metavar="N",
        help="end a kernel that has had no page for this long (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    visitors = whole_number(args.max_visitors, "--max-visitors", 1, 1000)
    orphan_seconds = whole_number(args.orphan_seconds, "--orphan-seconds", 5, 86_400)
    sockets = _bind(args.host, args.port)
    address, port = sockets[0].getsockname()[:2]

    print("Starting the exhibit…", flush=True)
    host.raise_file_limit()
    host.correct_file_types()
    host.skip_iri_parser()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # visitors share the cores
    forking.start_fork_server()
    gc.disable()  # until the server has loaded
    # These are slow, so they load while the fork server does.
    from bj51.launch import own_pages
    from bj51.launch.server import Options, serve

    local_only = ipaddress.ip_address(address).is_loopback
    own = own_pages.read(args.pages)
    options = Options(local_only, visitors, orphan_seconds, args.no_daily, _shared_urls(address, port), own)
    url = _url("127.0.0.1" if ipaddress.ip_address(address).is_unspecified else address, port)
    serve(options, sockets, announcement(url, address, port, visitors), None if args.no_browser else url)
    return 0


def announcement(url: str, address: str, port: int, visitors: int) -> str:
    lines = [f"Blackjack 51 is at {url}"]
    if ipaddress.ip_address(address).is_loopback:
        lines.append("Only this computer can reach it. To share it with a class, add --host 0.0.0.0")
    else:
        shared = _shared_urls(address, port)
        lines += [f"Share this address: {each}" for each in shared] or ["No network was found."]
        lines.append(
            f"Anyone who can reach that address can play and read the lessons, {visitors} at a time, with\n"
            "no password. Their play is saved on this computer. They cannot run code or read your files.\n"
            "Traffic is not encrypted, so share it on a network that you trust, never on the open internet."
        )
    return "\n".join([*lines, "Press Ctrl-C to stop."])


def _shared_urls(address: str, port: int) -> list[str]:
    bound = ipaddress.ip_address(address)
    if bound.is_loopback:
        return []
    return [_url(each, port) for each in (_network_addresses() if bound.is_unspecified else [address])]


def _network_addresses() -> list[str]:
    addresses = [entry for entries in psutil.net_if_addrs().values() for entry in entries]
    found = [ipaddress.ip_address(entry.address) for entry in addresses if entry.family == socket.AF_INET]
    return [str(address) for address in found if not (address.is_loopback or address.is_link_local)]


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


def _bind(address: str, port: int | None) -> list[socket.socket]:
    if not address.strip():
        raise Error("--host is empty. Give 127.0.0.1 for this computer alone, or 0.0.0.0 to share.")
    for candidate in _DEFAULT_PORTS if port is None else [whole_number(port, "--port", 0, 65_535)]:
        try:
            return bind_sockets(candidate, address)
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "errno", None)
            reserved = cause == errno.EACCES and port is None
            if cause != errno.EADDRINUSE and not reserved:
                raise Error(
                    f"Cannot listen on {quote(address)}, port {candidate} ({error}). "
                    "Give one of this computer's addresses as --host, and another --port, above 1023."
                ) from None
    raise Error(f"Port {candidate} is in use. Stop what is using it, or choose another with --port.")
