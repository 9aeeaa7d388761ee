// What a designer would object to on the screen as it stands: overlap, clipping, keys out of reach.

const FRAMES = "button, .segments label, td, th, .hint, .card, .panel, .figures div";

/** `unsafe` is how much a notch takes from each edge of the screen. */
function layoutFaults(unsafe = {}) {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1);
  const root = top ?? document.querySelector("#screen");
  const faults = [];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > 1 && box.bottom - box.top > 1;
  const spillsAcross = (box, room) => box.left < room.left - 1 || box.right > room.right + 1;
  const spillsDown = (box, room) => box.top < room.top - 1 || box.bottom > room.bottom + 1;

  /** Each line of text, without the room for accents above and below it. */
  function* lines() {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const [node, range] = [walker.currentNode, document.createRange()];
      const element = node.parentElement;
      if (!node.data.trim() || element.closest(".board, .unseen, select, textarea")) continue;
      range.selectNode(node);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
        if (isShown(element)) yield { words: node.data.slice(0, 30), element, box };
      }
    }
  }

  /** The part of a line that is in view. What is not must be within reach by scrolling. */
  function inView({ words, element, box }) {
    let seen = box;
    for (let outer = element; outer && hasArea(seen); outer = outer.parentElement) {
      const [room, style] = [outer.getBoundingClientRect(), getComputedStyle(outer)];
      const isFramed = outer.matches(FRAMES);
      const mayScroll = style.overflowY === "auto";
      if (!isFramed && style.overflowY === "visible") continue;
      const isCut = spillsAcross(seen, room) && !outer.matches(".fitting");
      if (isCut || (!mayScroll && spillsDown(seen, room))) {
        faults.push(`"${words}" does not fit ${outer.className || outer.tagName}`);
      }
      seen = common(seen, room);
      if (outer === top) break;
    }
    return seen;
  }

  /** What stands nearest to the screen's edges. Home's header may have scrolled away. */
  function edgeParts(outer) {
    const parts = ".bar, .viewport, .side, .answer, #notices > *, #trouble:not(:empty)";
    return [...outer.querySelectorAll(scrollY ? parts : `${parts}, .page > *`)].filter(isShown);
  }

  const texts = [...lines()].map((line) => ({ ...line, box: inView(line) }));
  texts.forEach((one, at) => {
    const apart = one.element.closest("td") ? 5 : 0;
    const padded = { ...one.box, left: one.box.left - apart, right: one.box.right + apart };
    for (const other of texts.slice(at + 1)) {
      const isScrolledUnder = one.element.closest(".page > .bar") && scrollY > 0;
      if (other.element === one.element || isScrolledUnder) continue;
      if (hasArea(one.box) && hasArea(common(padded, other.box))) {
        faults.push(`"${one.words}" runs into "${other.words}"`);
      }
    }
  });

  const { scrollWidth, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push("the page scrolls sideways");
  for (const part of root.querySelectorAll("table, .picks label")) {
    const room = part.closest(".panel, .page, dialog");
    const { left, right } = room.getBoundingClientRect();
    const rim = Number.parseFloat(getComputedStyle(room).paddingRight);
    if (spillsAcross(part.getBoundingClientRect(), { left: left + rim, right: right - rim })) {
      faults.push(`"${part.textContent.slice(0, 30)}" is too wide`);
    }
  }
  const keys =
    ".pad button, .tool, .answer .button, .side .choices .button, .draft-verdict .button";
  for (const key of [...root.querySelectorAll(keys)].filter(isShown)) {
    const box = key.getBoundingClientRect();
    const room = key.closest(".side, .answer").getBoundingClientRect();
    const screen = { left: 0, top: 0, right: clientWidth, bottom: clientHeight };
    if (spillsDown(box, common(room, screen)) || spillsAcross(box, screen)) {
      faults.push(`"${key.textContent}" is out of reach`);
    }
  }
  for (const part of [root, document.querySelector("#messages")].flatMap(edgeParts)) {
    const box = part.getBoundingClientRect();
    const clear = { top: box.top, left: box.left, right: clientWidth - box.right };
    if (Object.keys(unsafe).some((edge) => unsafe[edge] && clear[edge] < unsafe[edge] - 1)) {
      faults.push(`${part.className || part.id || part.tagName} is under the notch`);
    }
  }
  const frame = root.querySelector(".viewport > :first-child")?.getBoundingClientRect();
  for (const part of frame ? root.querySelectorAll(".side > *, .hint, .bar") : []) {
    if (hasArea(common(frame, part.getBoundingClientRect()))) {
      faults.push(`${part.className} covers the board`);
    }
  }
  if (frame?.height < 140) faults.push(`the board has only ${Math.round(frame.height)} px`);
  return [...new Set(faults)];
}

window.layoutFaults = layoutFaults;
