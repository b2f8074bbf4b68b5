"""Build clustab from the metadata in settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]

extras = {name: settings[f"{name}_requirements"].split() for name in ("widgets", "anndata", "parquet", "dask")}
extras["all"] = [package for packages in extras.values() for package in packages]
extras["dev"] = extras["all"] + settings["dev_requirements"].split()

setup(
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    keywords=settings["keywords"].split(),
    python_requires=f">={settings['min_python']}",
    packages=find_packages(include=["clustab*"]),
    package_data={"clustab": ["py.typed"]},
    install_requires=settings["requirements"].split(),
    extras_require=extras,
    entry_points={"console_scripts": settings["console_scripts"].split()},
)
