"""The names of the networks' files. Each table has its own: Expert's, and the coach's."""

from hearts.engine.rules import Rules


def policy_file(rules: Rules) -> str:
    """Such as `policy.bin`, or `policy-players-5.bin`."""
    return _file("policy", rules)


def costs_file(rules: Rules) -> str:
    return _file("costs", rules)


def _file(kind: str, rules: Rules) -> str:
    return "-".join((kind, *rules.table.words)) + ".bin"
