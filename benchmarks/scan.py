"""How well and how fast pictures are read: `python -m benchmarks.scan [MATERIAL]`.

MATERIAL is the folder that `scripts/pictures/fetch` fills. Only its fonts and hands that were kept
out of training are used here. The peer for time is decoding the same JPEG in full.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import json
import sys
import tempfile
import warnings
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path
from random import Random
from statistics import median

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

import kakuro
from benchmarks import handwriting
from benchmarks.report import command_megabytes, machine, timed
from benchmarks.targets import Targets
from kakuro import scanning
from kakuro.scanning.board import ScannedBoard
from kakuro.scanning.boards import boards
from kakuro.scanning.decoding import Document
from kakuro.scanning.picture import Picture
from scripts.pictures import hands, puzzles
from scripts.pictures.styles import Fonts, Style, printed_fonts
from tests.support import chromium, site
from tests.support.pictures import PICTURES, VERA, sums_of
from tests.support.tab import Tab

PHOTOS, OTHERS, EVERY_WAY = "Real photos", "Real screenshots, scans, PDFs", "Both, all four ways up"
LEAST_READ = {PHOTOS: 0.8, OTHERS: 0.9, EVERY_WAY: 0.95}
MOST_TIMES_DECODING, MOST_MB, MOST_WEIGHTS_MB = 7.4, 400, 1.5
MADE = 100
OUTCOMES = ("exact, sure", "exact, unsure", "wrong, unsure", "not found", "wrong, sure")


def outcome(found: list[ScannedBoard], wanted: kakuro.Puzzle) -> str:
    right = [each.verdict for each in found if sums_of(each.verdict.grid) == sums_of(wanted.grid)]
    if right:
        return "exact, unsure" if right[0].doubts else "exact, sure"
    return "not found" if not found else "wrong, unsure"


def report(name: str, counts: Counter[str]) -> float:
    print(f"| {name} | {counts.total()} | {' | '.join(str(counts[each]) for each in OUTCOMES)} |")
    return (counts["exact, sure"] + counts["exact, unsure"]) / counts.total()


def published(targets: Targets) -> None:
    lines = (PICTURES / "expected.jsonl").read_text("utf-8").splitlines()
    labels, counts = defaultdict(list), defaultdict(Counter)
    for label in map(json.loads, lines):
        labels[label["file"]].append(label)
    for (name, its), turns in product(labels.items(), range(4)):
        with Document((PICTURES / name).read_bytes()) as document:
            found = boards(Picture(np.rot90(document.page(0).level(0), turns)))
        targets.holds("Other kinds of puzzle are refused", bool(its[0].get("link")) or not found)
        for label in (each for each in its if each.get("link")):
            result = outcome(found, kakuro.loads(label["link"]))
            # A page may hold boards that have no label.
            if result == "wrong, unsure" and not any(each.verdict.doubts for each in found):
                result = "wrong, sure"
            counts[EVERY_WAY][result] += 1
            counts[PHOTOS if label["kind"] == "photo" else OTHERS][result] += not turns
    for kind, least in LEAST_READ.items():
        targets.at_least(f"{kind}: share read", report(kind, counts[kind]), least)
        targets.at_most("Real boards wrong but sure", counts[kind]["wrong, sure"], 0)


def made(fonts: Fonts, targets: Targets) -> None:
    for name, take in (("screenshots", puzzles.screenshot), ("photos", puzzles.photo)):
        counts: Counter[str] = Counter()
        for seed in range(MADE):
            dice = Random(f"{name} {seed}")
            puzzle = kakuro.generate(dice.randint(6, 14), dice.randint(6, 14), seed=seed)
            style, marks = (
                Style(dice, fonts, is_held_out=True),
                dice.choice(["hand", "notes", "print"]),
            )
            board = puzzles.drawn(puzzle, style, dice, dice.choice([0, 0, 0.4, 1]), marks)
            found = boards(Picture(np.asarray(take(board, dice))))
            result = outcome(found, puzzle)
            if result == "wrong, unsure" and not all(each.verdict.doubts for each in found):
                result = "wrong, sure"
            counts[result] += 1
        report(f"Made {name}", counts)
        targets.at_most("Made boards wrong but sure", counts["wrong, sure"], 0)


def on_the_site(paths: list[Path], folder: Path) -> list[float]:
    with site.Site(site.build(folder)) as host, sync_playwright() as playwright:
        tab = Tab(chromium.launch_lightly(playwright).new_page(), host)
        tab.go().saved()

        def scan(path: Path) -> None:
            tab.page.evaluate("document.querySelectorAll('dialog').forEach((each) => each.close())")
            tab.go().button("Scan a puzzle").press("Enter")
            tab.page.locator(".scan [type=file]").first.set_input_files(path)
            tab.heading(path.stem).or_(tab.heading("Your digits")).wait_for(timeout=60_000)

        return timed(scan, paths)[1]


def speed(fonts: Fonts, targets: Targets) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        paths = [Path(scratch, f"photo{seed}.jpg") for seed in range(7)]
        for seed, path in enumerate(paths):
            dice = Random(seed)
            board = puzzles.drawn(kakuro.generate(13, 13, seed=seed), Style(dice, fonts), dice, 0.5)
            puzzles.photo(board, dice, (3000, 4000)).convert("RGB").save(path, quality=90)
        _, ours = timed(lambda path: boards(Document(path.read_bytes()).page(0)), paths)
        _, peer = timed(lambda path: Image.open(path).load(), paths)
        megabytes = command_megabytes("convert", str(paths[0]), "--to", "link")
        Image.open(paths[0]).resize((6936, 9248)).save(large := Path(scratch, "large.jpg"))
        large_megabytes = command_megabytes("convert", str(large), "--to", "link")
        first, *later = on_the_site(paths, Path(scratch, "site"))
    print(
        f"\n12 megapixels: median {median(ours):.2f} s, {median(ours) / median(peer):.1f} times "
        f"decoding it; the command's peak is {megabytes:.0f} MB, and {large_megabytes:.0f} for 64"
    )
    print(
        f"On the site, to the board: {first:.1f} s at first, then a median of {median(later):.1f}"
    )
    weights = sum(file.stat().st_size for file in Path(scanning.__path__[0]).glob("*.npz")) / 1e6
    print(f"The weights: {weights:.2f} MB")
    targets.at_most("A photo, times decoding it", median(ours) / median(peer), MOST_TIMES_DECODING)
    targets.at_most("The command's peak, MB", max(megabytes, large_megabytes), MOST_MB)
    targets.at_most("The weights, MB", weights, MOST_WEIGHTS_MB)


def main() -> None:
    warnings.simplefilter("ignore", kakuro.KakuroWarning)
    targets = Targets()
    fonts, held_out = VERA, {}
    if sys.argv[1:] and (material := Path(sys.argv[1])).is_dir():
        held_out["MNIST's test digits"] = [hands.mnist_hand(material, is_held_out=True)]
        held_out["Handwriting fonts"] = hands.font_hands(material, is_held_out=True)
        fonts = Fonts(printed_fonts(material, is_held_out=True), held_out["Handwriting fonts"])
    else:
        targets.leave_out("All that needs the material from scripts/pictures/fetch")
    print(machine())
    print(f"\n| Pictures | Boards | {' | '.join(each.capitalize() for each in OUTCOMES)} |")
    print("| --- |" + " ---: |" * 6)
    if PICTURES.is_dir():
        published(targets)
    else:
        targets.leave_out("The real pictures")
    made(fonts, targets)
    handwriting.report(fonts, held_out, targets)
    speed(fonts, targets)
    targets.exit()


if __name__ == "__main__":
    main()
