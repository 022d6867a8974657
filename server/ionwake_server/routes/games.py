"""What the set-up screens ask of the rules."""

import random
from functools import partial
from typing import get_args

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_events.basics import GameKind
from ionwake_events.setups import Setup
from ionwake_rules.cards.catalogue import catalogue, skill_names
from ionwake_rules.games import rules_of
from ionwake_rules.scene.preview import appraise
from ionwake_server.errors import not_found
from ionwake_server.rates import READS
from ionwake_server.web.requests import TABLE, answer, authenticate, read_json, throttle


async def show_catalogue(request: Request) -> Response:
    throttle(request, READS)
    return answer(catalogue())


async def show_skill_names(request: Request) -> Response:
    """All that a phone's first screens need of the catalogue, so that they need not load its cards."""
    throttle(request, READS)
    return answer(skill_names())


async def appraisal(request: Request) -> Response:
    caller = await authenticate(request, gm_only=True)
    setup: Setup = await read_json(request, Setup)  # type: ignore[arg-type]
    return answer(appraise(caller.state.game, setup))


async def draft(request: Request) -> Response:
    game, kind = (await authenticate(request, gm_only=True)).state.game, request.path_params["kind"]
    throttle(request, READS)
    if kind not in get_args(GameKind) or (builder := rules_of(kind).builder) is None:
        raise not_found("That game has no builder.")
    asked: object = await read_json(request, builder.request)
    return answer(builder.draft(game, asked, partial(random.randint, 1)))


ROUTES = [
    Route("/api/catalogue", show_catalogue),
    Route("/api/skill-names", show_skill_names),
    Route(f"{TABLE}/appraisal", appraisal, methods=["POST"]),
    Route(f"{TABLE}/builder/{{kind}}", draft, methods=["POST"]),
]
