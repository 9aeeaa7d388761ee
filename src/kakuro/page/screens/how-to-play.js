import { darkSquare, drawWhite } from "../board/squares.js";
import { FIRST_GAME, invitation } from "../first-game/offer.js";
import { openDialog } from "../ui/dialog.js";
import { h, withNumbers } from "../ui/dom.js";
import { isEmbedded } from "../ui/embedding.js";
import { msg } from "../ui/translation.js";

/**
 * An example's rows list squares: `4\3` is a clue, `.` is empty, `(12)` holds notes, and a mark
 * after a digit is `!` for a violation, `?` for a mistake or `*` for the square to look at.
 */
const tips = () => [
  {
    title: msg("Make each run add up"),
    text: msg(
      "Fill the white squares with 1 to 9. A run is an unbroken line of them. Its clue is above the diagonal for across, and below it for down.",
    ),
    example: ["\\ 4\\ 9\\", "\\3 1 2", "\\10 3 7"],
    shows: msg("A solved board: 3 across is 1 and 2, and 4 down is 1 and 3."),
  },
  {
    title: msg("No digit twice in a run"),
    text: msg(
      "4 in two squares is 1+3, never 2+2. A broken rule is striped in red. A digit that is merely not the answer is struck through, unless you turn that off.",
    ),
    example: ["\\ 4\\ 9\\", "\\3 2! .", "\\10 2! 8?"],
    shows: msg("Two 2s in 4 down are striped, and a wrong 8 is struck through."),
  },
  {
    title: msg("Start with extreme sums"),
    text: msg(
      "Very low and very high sums have one combination. In two squares, 3 is 1+2, 4 is 1+3, 16 is 7+9 and 17 is 8+9. In three, try 6, 7, 23 and 24.",
    ),
    example: ["\\ \\ \\", "\\3 (12) (12)", "\\17 (89) (89)"],
    shows: msg("3 across has the notes 1 and 2; 17 across has 8 and 9."),
  },
  {
    title: msg("Crossings before long runs"),
    text: msg(
      "3 across is 1+2 and 4 down is 1+3, so the square they share must be 1. Long runs get easier once their crossings are in.",
    ),
    example: ["\\ 4\\ 9\\", "\\3 1* .", "\\10 . ."],
    shows: msg("The square where 3 across meets 4 down holds 1."),
  },
  {
    title: msg("Keep notes, ask for a Hint"),
    text: msg(
      "Switch on Notes to pencil in candidates. Hint is free: it gives the reason for the next digit, and the digit too if you press again.",
    ),
    example: ["\\ 4\\ 9\\", "\\3 (12) (12)", "\\10 (13) ."],
    shows: msg("Small candidate digits pencilled into three squares."),
  },
];

export function showHowToPlay() {
  const sections = tips().map(({ title, text, example, shows }) => {
    const squares = example.flatMap((row) => row.split(" ").map(square));
    const board = h("div", { class: "board", role: "img", "aria-label": shows }, ...squares);
    withNumbers(board, { rows: 3, cols: 3 });
    return h("section", {}, board, h("h3", {}, title), h("p", {}, text));
  });
  const guided = !isEmbedded && h("a", { class: "button", href: FIRST_GAME }, invitation());
  openDialog(msg("How to play"), guided, ...sections).classList.add("how-to-play");
}

/** @param {string} text */
function square(text) {
  if (text.includes("\\")) {
    const [down, across] = text.split("\\").map((total) => Number(total) || null);
    return darkSquare({ down, across });
  }
  const element = h("div");
  const states = { violation: text.endsWith("!"), wrong: text.endsWith("?") };
  drawWhite(element, {
    digit: Number.parseInt(text, 10) || 0,
    notes: /\((\d+)\)/.exec(text)?.[1] ?? "",
    faint: "",
    states: { ...states, selected: text.endsWith("*") },
  });
  return element;
}
