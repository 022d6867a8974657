"""Running one of the host's commands to its end."""

from tests.support.processes import ionwake


def succeeds(*arguments):
    result = ionwake(*arguments)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def fails(*arguments, **variables):
    result = ionwake(*arguments, **variables)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    return line
