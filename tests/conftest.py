import random

import pytest
from hypothesis import settings

from hearts.text.message import leave_in_english, use_catalogue
from tools.site import build_site

# `check --fast` leaves these to the full check, with every test that needs the built site.
SLOW = ("test_survival.py", "test_every_reason_is_true", "test_random_use", "test_the_end_is_shown")
SLOW += ("test_at_a_mixed_table",)

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "site" in item.fixturenames or any(name in item.nodeid for name in SLOW):
            item.add_marker("slow")


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_catalogue(None)
    leave_in_english()


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """A game that names no deal draws one, and must draw the same in every run."""
    monkeypatch.setattr("os.urandom", random.Random(0).randbytes)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "site"
    build_site(folder)
    return folder
