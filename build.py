"""Builds the site into dist/. With `serve`, plays it; with `check`, tests everything."""

import sys
from argparse import ArgumentParser


def main() -> None:
    """Build, serve or check, as the command line asks. A build failure is reported in one line."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Python 3.11 or later is needed.")

    from hearts.cli.main import add_serve_options
    from hearts.cli.relay_address import add_relay_option, describe_relays
    from hearts.cli.serve import serve
    from hearts.errors import HeartsError
    from tools.check import check
    from tools.setup import EXTRAS, FOR_BUILD, BuildError, install_runtime, make_importable

    parser = ArgumentParser(description=__doc__)
    add_relay_option(parser)
    commands = parser.add_subparsers(dest="command")
    add_serve_options(commands.add_parser("serve", help="build, then serve"))
    checking = commands.add_parser("check", help="run the linter, the type checker and the tests")
    checking.add_argument("--fast", action="store_true", help="only quick tests, with no browser")
    options = parser.parse_args()
    try:
        if options.command != "check" or options.relay is not None:
            install_runtime()
            make_importable(FOR_BUILD)
            from tools.site import DIST, build_site

            build_site(relays=options.relay)
            print("Built dist/", *describe_relays(DIST), sep="\n", flush=True)
        if options.command == "check":
            check(options.fast)
        if options.command == "serve":
            if options.friends:
                make_importable(EXTRAS["friends"])
            serve(DIST, options.port, options.host, options.friends)
    except (BuildError, HeartsError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
