"""What the routes of one process share."""

from typing import NamedTuple

from starlette.requests import HTTPConnection

from ionwake_server.discord.courier import Courier
from ionwake_server.live.tables import Tables
from ionwake_server.odds.forecaster import Forecaster
from ionwake_server.rates import Throttle
from ionwake_server.reach.watcher import ReachWatcher
from ionwake_server.settings import Settings


class Services(NamedTuple):
    settings: Settings
    tables: Tables
    throttle: Throttle
    forecaster: Forecaster
    reach: ReachWatcher
    courier: Courier


def services(connection: HTTPConnection) -> Services:
    shared: Services = connection.app.state.services
    return shared
