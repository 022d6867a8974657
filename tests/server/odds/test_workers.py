import time

import pytest

from ionwake_rules.refusal import Refusal
from ionwake_server.odds import workers


async def test_a_job_that_runs_too_long_is_given_up_and_both_causes_are_named(monkeypatch):
    monkeypatch.setattr(workers, "JOB_SECONDS", 0.1)
    with pytest.raises(Refusal, match=r"very large, or the server is busy"):
        await workers.Workers().run(time.sleep, 60)
