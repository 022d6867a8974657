"""Which of a machine's addresses the links use."""

import httpx
import ifaddr
import pytest

from ionwake_server.app import create_app
from ionwake_server.host.banner import banner
from ionwake_server.reach.addresses import lan_addresses
from ionwake_server.reach.station import Station
from ionwake_server.settings import Settings
from ionwake_server.store.sqlite import database

WIFI = "Intel(R) Wi-Fi 6 AX201 160MHz"
WIRE = "Realtek PCIe GbE Family Controller"


def adapters(*pairs):
    return [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in pairs]


@pytest.fixture
def start_station(monkeypatch, tmp_path):
    """On a machine with these adapters. It listens on nothing."""

    def start(*pairs, bound="0.0.0.0", data_dir=tmp_path):
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(*pairs))
        return Station(bound, 8000, data_dir)

    return start


@pytest.mark.parametrize("real", ["wlan0", "en0", "enp3s0", WIFI, WIRE, "Qualcomm Atheros QCA9377 Wireless"])
@pytest.mark.parametrize(
    "virtual",
    [
        "virbr0",
        "docker0",
        "utun3",
        "VirtualBox Host-Only Ethernet Adapter",
        "Hyper-V Virtual Ethernet Adapter #2",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "Microsoft Wi-Fi Direct Virtual Adapter",
        "TAP-Windows Adapter V9",
        "WireGuard Tunnel",
        "Famatech Radmin VPN Ethernet Adapter",
        "Bluetooth Device (Personal Area Network)",
    ],
)
def test_a_real_network_comes_before_one_that_phones_are_not_on(real, virtual):
    machine = adapters(
        ("lo", "127.0.0.1"),
        (virtual, "192.168.56.1"),
        ("eth0", "169.254.3.4"),
        (real, ("fe80::1", 0, 2)),
        (real, "10.0.0.7"),
    )
    assert [(each.url, each.virtual) for each in lan_addresses(machine, 80)] == [
        ("http://10.0.0.7:80/", False),
        ("http://192.168.56.1:80/", True),
    ]


def test_a_chosen_address_outlasts_a_restart_and_follows_its_adapter(start_station):
    station = start_station((WIRE, "192.168.1.5"), (WIFI, "10.0.0.7"))
    assert station.reach().lan_url == "http://10.0.0.7:8000/"
    assert not station.choose_address("http://192.0.2.1:8000/")
    assert station.choose_address("http://192.168.1.5:8000/")
    assert station.reach().lan_url == "http://192.168.1.5:8000/"

    renumbered = start_station((WIRE, "192.168.1.9"), (WIFI, "10.0.0.7"))
    assert renumbered.reach().lan_url == "http://192.168.1.9:8000/"
    unplugged = start_station((WIFI, "10.0.0.7"))
    assert unplugged.reach().lan_url == "http://10.0.0.7:8000/"


def test_a_choice_that_cannot_be_saved_still_holds(start_station, tmp_path):
    station = start_station((WIRE, "192.168.1.5"), (WIFI, "10.0.0.7"), data_dir=tmp_path / "absent")
    assert station.choose_address(station.reach().addresses[1].url)
    assert station.reach().lan_url == "http://192.168.1.5:8000/"


@pytest.mark.parametrize(
    ("client", "server", "counts"),
    [("10.0.0.9", "10.0.0.7", True), ("10.0.0.7", "10.0.0.7", False), ("192.0.2.1", "127.0.0.1", False)],
    ids=["a phone", "the laptop itself", "through a proxy"],
)
async def test_only_another_device_shows_that_the_network_lets_phones_in(
    start_station, tmp_path, client, server, counts
):
    """The app is called directly, since loopback has no second device. Any request counts."""
    database.create(file := tmp_path / "tables.sqlite")
    app = create_app(Settings(sqlite_file=file), start_station((WIFI, "10.0.0.7")))
    device = httpx.AsyncClient(transport=httpx.ASGITransport(app, client=(client, 5000)))
    async with app.router.lifespan_context(app), device:
        assert (await device.get(f"http://{server}:8000/api/legal")).status_code == 200
        watcher = app.state.services.reach
        await watcher.refresh()
    assert (watcher.current.visited_at is not None) == counts


@pytest.mark.parametrize(("bound", "shown"), [("0.0.0.0", True), ("127.0.0.1", False)])
def test_only_a_server_that_phones_can_reach_shows_a_qr_code(start_station, bound, shown):
    reach = start_station((WIFI, "10.0.0.7"), bound=bound).reach()
    assert ("█" in banner("http://localhost:8000/", "key", reach, "here")) == shown
