"""Firefox and WebKit, through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from rig import Rig
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from hearts import Level
from tools.brokers import embedded, https_proxy
from tools.browsers import find_geckodriver, find_server
from tools.driving import AUTOPLAY, PLAYABLE, SETTLED, seat_friends


@contextmanager
def firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not (program and find_geckodriver()):
        pytest.skip("needs Firefox and geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location, options.accept_insecure_certs = program, True
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(find_geckodriver())) as driver:
        yield driver


@contextmanager
def webkit():
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("needs WebKitWebDriver and Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
            options = webdriver.WebKitGTKOptions()
            options.accept_insecure_certs = True
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


def play_round(driver):
    def find(selector):
        return driver.find_elements("css selector", selector)

    def settle():
        WebDriverWait(driver, 90, 0.05).until(lambda _: find(SETTLED))
        return find("#table")[0].get_attribute("data-phase")

    settle()
    for index in range(3):
        find(PLAYABLE)[index].click()
    find('[data-action="pass"]')[0].click()
    settle()
    find(PLAYABLE)[0].click()
    driver.set_script_timeout(120)
    driver.execute_script(f"return ({AUTOPLAY})('over')")
    return tuple(int(total.get_property("textContent")) for total in find("[data-total]"))


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_round_from_the_site_and_from_the_single_file(engine, address, site):
    level = list(Level)[-1]
    expected = Rig(deal="engines", level=level).play_round().game.totals
    with engine() as driver:
        for page in (address, (site / "hearts.html").as_uri()):
            driver.get(f"{page}?deal=engines&level={level}&speed=instant")
            assert play_round(driver) == expected
        driver.find_element("id", "new-game").click()
        stops = []
        for _ in range(3):
            driver.switch_to.active_element.send_keys(webdriver.Keys.TAB)
            stops.append(driver.switch_to.active_element.get_attribute("id"))
        assert len({*stops}) == 3


STANDINGS = """return [...document.querySelectorAll("[data-standings] [data-person]")]
  .map(({ dataset: { person, games, wins } }) => [person, +games, +wins]).sort()"""


@pytest.mark.skipif(not find_server("nginx"), reason="needs nginx")
def test_three_engines_play_at_one_table_behind_an_https_proxy(site, new_context, tmp_path):
    def element(driver, selector):
        wait = WebDriverWait(driver, 90, 0.1)
        return wait.until(lambda _: driver.find_elements("css selector", selector))[0]

    host, sockets = new_context(ignore_https_errors=True).new_page(), []
    host.on("websocket", lambda socket: sockets.append(socket.url))
    with (
        embedded(site) as (inner, _process),
        https_proxy(tmp_path, inner) as port,
        firefox() as fox,
        webkit() as kit,
    ):
        table = f"https://localhost:{port}/?open=friends&rules=rounds-1&speed=instant"
        link = seat_friends([host], table, ["Ann"])
        for driver, name in ((fox, "Fox"), (kit, "Kit")):
            driver.get(link.replace("#", "?speed=instant#"))
            element(driver, "input[data-name]").send_keys(name, webdriver.Keys.ENTER)
        host.wait_for_selector('[data-people="3"]')
        host.click('[data-action="start"]')
        for driver in (fox, kit):
            element(driver, '#table[data-activity="friends"][data-turn="0"]')
            assert driver.title == "Your turn – Hearts"
            driver.execute_script(f"void ({AUTOPLAY})('game-over')")
        host.evaluate(AUTOPLAY, "game-over")
        host.click('[data-action="standings"]')
        rows = host.evaluate(f"() => {{ {STANDINGS} }}")
        for driver in (fox, kit):
            driver.execute_script(
                "arguments[0].click()", element(driver, '[data-action="standings"]')
            )
            element(driver, "[data-person]")
            assert driver.execute_script(STANDINGS) == rows
        host.close()
    assert [row[:2] for row in rows] == [["Ann", 1], ["Fox", 1], ["Kit", 1]]
    assert (sum(row[2] for row in rows) > 0, {*sockets}) == (True, {f"wss://localhost:{port}/mqtt"})
