"""Run the explorers' tutorial in JupyterLab, and print the report. Screenshots go to the folder in argv, if any."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from playwright.sync_api import expect, sync_playwright

import clustab

TUTORIAL = Path(__file__).parents[1] / "nbs/tutorials/07_explorers.ipynb"
# In the tutorial's order: each explorer, its number of controls, and words that its caption must hold.
EXPLORERS = [
    ("explore", 2, "3 clusters in 178 samples"),
    ("explore_xi", 6, "With 100 variables"),
    ("explore_stability", 6, "3 clusters in 200 samples"),
]
A4_TEXT = 718  # pixels between margins of 1 cm


def start_lab(folder, token):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    options = [f"--port={port}", "--ip=127.0.0.1", "--no-browser", "--allow-root", "--log-level=ERROR"]
    options += ["--LabApp.expose_app_in_browser=True", "--LabApp.news_url=", "--LabApp.extension_manager=readonly"]
    options += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    private = {name: str(folder / name) for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR")}
    lab = subprocess.Popen(
        ["jupyter", "lab", *options], cwd=folder, env=os.environ | private | {"JUPYTER_TOKEN": token}
    )
    for _ in range(300):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return lab, port
        time.sleep(0.2)
    lab.kill()
    sys.exit("JupyterLab did not start.")


def drive(output, name, count, words):
    expect(output).to_contain_text(words)
    output.scroll_into_view_if_needed()
    image, controls = output.locator("img.widget-image"), output.locator(".noUi-handle, select")
    expect(controls).to_have_count(count)
    expect(image).to_have_js_property("naturalWidth", 1020)
    if sys.argv[1:]:
        output.screenshot(path=Path(sys.argv[1], f"{name}.png"))
    for control in controls.all():
        before = image.get_attribute("src")
        if control.locator("option").count():
            control.select_option(index=control.locator("option").count() - 1)
        else:
            control.press("ArrowRight")
        expect(image).not_to_have_attribute("src", before)
    expect(output).not_to_contain_text("could not be drawn")
    print(f"{name}: each of {count} controls redraws it")


def run_tutorial(browser, scratch, token):
    shutil.copy(TUTORIAL, scratch)
    lab, port = start_lab(scratch, token)
    try:
        page = browser.new_page(viewport={"width": 1500, "height": 3000})
        page.set_default_timeout(90_000)
        page.goto(f"http://127.0.0.1:{port}/lab/tree/{TUTORIAL.name}?token={token}")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'"
        )
        page.evaluate("void window.jupyterapp.commands.execute('notebook:run-all-cells')")
        outputs = page.locator(".jp-OutputArea-output:has(img.widget-image)")
        expect(outputs).to_have_count(len(EXPLORERS))
        for output, explorer in zip(outputs.all(), EXPLORERS, strict=True):
            drive(output, *explorer)
    finally:
        lab.terminate()
        lab.wait()


def check_report(browser, scratch):
    """With long names, 18 clusters and a wide crosstab, nothing runs off the page or is cut off in print."""
    rng, truth = np.random.default_rng(0), np.arange(720) % 18
    names = [f"a_long_name_with_no_space_in_it_for_measurement_{j}" for j in range(18)]
    table = pd.DataFrame(rng.normal(size=(720, 18)) + 9 * np.eye(18)[truth], columns=names)
    result = clustab.assess(table.assign(site=[f"Universitätsklinikum_{j}" for j in truth]))
    page = browser.new_page()
    page.goto(result.save(scratch / "report").as_uri())
    expect(page.locator(".card")).to_have_count(18)
    for media, width in [("screen", 1280), ("screen", 390), ("print", A4_TEXT)]:
        page.emulate_media(media=media)
        page.set_viewport_size({"width": width, "height": 900})
        assert page.evaluate("document.documentElement.scrollWidth") <= width, (media, width)
        overflowing = page.locator(".scroll").evaluate_all(
            "boxes => boxes.filter(b => b.scrollWidth > b.clientWidth).length"
        )
        assert bool(overflowing) == (width == 390), (media, width)  # only on a phone does a table scroll
        if overflowing:
            box = page.locator(".scroll:has-text('Universitätsklinikum_0')").first
            box.evaluate("box => box.scrollLeft = 9999")
            assert box.locator("th").first.bounding_box()["x"] >= 0
    assert page.locator("img").evaluate_all("images => images.filter(i => i.naturalWidth).length") == 3
    print("the report: fits 1280 px, 390 px and A4")


def main():
    chromium, token = shutil.which("chromium") or shutil.which("chromium-browser"), secrets.token_hex()
    if not chromium:
        sys.exit("Install Chromium first, for example with: apt-get install chromium")
    expect.set_options(timeout=90_000)
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        check_report(browser, Path(scratch))
        run_tutorial(browser, Path(scratch), token)
    print(f"{len(EXPLORERS) + 1} passed, 0 failed")


if __name__ == "__main__":
    main()
