import { choicesFor } from '../driver/choices';
import { stepsAfter, type Prompt } from '../driver/play';
import { playerNamesIn } from '../evidence/names';
import { mentions, textOf, turnsUp } from '../evidence/screen';
import { playMoves, type Controls, type Move, type PigPlay, type PigTable } from './moves';

const MAX_PAUSES = 2;
const MAX_KINDS = 5;

/** Only a player who rolls three times in a row gets to 12, and only one who then rolls on gets to 14. */
const TRIAL: readonly Move[] = [3, 4, 5, 'hold', 2];
const POT = 12;
const POT_ROLLED_ON = 14;

export interface Findings {
  /** The likeliest first. */
  readonly controls: readonly Controls[];
  /** The play that got furthest, for a game whose controls were not found. */
  readonly trial: PigPlay;
}

/** An answer is "roll" if the same player's pot grows by it, and "hold" if the turn passes. */
export async function findControls(table: PigTable): Promise<Findings> {
  const pauses: Prompt[] = [];
  for (;;) {
    const trial = await playMoves(table, { roll: '', hold: '', pauses }, [3]);
    if (!trial.pending) return { controls: [], trial };
    const found = await controlsAt(table, trial.pending, [...pauses]);
    if (found.controls.length > 0 || found.trial.surprise === 'unasked roll' || pauses.length === MAX_PAUSES)
      return found;
    if (pauses.length === 0 && !found.mayBePause) return found;
    pauses.push(trial.pending);
  }
}

async function controlsAt(
  table: PigTable,
  prompt: Prompt,
  pauses: readonly Prompt[],
): Promise<Findings & { mayBePause: boolean }> {
  const kinds = new Map<string, string>();
  const doubtful: Controls[] = [];
  let furthest: PigPlay | undefined;
  for (const answer of answersTo(prompt, table)) {
    const reaction = await playMoves(table, { roll: answer, hold: answer, pauses }, [3, 4]);
    furthest ??= reaction;
    const kind = kindOf(reaction, answer);
    if (kinds.has(kind) || kinds.size === MAX_KINDS || reaction.play.end.ending === 'crashed') continue;
    const pairs = [...kinds.values()].flatMap((other) => [
      { roll: other, hold: answer, pauses },
      { roll: answer, hold: other, pauses },
    ]);
    kinds.set(kind, answer);
    for (const controls of pairs) {
      const trial = await playMoves(table, controls, TRIAL);
      const fit = fitOf(trial);
      if (fit === 'clear') return { controls: [controls], trial, mayBePause: false };
      if (fit === 'doubtful') doubtful.push(controls);
      if (trial.made.length > furthest.made.length || trial.play.end.crash) furthest = trial;
    }
  }
  const trial = furthest ?? (await playMoves(table, { roll: '', hold: '', pauses }, [3]));
  return { controls: doubtful, trial, mayBePause: kinds.size === 1 };
}

/** The last ones stand for "anything else". */
function answersTo(prompt: Prompt, { route }: PigTable): string[] {
  const choices = choicesFor(prompt, route.session.program);
  const others = {
    number: ['1', '2', '0'],
    boolean: [],
    word: ['x', '1', '2'],
    line: ['', 'x', '1', '2'],
    key: ['', 'x'],
  };
  return [...new Set([...choices, ...others[prompt.wants]])];
}

function kindOf({ play, made, surprise }: PigPlay, answer: string): string {
  const steps = stepsAfter(play, made[0]);
  const words = textOf(steps)
    .split(/\s+/)
    .filter((word) => word !== answer);
  const numbers = steps.flatMap(({ changes }) =>
    Object.entries(changes).filter(([, value]) => typeof value === 'number' && String(value) !== answer),
  );
  return JSON.stringify([words, numbers, steps.length, surprise]);
}

/** `doubtful` where the turn seems to pass, but the pot does not add up or is not emptied. */
function fitOf({ play, made }: PigPlay): 'clear' | 'doubtful' | undefined {
  const [first, , third, hold, last] = made;
  if (!last) return undefined;
  const addsUp = turnsUp(POT, stepsAfter(play, third)) && !turnsUp(POT, stepsAfter(play, first, third));
  if (addsUp && !turnsUp(POT_ROLLED_ON, stepsAfter(play, last))) return 'clear';

  const othersNamedIn = (text: string): number =>
    playerNamesIn(play)
      .slice(1, 2)
      .reduce((count, name) => count + mentions(text, name), 0);
  const whileRolling = othersNamedIn(textOf(stepsAfter(play, made[1], hold)));
  const passesTurn = othersNamedIn(textOf(stepsAfter(play, hold))) > whileRolling;
  const banks = stepsAfter(play, hold, last).some(({ changes }) => Object.values(changes).includes(POT));
  return passesTurn || (addsUp && banks) ? 'doubtful' : undefined;
}
