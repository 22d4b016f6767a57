"""Builds the site into the wheel, so that the installed package needs no Node."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """The hook that Hatch runs around building a wheel."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build the site and add it to the wheel as hearts/site, unless this is editable."""
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from tools.setup import CACHE, BuildError
        from tools.site import build_site

        try:
            build_site(CACHE / "wheel", relays=[])
        except BuildError as error:
            sys.exit(str(error))
        build_data["force_include"][str(CACHE / "wheel")] = "hearts/site"
