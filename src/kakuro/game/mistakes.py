"""Why a wrong digit could have been ruled out when it was entered."""

from kakuro.game.hints import ShownHint, of_proof
from kakuro.messages import msg, sentences
from kakuro.puzzle.digits import ALL, BIT
from kakuro.reasoning import ladder
from kakuro.reasoning.phrases import called, some
from kakuro.reasoning.position import Position
from kakuro.reasoning.reviewing import RightDigits
from kakuro.reasoning.step import Step, direct_step
from kakuro.reasoning.techniques import crossings


def ruling_out(board: RightDigits, square: int, digit: int) -> list[ShownHint]:
    """The steps, from the right digits. There are none if no short proof was found."""
    position = board.position
    if not position.crossing(square) & BIT[digit]:
        return _by_its_runs(position, square, digit)
    proof = board.proof_of(square, digit).steps
    hints = of_proof(position, proof)
    if proof and proof[-1].result.get(square, ALL) & BIT[digit]:
        # The proof ends by filling another square of one of its runs.
        filled = [step.placed for step in proof if step.placed]
        for each in filled:
            position.place(*each)
        hints += _by_its_runs(position, square, digit)
        for other, _ in filled:
            position.place(other, 0)
    return hints


def _by_its_runs(position: Position, square: int, digit: int) -> list[ShownHint]:
    gaps = {run: position.gap(run) for run in position.runs_of(square)}
    if repeating := [run for run, gap in gaps.items() if gap.used & BIT[digit]]:
        technique, run = ladder.NO_REPEATS, repeating[0]
        clause = msg(
            "{run} already has {digits}", run=called(position, run), digits=some(BIT[digit])
        )
    elif any(len(gap.squares) == 1 and gap.rest for gap in gaps.values()):
        return of_proof(position, [direct_step(position, square)])
    else:
        barring = [run for run, gap in gaps.items() if not gap.options & BIT[digit]]
        technique = ladder.COMBINATIONS
        run = min(barring, key=lambda each: len(gaps[each].combinations))
        clause = crossings.offer(position, run, BIT[digit])
    text = sentences(msg("{clause}.", clause=clause), msg("So this is not {digits}.", digits=digit))
    step = Step(technique, (run,), {}, {square: ALL & ~BIT[digit]})
    return [ShownHint("narrow", text, (run,), (square,), step=step)]
