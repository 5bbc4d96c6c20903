#!/usr/bin/env python3
"""Plays Pig scenarios through one student's pig.py, and prints a list of traces.

    referee scenarios --set pig-1 | python3 harness.py STUDENT_FOLDER

The assignment is a class Pig(player_count, roll_die) with roll(), hold(), scores, pot,
current and winner. It raises ValueError to refuse an action.
"""

import contextlib
import json
import runpy
import sys
import traceback
from pathlib import Path


def state_of(game):
    won = game.winner is not None
    return {
        "scores": list(game.scores),
        "pot": game.pot,
        "currentPlayerId": game.current,
        "finished": won,
        "winnerIds": [game.winner] if won else [],
    }


def play(pig_class, scenario):
    """Yields each step as the student's program played it."""
    offered, rolled = [], []

    def roll_die():
        # A roll that the scenario does not expect is recorded like any other.
        rolled.append(offered.pop(0) if offered else 2)
        return rolled[-1]

    game = pig_class(len(scenario["setup"]["players"]), roll_die)
    for given in scenario["steps"]:
        offered[:], rolled[:] = given.get("rolls", []), []
        step = {"action": given["action"], "playerId": game.current}
        try:
            getattr(game, given["action"])()
        except ValueError:
            step["refused"] = True
        state = state_of(game)
        yield {**step, "rolls": list(rolled), "state": {key: state[key] for key in scenario["report"]}}


def trace_of(pig_class, scenario):
    steps = []
    try:
        for step in play(pig_class, scenario):
            steps.append(step)
    except (Exception, SystemExit):
        # The trace ends early, which costs this scenario and no other.
        traceback.print_exc()
    return {"game": "pig", "scenario": scenario["name"], "setup": scenario["setup"], "steps": steps}


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    source = Path(sys.argv[1]) / "pig.py"
    if not source.is_file():
        sys.exit(f"There is no {source}.")
    scenarios = json.load(sys.stdin.buffer)["scenarios"]
    # What the student prints must stay out of the traces.
    with contextlib.redirect_stdout(sys.stderr):
        pig_class = runpy.run_path(str(source))["Pig"]
        traces = [trace_of(pig_class, scenario) for scenario in scenarios]
    print(json.dumps(traces))


if __name__ == "__main__":
    main()
