"""The requests that look at how the player solved: a game's review, and what they have learnt."""

from collections.abc import Iterator
from itertools import accumulate
from zlib import crc32

from kakuro.app import lookup, views
from kakuro.app.answers.learning import (
    FindingData,
    LearntData,
    ReplayData,
    ReviewSliceData,
    SuggestionData,
)
from kakuro.app.context import Action, Context
from kakuro.app.request import SLICE_SECONDS, Refusal, Request
from kakuro.content.course import DIGITS_TO_LEARN, TAUGHT
from kakuro.game.game import Game
from kakuro.game.learning import techniques_shown
from kakuro.game.review import Finding, Suggestion, review, waits
from kakuro.messages import msg
from kakuro.storage.codec import LARGEST, encode_puzzle
from kakuro.storage.learnt import Digits


def _won(context: Context, request: Request) -> Game:
    game = lookup.game(context.games, request).game
    if not game.is_won:
        raise Refusal("unavailable", msg("There is a review once the game is finished."))
    return game


def _replay(context: Context, request: Request) -> ReplayData:
    """All of the review that takes no reasoning, so that it can be drawn at once."""
    game = _won(context, request)
    puzzle, moves = game.board.puzzle, _moves_made(game)
    return {
        "puzzle": views.puzzle(puzzle),
        "digits": list(puzzle.givens),
        "moves": [
            {"milliseconds": move.milliseconds, "changes": views.marks(move.change.marks)}
            for move in game.log
            if move.change.marks
        ],
        "hints": [
            {"at": moves[at], "milliseconds": moment.milliseconds}
            for at, moment in enumerate(game.log)
            if moment.hint
        ],
        "waits": [
            {"at": moves[entry.at + 1], "square": entry.square, "milliseconds": milliseconds}
            for _, entry, milliseconds in waits(game)
        ],
    }


def _moves_made(game: Game) -> list[int]:
    """For each place in the log, how many of the replay's moves come before it."""
    return [0, *accumulate(int(bool(moment.change.marks)) for moment in game.log)]


def _review(context: Context, request: Request) -> ReviewSliceData:
    """A slice of the findings after the first `since`. The last slice has the suggestion."""
    game, since = _won(context, request), request.number("since", 0, LARGEST, 0)
    found, suggestion = context.reviewing.advance(
        request.key(), _reviewed(game, _learnt(context)), lambda reached: reached[1] is not None
    )
    moves = _moves_made(game)
    return {
        "findings": [_finding(finding, moves) for finding in found[since:]],
        "suggestion": _suggestion(suggestion) if suggestion else None,
    }


def _suggestion(suggestion: Suggestion) -> SuggestionData:
    return {"technique": views.technique(suggestion.technique), "cause": suggestion.cause}


def _reviewed(game: Game, learnt: set[str]) -> Iterator[tuple[list[Finding], Suggestion | None]]:
    found = []
    for each in review(game, learnt):
        found += [each] if isinstance(each, Finding) else []
        yield found, each if isinstance(each, Suggestion) else None


def _finding(finding: Finding, moves: list[int]) -> FindingData:
    return {
        "kind": finding.kind,
        "milliseconds": finding.milliseconds,
        "square": finding.square,
        "digit": finding.digit,
        "at": moves[finding.at],
        "until": moves[finding.until],
        "technique": views.technique(finding.technique) if finding.technique else None,
        "steps": views.steps(finding.steps),
    }


def _examine(context: Context, _: Request) -> LearntData:
    """A slice of the search, through the games that have changed, for what has been learnt."""
    learnt, deadline = context.learnt, context.clock() + SLICE_SECONDS
    while following := context.games.after(learnt.examined):
        turn, key = following
        saved = context.games.get(key)
        # With mistakes hidden, a count that rose would tell that a digit is right.
        if saved and (saved.game.is_won or context.shows_mistakes):
            job = _examined(saved.game, _learnt(context))
            if (digits := context.examining.advance(turn, job, lambda d: d is not None)) is None:
                break
            learnt.add(digits)
        learnt.note_examined(turn)
        if context.clock() >= deadline:
            break
    return learning(context)


def _examined(game: Game, learnt: set[str]) -> Iterator[Digits | None]:
    """Yields None to pause, and last the digits found. A digit has one name in all its games."""
    wanted = {each for each in TAUGHT if each.name not in learnt}
    puzzle = crc32(encode_puzzle(game.board.puzzle).encode())
    digits: dict[str, list[str]] = {}
    for square, technique in techniques_shown(game, wanted) if wanted else ():
        if technique:
            digits.setdefault(technique.name, []).append(f"{puzzle:08x}-{square}")
        yield None
    yield digits


def _learnt(context: Context) -> set[str]:
    return {name for name, count in context.learnt.counts().items() if count >= DIGITS_TO_LEARN}


def learning(context: Context) -> LearntData:
    is_examined = not context.games.after(context.learnt.examined)
    return {"learnt": context.learnt.counts(), "is_examined": is_examined}


ACTIONS: dict[str, Action] = {"replay": _replay, "review": _review, "examine": _examine}
