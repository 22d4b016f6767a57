"""The `hearts` command."""

import codecs
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from io import TextIOWrapper
from pathlib import Path

from hearts.cli.bot import run_bot
from hearts.cli.relay_address import add_relay_option, describe_relays
from hearts.engine.level import Level
from hearts.engine.rules import Rules
from hearts.errors import HeartsError, excerpt
from hearts.players import opponent

MAX_SEED_LENGTH = 40
# Not 8000: the page stays cached at its address, and would hide the next site served there.
DEFAULT_PORT = 8026


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command that `arguments` name (by default `sys.argv`), and give its exit status."""
    if isinstance(sys.stdout, TextIOWrapper):
        codecs.register_error("hearts", _in_ascii)
        sys.stdout.reconfigure(errors="hearts")
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except BrokenPipeError:
        # The output pipe was closed. Redirect it, or Python reports the same error on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (HeartsError, OSError) as error:
        print(f"hearts: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type that accepts a number from `least` to `most`, with or without commas."""

    def parse(text: str) -> int:
        digits = text.strip().replace(",", "")
        if not (digits.isdecimal() and len(digits) < 12 and least <= int(digits) <= most):
            raise ArgumentTypeError(f"{excerpt(text)} is not a number from {least} to {most:,}")
        return int(digits)

    return parse


def add_serve_options(parser: ArgumentParser) -> None:
    """Give a command `--friends`, `--port`, and `--host`, which is None when left out."""
    parser.add_argument(
        "--friends",
        action="store_true",
        help="also relay games between devices on the home network",
    )
    parser.add_argument(
        "--host", help="the address to listen on; default: localhost, or with --friends, all"
    )
    parser.add_argument(
        "--port", type=whole_number(0, 65_535), default=DEFAULT_PORT, help="default: %(default)s"
    )


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    """For a character that the terminal's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    return "+/-" if error.object[error.start] == "±" else "?", error.start + 1


def _folder(text: str) -> Path:
    if not text.strip():
        raise ArgumentTypeError("the folder's name is empty; write . for the current folder")
    return Path(text)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="hearts", description="The card game Hearts.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    levels = ", ".join(Level)

    serve = commands.add_parser("serve", help="play in a browser")
    add_serve_options(serve)
    serve.set_defaults(run=_serve)

    export = commands.add_parser("export", help="write the site to a folder, for hosting")
    export.add_argument("folder", metavar="DIR", type=_folder)
    add_relay_option(export)
    export.set_defaults(run=_export)

    bot = commands.add_parser("bot", help="answer the bot protocol on standard input")
    bot.add_argument("level", metavar="LEVEL", help=levels)
    bot.set_defaults(run=_bot)

    arena = commands.add_parser("arena", help="measure one player against another")
    for name in "ab":
        arena.add_argument(name, metavar=name.upper(), help=f"{levels}, or a bot's command")
    length = arena.add_mutually_exclusive_group()
    count = whole_number(1, 10_000_000)
    length.add_argument("--deals", type=count, default=1000, help="duplicate deals (default 1000)")
    length.add_argument("--games", type=count, help="whole games of one A at a table of B")
    arena.add_argument("--rules", default="", help="house rules, as in jack,to-50 (default: none)")
    arena.add_argument("--seed", help="text that fixes the deals (default: fresh ones)")
    arena.add_argument("--jobs", type=whole_number(1, 1024), help="processes (default: all cores)")
    arena.set_defaults(run=_arena)
    return parser


# The commands import what they need, so that a bot starts quickly.


def _serve(options: Namespace) -> None:
    from hearts.cli.serve import serve
    from hearts.cli.site import built_site

    serve(built_site(), options.port, options.host, options.friends)


def _export(options: Namespace) -> None:
    from hearts.cli.export import export
    from hearts.cli.site import built_site

    export(built_site(), options.folder, options.relay)
    print(f"Wrote the site to {options.folder}", *describe_relays(options.folder), sep="\n")


def _bot(options: Namespace) -> None:
    run_bot(opponent(options.level), sys.stdin.buffer, sys.stdout)


def _arena(options: Namespace) -> None:
    from hearts.cli.arena import Match, run_match

    seed = options.seed or os.urandom(4).hex()
    if len(seed) > MAX_SEED_LENGTH:
        raise HeartsError(f"the seed has at most {MAX_SEED_LENGTH} characters, not {len(seed)}")
    length, rules = options.games or options.deals, Rules.parse(options.rules)
    match = Match(options.a, options.b, length, seed, bool(options.games), rules)
    print(*run_match(match, options.jobs), sep="\n")
