#!/usr/bin/env python3
"""Fails if the manual has a link, an anchor or the name of a source file that leads nowhere."""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ["src", "tests", "data", "docs", "examples", "build-aux", "po", ".ci"]
PATHS = ["/" + path.relative_to(ROOT).as_posix()
         for folder in FOLDERS for path in [ROOT / folder, *(ROOT / folder).rglob("*")]]

# A C file, a folder, or anything within one of the top folders. NAME stands for any name.
FILE_NAME = re.compile(r"[\w/-]+\.[ch]|(?:[\w-]+/)+|(?:%s)/[\w./-]+" % "|".join(FOLDERS))


def read_prose(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def list_anchors(page: Path) -> list[str]:
    headings = re.findall(r"^#+ (.*)", read_prose(page), flags=re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def find_faults(page: Path) -> Iterator[str]:
    prose = read_prose(page)
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in list_anchors(target)):
            yield link
    for name in re.findall(r"`([^`\n]+)`", prose):
        if FILE_NAME.fullmatch(name) and "NAME" not in name:
            if not any(path.endswith("/" + name.rstrip("/")) for path in PATHS):
                yield name


def main() -> int:
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("tests/*/*.md")]
    faults = [f"{page.relative_to(ROOT)}: {name} leads nowhere"
              for page in sorted(pages) for name in find_faults(page)]
    sys.stderr.write("".join(fault + "\n" for fault in faults))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
