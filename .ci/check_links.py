"""Fail if a page of the built site, in the folder in argv, points to a file or an anchor that is not there."""

import sys
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup


@cache
def parsed(page):
    return BeautifulSoup(page.read_text("utf-8"), "html.parser")


def broken(page, link):
    url = urlsplit(link)
    if url.scheme or url.netloc:
        return False
    target = (page.parent / unquote(url.path)).resolve() if url.path else page
    if not target.exists() or target.suffix == ".ipynb":
        return True
    return bool(url.fragment) and target.suffix == ".html" and not parsed(target).find(id=unquote(url.fragment))


pages = sorted(Path(sys.argv[1]).resolve().rglob("*.html"))
links = [
    (page, tag.get("href") or tag["src"])
    for page in pages
    for tag in parsed(page).select("a[href]:not([href='']), img[src]")
]
faults = [f"{page.name}: {link}" for page, link in links if broken(page, link)]
if faults or not pages:
    sys.exit("\n".join(["Broken links, or no pages:", *faults]))
print(f"{len(links)} links on {len(pages)} pages are sound.")
