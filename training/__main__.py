"""Trains Expert and its coach, or exports them to the game."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from hearts.ai.expert import weights
from hearts.ai.weight_files import costs_file, policy_file
from hearts.cli.main import whole_number
from hearts.engine.rules import STANDARD, TABLES

# For Expert and for the coach.
FOUR_SEAT_DEALS, OTHER_DEALS = (8_000_000, 450_000), (3_000_000, 150_000)
BY_NAME = {str(table) or f"players-{STANDARD.players}": table for table in TABLES}


def main() -> None:
    """Train both networks, or write a finished run's weights, as the command line asks."""
    count = whole_number(1, 10**10)
    parser = ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("command", choices=["train", "export"])
    parser.add_argument("--table", choices=BY_NAME, default=f"players-{STANDARD.players}")
    parser.add_argument("--run", type=Path, help="folder of checkpoints")
    parser.add_argument("--deals", type=count, help="for Expert, in all")
    parser.add_argument("--cost-deals", type=count, help="for the coach")
    parser.add_argument(
        "--from-nothing", action="store_true", help="begin a new run without the game's weights"
    )
    parser.add_argument("--cores", type=whole_number(1, 1024), default=os.cpu_count() or 1)
    parser.add_argument(
        "--to", type=Path, default=Path(weights.__file__).parent, help="folder to export to"
    )
    options = parser.parse_args()
    options.run = options.run or Path(__file__).with_name("run") / options.table
    options.table = BY_NAME[options.table]
    deals, cost_deals = FOUR_SEAT_DEALS if options.table == STANDARD else OTHER_DEALS
    options.deals, options.cost_deals = options.deals or deals, options.cost_deals or cost_deals
    try:
        (_train if options.command == "train" else _export)(options)
    except ModuleNotFoundError as error:
        sys.exit(f"Training needs {error.name}: pip install -e '.[training]'")


def _checkpoints(folder: Path) -> tuple[Path, Path]:
    """The policy's and the coach's. That has Expert's step in its name, to belong to one Expert."""
    from training.runs import saved_progress

    progress = saved_progress(folder / "policy.pt")
    return folder / "policy.pt", folder / f"costs-{progress.done if progress else 0}.pt"


def _train(options: Namespace) -> None:
    from training.costs import train_costs
    from training.policy import train_policy

    train_policy(
        options.run / "policy.pt", options.table, options.deals, options.cores, options.from_nothing
    )
    policy, costs = _checkpoints(options.run)
    train_costs(
        costs, policy, options.table, options.cost_deals, options.cores, options.from_nothing
    )


def _export(options: Namespace) -> None:
    from training.export import load_scorer, quantised
    from training.runs import saved_progress

    checkpoints = _checkpoints(options.run)
    if not all(each and each.left <= 0 for each in map(saved_progress, checkpoints)):
        sys.exit(f"{options.run} has no finished run: use `python -m training train` first.")
    names = policy_file(options.table), costs_file(options.table)
    for checkpoint, name in zip(checkpoints, names, strict=True):
        size = (options.to / name).write_bytes(quantised(load_scorer(checkpoint)))
        print(f"Wrote {options.to / name}, {size:,} bytes")


if __name__ == "__main__":
    main()
