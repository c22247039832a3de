import ifaddr
import pytest

from web.server import CannotServe, addresses
from web.server.addresses import qr_rows


@pytest.mark.parametrize(
    ("interfaces", "wanted"),
    [
        ({"docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, "192.168.1.20 172.17.0.1"),
        ({"virbr0": "192.168.122.1", "en0": "10.0.0.7"}, "10.0.0.7 192.168.122.1"),
        ({"Hyper-V Adapter": "192.168.80.1", "Wi-Fi": "10.0.0.7"}, "10.0.0.7 192.168.80.1"),
        ({"lo": "10.255.255.254", "eth0": "172.20.10.2"}, "172.20.10.2"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4"}, "127.0.0.1"),
    ],
)
def test_each_network_has_an_address_the_likeliest_first(monkeypatch, interfaces, wanted):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
        for name, address in interfaces.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert addresses.base_urls("0.0.0.0", 8417) == [
        f"http://{each}:8417" for each in wanted.split()
    ]


def test_only_links_off_this_machine_reach_phones():
    assert addresses.reaches_phones("https://table.example.org")
    for url in (*addresses.base_urls("::1", 80), "http://127.0.0.1:80", "http://localhost"):
        assert not addresses.reaches_phones(url)


@pytest.mark.parametrize("typed", ["", "example.org", "ftp://x", "http://x:y", "http://x/?a=1"])
def test_a_base_that_is_no_web_address_is_refused(typed):
    with pytest.raises(CannotServe, match="such as https://"):
        addresses.checked_url(typed)


def test_the_longest_link_on_a_local_network_fits_the_dialog_at_80_by_24():
    rows = qr_rows("http://192.168.100.100:65535/" + "x" * 22)
    assert (len(rows), {len(row) for row in rows}) == (19, {37})
    assert rows[2].startswith("    █▀▀▀▀▀█ ")
