"""Checks the GitHub workflows, and the shell in them, with conda-forge's actionlint and ShellCheck."""

import subprocess
import sys
from pathlib import Path

from ionwake_server.host import conda

WORKFLOWS = Path(__file__).parents[1] / ".github" / "workflows"

if __name__ == "__main__":
    actionlint = conda.environment("actionlint", "1.7") / "bin" / "actionlint"
    shellcheck = conda.environment("shellcheck", "0.11") / "bin" / "shellcheck"
    sys.exit(subprocess.call([actionlint, "-shellcheck", shellcheck, *sorted(WORKFLOWS.glob("*.yml"))]))
