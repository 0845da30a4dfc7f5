"""Serves examples/browser on loopback, and draws each digit on it in headless Chromium, by mouse and by touch.

Usage: browser.py BUILT_FOLDER SCREENSHOT_FOLDER
"""

import functools
import http.server
import math
import re
import sys
import threading
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.wait import WebDriverWait

Point = tuple[float, float]
Stroke = list[Point]


def arc(centre: Point, radii: Point, start: float, end: float) -> Stroke:
    """Angles are in degrees, clockwise from the right."""
    angles = (math.radians(start + (end - start) * step / 10) for step in range(11))
    return [(centre[0] + radii[0] * math.cos(angle), centre[1] + radii[1] * math.sin(angle)) for angle in angles]


# In a box from 0 to 1, with y downwards.
DIGITS: list[list[Stroke]] = [
    [arc((0.5, 0.5), (0.3, 0.5), -90, -450)],
    [[(0.52, 0), (0.5, 0.5), (0.48, 1)]],
    [[*arc((0.5, 0.25), (0.28, 0.25), 190, 390), (0.2, 1), (0.85, 1)]],
    [arc((0.48, 0.24), (0.27, 0.24), 210, 450) + arc((0.48, 0.74), (0.3, 0.26), -90, 150)],
    [[(0.45, 0), (0.15, 0.65), (0.9, 0.65)], [(0.68, 0.25), (0.65, 1)]],
    [[(0.8, 0), (0.28, 0), (0.25, 0.45), *arc((0.47, 0.7), (0.32, 0.3), -110, 140)]],
    [[(0.65, 0), (0.35, 0.25), *arc((0.5, 0.75), (0.28, 0.25), 190, -170)]],
    [[(0.18, 0), (0.82, 0), (0.42, 1)]],
    [arc((0.5, 0.23), (0.24, 0.23), 90, 450) + arc((0.5, 0.73), (0.29, 0.27), -90, -450)],
    [[*arc((0.5, 0.25), (0.27, 0.25), 0, -360), (0.76, 0.7), (0.65, 0.97), (0.3, 1)]],
]


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


def open_chromium() -> Any:
    options = webdriver.ChromeOptions()
    options.add_argument("--headless")
    options.add_argument("--no-sandbox")  # which cannot start as root
    options.add_argument("--disable-background-networking")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)


def text_of(browser: Any, name: str) -> str:
    return str(browser.find_element("id", name).text)


def move_pointer(browser: Any, pointer: str, strokes: list[Stroke]) -> None:
    """The points are in the window. The browser makes its own events from these, as it does from a device's."""
    actions: list[dict[str, object]] = []
    for stroke in strokes:
        moves: list[dict[str, object]] = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in stroke
        ]
        actions += [moves[0], {"type": "pointerDown", "button": 0}, *moves[1:], {"type": "pointerUp", "button": 0}]
    source = {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}, "actions": actions}
    browser.execute("actions", {"actions": [source]})


def clear(browser: Any, pointer: str) -> None:
    button = browser.find_element("id", "clear").rect
    move_pointer(browser, pointer, [[(button["x"] + button["width"] / 2, button["y"] + button["height"] / 2)]])
    WebDriverWait(browser, 10, 0.05).until(lambda _: not text_of(browser, "answer"), "the pad was not cleared")


def draw(browser: Any, pointer: str, digit: int, corner: float, size: float) -> None:
    """`corner` and `size` are fractions of the pad."""
    pad = browser.find_element("id", "pad").rect
    left = pad["x"] + corner * pad["width"]
    top = pad["y"] + corner * pad["height"]
    scale = size * pad["width"]
    move_pointer(browser, pointer, [[(left + x * scale, top + y * scale) for x, y in each] for each in DIGITS[digit]])


def check_each_digit(browser: Any, pointer: str, corner: float, size: float) -> None:
    answers = ""
    for digit in range(10):
        clear(browser, pointer)
        draw(browser, pointer, digit, corner, size)
        answers += text_of(browser, "answer")
    print(f"By {pointer}, it reads {answers}")
    assert answers == "0123456789"
    assert browser.execute_script("return scrollY === 0 && document.documentElement.scrollWidth <= innerWidth")


def emulate(browser: Any, width: int, height: int, is_phone: bool) -> None:
    screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": is_phone}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
    browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": is_phone})
    scheme = {"name": "prefers-color-scheme", "value": "dark" if is_phone else "light"}
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [scheme]})


def check_page(browser: Any, address: str, screenshots: Path) -> None:
    emulate(browser, 960, 680, is_phone=False)
    browser.get(address)
    WebDriverWait(browser, 240).until(lambda _: not text_of(browser, "status").startswith(("Loading", "Learning")))
    status = text_of(browser, "status")
    print(status)
    accuracy = re.search(r"reads ([\d.]+)%", status)
    assert accuracy
    assert float(accuracy[1]) >= 97

    check_each_digit(browser, "mouse", corner=0.15, size=0.7)
    browser.save_screenshot(str(screenshots / "desktop.png"))

    # Smaller and off centre, on a screen that is short enough to scroll.
    emulate(browser, 390, 740, is_phone=True)
    check_each_digit(browser, "touch", corner=0.1, size=0.5)
    browser.save_screenshot(str(screenshots / "phone.png"))

    errors = browser.get_log("browser")
    assert not errors, errors


def main(site: str, screenshots: str) -> None:
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with open_chromium() as browser:
        check_page(browser, f"http://127.0.0.1:{server.server_port}/", Path(screenshots))


if __name__ == "__main__":
    main(*sys.argv[1:])
