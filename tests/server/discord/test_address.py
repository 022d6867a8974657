"""Parsing alone: nothing here makes a request."""

import pytest

from ionwake_rules.refusal import Refusal
from ionwake_server.discord.address import Address, read_address, read_stand_in

ID, TOKEN, THREAD = "123456789012345678", "aB3_-" * 13, "987654321098765432"
TAIL = f"/api/webhooks/{ID}/{TOKEN}"


@pytest.mark.parametrize(
    "pasted",
    [
        *(f"https://{kind}discord{app}.com{TAIL}" for kind in ("", "ptb.", "canary.") for app in ("", "app")),
        f"https://discord.com/api/v9/webhooks/{ID}/{TOKEN}",
        f"HTTPS://Discord.com{TAIL}/",
        f" <https://discord.com{TAIL}>\r\n",
        f'"https://discord.com{TAIL}?wait=false"\u00a0',
    ],
)
def test_a_webhook_is_read_as_people_paste_it(pasted):
    assert read_address(pasted).path == f"/api/v10/webhooks/{ID}/{TOKEN}?wait=true"


def test_a_thread_is_kept_and_the_token_is_never_printed():
    address = read_address(f"https://discord.com{TAIL}?wait=1&thread_id={THREAD}")
    assert address == Address(ID, TOKEN, THREAD)
    assert TOKEN not in f"{address} {address!r}"


@pytest.mark.parametrize(
    "pasted",
    [
        "",
        f"http://discord.com{TAIL}",
        f"discord.com{TAIL}",
        *(
            f"https://{host}{TAIL}"
            for host in (
                *("discord.com.example", "notdiscord.com", "cdn.discord.com", "discord.com.", "discordxcom"),
                *("discord.com:443", "me@discord.com", "discord.com@host.example", "127.0.0.1", "[::1]"),
                *("host.example\\@discord.com", "host.example#discord.com", "disc\tord.com", "discord%2ecom"),
                *("d\u0456scord.com", "di\u017fcord.com", "d\u0131scord.com", "discord\u3002com"),
            )
        ),
        *(
            f"https://discord.com{TAIL}{more}"
            for more in (
                "/github",
                "/../../users",
                "%2f..",
                "#x",
                "\r\nHost: x",
                " x",
                "?thread_id=",
                "?thread_id=x",
            )
        ),
        f"https://discord.com{TAIL}?thread_id={THREAD}&thread_id={ID}",
        f"https://discord.com/api/webhooks/{'١' * 18}/{TOKEN}",
        f"https://discord.com/api/webhooks/{ID}",
        f"https://discord.com/channels/{ID}/{THREAD}",
    ],
)
def test_anything_else_is_refused_without_being_repeated(pasted):
    with pytest.raises(Refusal) as refused:
        read_address(pasted)
    assert TOKEN not in refused.value.message and ID not in refused.value.message


@pytest.mark.parametrize("url", ["https://host.example", "http://192.0.2.1", "ftp://127.0.0.1", ""])
def test_a_stand_in_must_be_on_loopback(url):
    with pytest.raises(ValueError, match=r"loopback|address"):
        read_stand_in(url)
