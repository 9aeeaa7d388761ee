"""A browser tab on the game, used as a player uses it."""

from urllib.parse import quote

from playwright.sync_api import expect

import kakuro
from tests.support.player import puzzle_of, solution_of

PATIENCE_MS = 90_000
"""Only a test that fails waits so long. On a busy machine Python alone can take 20 s to start."""
expect.set_options(timeout=PATIENCE_MS)
ASK_LAST = """async () => {
  const { ask } = globalThis.kakuro ?? (await import("./api/requests.js"));
  await ask({ action: "overview", since: 2 ** 40 });
}"""
PROBE = "fetch(`${location.pathname}?probe`).then(answer => answer.status)"
MAY_LEAVE = "dispatchEvent(new Event('beforeunload', {cancelable: true}))"
MOVE_ANIMATIONS_ON = "by => document.getAnimations().forEach(each => (each.currentTime += by))"
# Not requestAnimationFrame, which stops when a test stops the clock.
NEXT_FRAME = """() => new Promise(done => {
  const observer = new ResizeObserver(() => done(observer.disconnect()));
  observer.observe(document.body);
})"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def line(start, by, steps=6):
    return [(start[0] + by[0] * n / steps, start[1] + by[1] * n / steps) for n in range(steps + 1)]


class Tab:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.words = lambda english, exact=False: english
        """Tests name things in English. In another language this gives a pattern for them."""

    def go(self, fragment="#/"):
        self.page.goto(self.server.address + fragment)
        return self

    def open(self, source):
        # Without loading the page again, which on the site starts Python again.
        self.page.evaluate("document.querySelector('#screen')?.replaceChildren()")
        self.go("#open=" + quote(source, safe=""))
        expect(self.selected).to_be_visible()
        return self.drawn()

    def stop_time(self):
        self.page.clock.install(time=1_800_000_000)
        self.page.clock.pause_at(1_800_000_100)
        return self

    def open_at_narrowing(self, source):
        """Enters digits up to the first Hint that narrows, and returns that step."""
        puzzle = kakuro.load(source)
        self.open(kakuro.dumps(puzzle, "link"))
        for step in kakuro.explain(puzzle).steps:
            if not step.placed:
                return step
            row, col, digit = step.placed[0]
            self.square(f"r{row}c{col}").click()
            self.press(str(digit))
        raise AssertionError(f"{source} needs no narrowing")

    def square(self, name):
        return self.page.locator(f'[data-square="{name}"]')

    def button(self, name, exact=True):
        return self.page.get_by_role("button", name=self.words(name, exact), exact=exact)

    def choose(self, name):
        """From the board's More menu."""
        self.button("More").click()
        self.button(name).click()

    def link(self, name):
        return self.page.get_by_role("link", name=self.words(name))

    def heading(self, name):
        return self.page.get_by_role("heading", name=self.words(name, True), exact=True)

    def text(self, words):
        return self.page.get_by_text(self.words(words))

    @property
    def selected(self):
        return self.page.locator('[data-square][aria-selected="true"]')

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def turn_on(self, *aids):
        self.button("Settings").click()
        for aid in aids:
            name = self.page.locator("strong").get_by_text(self.words(aid, True), exact=True)
            if self.page.locator("details:not([open])").filter(has=name).count():
                self.text("More tools").click()
            self.page.locator(".setting").filter(has=name).get_by_role("switch").check()
        self.press("Escape")
        return self

    def touch(self, *paths):
        """Each path is the points that one finger goes through."""
        session = self.page.context.new_cdp_session(self.page)
        for number, points in enumerate(zip(*paths, strict=True)):
            fingers = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(points)]
            kind = "touchMove" if number else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def double_tap(self, target, gap=180):
        """Two real touches on one spot, `gap` milliseconds apart. Waits for what they set off."""
        target.scroll_into_view_if_needed()
        spot = middle(target)
        self.uncovered()
        # A busy machine stretches the gap, so the page's animations are moved on by hand.
        session = self.page.context.new_cdp_session(self.page)
        session.send("Animation.setPlaybackRate", {"playbackRate": 0})
        self.touch([spot])
        self.page.wait_for_timeout(gap)
        self.page.evaluate(MOVE_ANIMATIONS_ON, gap)
        self.drawn().touch([spot])
        session.send("Animation.setPlaybackRate", {"playbackRate": 1})
        self.page.wait_for_timeout(300)

    def uncovered(self):
        """Waits until the spot that was tapped last takes taps again."""
        expect(self.page.locator("#tap-cover")).to_have_count(0)

    def drawn(self):
        """Waits for a frame, in which a board takes its size."""
        self.page.evaluate(NEXT_FRAME)
        return self

    def until(self, is_so):
        for _ in range(PATIENCE_MS // 100):
            if is_so():
                return
            self.page.wait_for_timeout(100)
        raise AssertionError("it did not happen")

    def intercept(self, address, handle, times=None):
        """Waits until it takes effect, since an open page's next request can still slip past."""
        self.page.route(address, handle, times=times)
        if self.page.url.startswith("http"):
            self.page.route("**/*?probe", lambda route: route.fulfill(status=204))
            self.until(lambda: self.page.evaluate(PROBE) == 204)

    def hold(self, address, times=None):
        """Keeps requests from the server. Gives a function that waits for the next and takes it."""
        held = []
        self.intercept(address, lambda route: held.append(route), times)

        def take():
            self.until(lambda: held)
            return held.pop(0)

        return take

    def saved(self):
        """Waits until the app has confirmed every move."""
        self.page.evaluate(ASK_LAST)

    def stored(self):
        """Waits until the page would let the player leave without a question."""
        self.until(lambda: self.page.evaluate(MAY_LEAVE))
        return self

    def reload(self):
        self.stored().page.reload()

    def solve(self, source, *, by_touch=False):
        # The board of another puzzle may still be on its way out.
        expect(self.page.locator("[role=grid] .white")).to_have_count(len(puzzle_of(source).whites))
        for (row, col), digit in zip(puzzle_of(source).whites, solution_of(source), strict=True):
            if by_touch:
                self.square(f"r{row}c{col}").tap()
                self.button(digit).tap()
            else:
                self.square(f"r{row}c{col}").click()
                self.press(digit)
        expect(self.heading("Solved")).to_be_visible()

    def names(self, selector):
        """The squares that match, or hold a match."""
        script = "all => all.map(each => each.closest('[data-square]').dataset.square).join(' ')"
        return self.page.locator(selector).evaluate_all(script)

    def style(self, selector, name, pseudo=None):
        script = "(element, [name, pseudo]) => getComputedStyle(element, pseudo)[name]"
        return self.page.locator(selector).first.evaluate(script, [name, pseudo])
