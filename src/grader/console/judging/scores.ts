import { say, sequence } from '../../../messages/message';
import { itemAt, range } from '../../../rules/lists';
import { clipped } from '../../../support/words';
import { fieldOf, stepsAfter, variablesAt, type Step } from '../driver/play';
import { figuresIn, mentions } from '../evidence/screen';
import { wrong, type GameVerdict } from './gameVerdict';
import { nameAt, type Checkpoint, type Match } from './match';

const MAX_QUOTE_LENGTH = 80;

/** A variable or a place on the screen, which may be a score, with what it held at each checkpoint. */
export interface Track {
  readonly isPrinted: boolean;
  /** The field or the printing statement, which the tracks of several players share. */
  readonly source: string;
  /** The player whose score it follows furthest, or else whose name or place it has. */
  readonly seat: number;
  /** How often the tracks of its source had a score other than 0 before they first went wrong. */
  readonly agreements: number;
  readonly readings: readonly Reading[];
}

export interface Reading {
  readonly match: Match;
  readonly checkpoint: Checkpoint;
  readonly step: Step;
  readonly value: number;
  /** The line on the screen, or the field's name. */
  readonly label: string;
}

/** Leaves out what the screen shows for another reason. */
export function tracksOf(matches: readonly Match[]): Track[] {
  const byKey = new Map<string, Pick<Track, 'isPrinted' | 'source' | 'seat'> & { readings: Reading[] }>();
  for (const match of matches) {
    for (const checkpoint of match.checkpoints) {
      const steps = stepsAfter(match.play, checkpoint.from, checkpoint.to);
      const numbers = [...printedIn(steps, match), ...keptIn(steps, match, checkpoint.standing.finished)];
      numbers.forEach(({ variable, source, named, ...reading }, index) => {
        // Without a name, the players' lines and variables are told apart by their order.
        const order = numbers.slice(0, index).filter((each) => each.source === source && each.named === named).length;
        const key = variable ?? `${order} ${named} ${source}`;
        const track = byKey.get(key) ?? { isPrinted: !variable, source, seat: named ?? order, readings: [] };
        byKey.set(key, { ...track, readings: [...track.readings, { ...reading, match, checkpoint }] });
      });
    }
  }
  const seats = range(matches[0]?.checkpoints[0]?.standing.scores.length ?? 0);
  const tracks = [...byKey.values()].map((track) => {
    const merit = (seat: number): number => 2 * agreementsOf(track.readings, seat) + Number(seat === track.seat);
    return { ...track, seat: seats.reduce((best, seat) => (merit(seat) > merit(best) ? seat : best)) };
  });
  return tracks
    .filter((track) => !track.isPrinted || !firstWrong(track.readings, track.seat) || !isOtherNumber(track.readings))
    .map((track) => {
      const kin = tracks.filter(({ source }) => source === track.source);
      return { ...track, agreements: kin.reduce((sum, { readings, seat }) => sum + agreementsOf(readings, seat), 0) };
    });
}

/** A number in a variable or on the screen. `named` is the seat whose name is on its line. */
type Seen = Pick<Reading, 'step' | 'value' | 'label'> & { source: string; variable?: string; named?: number };

function printedIn(steps: readonly Step[], { names }: Match): Seen[] {
  return steps.flatMap((step) =>
    figuresIn([step]).map(({ slot, value, line }) => {
      const named = range(names.length).find((seat) => mentions(line, itemAt(names, seat)) > 0);
      return { source: slot, named, step, value, label: line };
    }),
  );
}

/** After the last round, a score may be cleared for another game, so its last value other than 0 counts. */
function keptIn(steps: readonly Step[], { play }: Match, isLastRound: boolean): Seen[] {
  const snapshots = (isLastRound ? steps : steps.slice(-1)).map((step) => variablesAt(play, step));
  return Object.entries(snapshots.at(-1) ?? {}).flatMap(([variable, last]) => {
    if (typeof last !== 'number') return [];
    const value = Number(snapshots.findLast((each) => each[variable])?.[variable] ?? 0);
    const step = steps.findLast(({ changes }) => changes[variable] === value) ?? itemAt(steps, 0);
    const source = fieldOf(variable);
    return { variable, source, step, value, label: source.split(/[.$]/).slice(-2).join('.') };
  });
}

function isOtherNumber(readings: readonly Reading[]): boolean {
  return (readings[0]?.checkpoint.otherNumbers ?? []).some((_, index) =>
    readings.every(({ value, checkpoint }) => Math.abs(value - (checkpoint.otherNumbers?.[index] ?? NaN)) < 0.51),
  );
}

export function firstWrong(readings: readonly Reading[], seat: number): Reading | undefined {
  return readings.find(({ value, checkpoint }) => value !== checkpoint.standing.scores[seat]);
}

function agreementsOf(readings: readonly Reading[], seat: number): number {
  const end = firstWrong(readings, seat);
  return readings.slice(0, end && readings.indexOf(end)).filter(({ value }) => value !== 0).length;
}

/** Whether each player has a track that is never wrong, and that reaches their last score in the first match. */
export function followsEveryScore(tracks: readonly Track[], [first]: readonly Match[]): boolean {
  const reaches = (readings: readonly Reading[], score: number): boolean =>
    readings.some(({ match, value }) => match === first && value === score);
  return (first?.checkpoints.at(-1)?.standing.scores ?? []).every((score, seat) =>
    tracks.some(({ readings }) => reaches(readings, score) && !firstWrong(readings, seat)),
  );
}

/** The earliest moment at which a player's likeliest score is not the rulebook's. */
export function firstWrongScore(
  tracks: readonly Track[],
  matches: readonly Match[],
  interpretation: { scoreLikeness(track: Track, matches: readonly Match[]): number },
): GameVerdict | undefined {
  const likeness = new Map(tracks.map((track) => [track, interpretation.scoreLikeness(track, matches)]));
  const likeliest = [...likeness]
    .filter(([, each]) => each > 0)
    .sort((a, b) => b[1] - a[1])
    .map(([track]) => track);
  const checkpoints = matches.flatMap((match) => match.checkpoints);
  const [first] = likeliest
    .filter((track) => track === likeliest.find(({ seat }) => seat === track.seat))
    .flatMap((track) => {
      const fault = firstWrong(track.readings, track.seat);
      return fault ? { ...track, ...fault } : [];
    })
    .sort((a, b) => checkpoints.indexOf(a.checkpoint) - checkpoints.indexOf(b.checkpoint));
  if (!first) return undefined;

  const { match, checkpoint, seat, step, value, label, isPrinted } = first;
  const [name, score] = [nameAt(match.labels ?? match.names, seat), itemAt(checkpoint.standing.scores, seat)];
  const found = isPrinted
    ? say('score.printed', { line: clipped(label, MAX_QUOTE_LENGTH) })
    : say('score.kept', { field: label, value });
  const expected = say('expected.score', { name, score });
  const suspects = [{ statement: checkpoint.culprit(value - score) }];
  const evidence = { play: match.play, until: step, at: checkpoint.from.site, suspects, expected };
  return wrong('rules', sequence(checkpoint.explain(name, score), found), evidence);
}
