"""Drive every control of every explorer in real JupyterLab. Screenshots go to the folder in argv, if one is given."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from playwright.sync_api import expect, sync_playwright

# Each explorer's cell, its number of controls, and words that its caption must hold.
EXPLORERS = [
    ("clustab.explore_xi()", 6, "With 100 variables"),
    ("clustab.explore_stability()", 6, "3 clusters in 200 samples"),
    ("clustab.explore(clustab.assess(load_wine(as_frame=True).data))", 1, "3 clusters in 178 samples"),
]
IMPORTS = "import clustab\nfrom sklearn.datasets import load_wine\n"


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


def drive(page, count, words):
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'")
    page.evaluate("void window.jupyterapp.commands.execute('notebook:run-all-cells')")
    output = page.locator(".jp-OutputArea:visible")
    expect(output).to_contain_text(words)
    image, controls = output.locator("img.widget-image"), output.locator(".noUi-handle, select")
    expect(controls).to_have_count(count)
    expect(image).to_have_js_property("naturalWidth", 1020)
    for control in controls.all():
        before = image.get_attribute("src")
        if control.locator("option").count():
            control.select_option(index=control.locator("option").count() - 1)
        else:
            control.press("ArrowRight")
        expect(image).not_to_have_attribute("src", before)
    expect(output).not_to_contain_text("Traceback")


def main():
    chromium, token = shutil.which("chromium") or shutil.which("chromium-browser"), secrets.token_hex()
    if not chromium:
        sys.exit("Install Chromium first, for example with: apt-get install chromium")
    expect.set_options(timeout=90_000)
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        for i, (call, *_) in enumerate(EXPLORERS):
            cells = [nbformat.v4.new_code_cell(IMPORTS + call)]
            nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), Path(scratch, f"{i}.ipynb"))
        lab, port = start_lab(Path(scratch), token)
        try:
            browser = playwright.chromium.launch(executable_path=chromium)
            for i, (call, count, words) in enumerate(EXPLORERS):
                page = browser.new_page(viewport={"width": 1500, "height": 850})
                page.set_default_timeout(90_000)
                page.goto(f"http://127.0.0.1:{port}/lab/workspaces/w{i}/tree/{i}.ipynb?token={token}")
                drive(page, count, words)
                if sys.argv[1:]:
                    page.screenshot(path=Path(sys.argv[1], f"explorer{i}.png"))
                page.close()
                print(f"{call}: each of {count} controls redraws it")
        finally:
            lab.terminate()
            lab.wait()
    print(f"{len(EXPLORERS)} passed, 0 failed")


if __name__ == "__main__":
    main()
