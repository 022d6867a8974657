"""Which sites may be named for framing, and which pages that widens."""

import pytest

from ionwake_server.web.policy import STRICT, read_site
from tests.support.client import request


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        (" HTTPS://WWW.Owlbear.Rodeo:443/room/abc?x=1#y ", "https://www.owlbear.rodeo"),
        ("http://localhost:30000/game", "http://localhost:30000"),
        ("https://*.forge.example/", "https://*.forge.example"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_a_pasted_address_is_read_as_its_site(typed, site):
    assert read_site(typed) == site


@pytest.mark.parametrize(
    "typed",
    [
        "*",
        "https://*",
        "https://*.com",
        "https:",
        "foundry.example",
        "https://a.example;script-src",
        "http://[::1]",
    ],
)
def test_what_names_no_site_or_every_site_is_refused(typed):
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        read_site(typed)


def test_framing_is_closed_unless_the_host_names_a_site_and_then_opens_only_the_app(server, start_server):
    def policy(url, **details):
        return request("GET", url, **details).headers["content-security-policy"]

    opened = start_server(IONWAKE_ALLOW_FRAMING="https://a.example http://localhost:30000")
    assert policy(f"{server.url}/") == policy(f"{opened.url}/api/info") == STRICT
    assert policy(f"{opened.url}/overlay").count("frame-ancestors 'self';") == 1
    kept = {"If-None-Match": request("GET", f"{opened.url}/").headers["etag"]}
    for headers in {}, kept:
        assert (
            policy(f"{opened.url}/", headers=headers) == f"{STRICT} https://a.example http://localhost:30000"
        )
