import { say, sequence } from '../../../messages/message';
import { itemAt, range } from '../../../rules/lists';
import { groupBy } from '../../../support/groupBy';
import { clipped } from '../../../support/words';
import { fieldOf, type Figure } from '../driver/play';
import { mentions } from '../evidence/words';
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

/** For a variable, the `source` is its field and the `line` that field's short name. */
export interface Reading extends Figure {
  readonly match: Match;
  readonly checkpoint: Checkpoint;
  readonly variable?: string;
}

/** Leaves out what the screen shows for another reason. */
export function tracksOf(matches: readonly Match[]): Track[] {
  const all = matches.flatMap((match) => match.checkpoints.flatMap((each) => withSeats(readingsAt(match, each))));
  const seats = range(matches[0]?.checkpoints[0]?.standing.scores.length ?? 0);
  const tracks = [...groupBy(all, ({ key }) => key).values()].map((readings) => {
    const [{ source, variable, likelySeat }] = readings;
    const merit = (seat: number): number => 2 * agreementsOf({ readings, seat }) + Number(seat === likelySeat);
    const seat = seats.reduce((best, each) => (merit(each) > merit(best) ? each : best));
    return { isPrinted: !variable, source, seat, readings };
  });
  return tracks
    .filter((track) => !track.isPrinted || !firstWrong(track) || !isOtherNumber(track.readings))
    .map((track) => {
      const kin = tracks.filter(({ source }) => source === track.source);
      return { ...track, agreements: kin.reduce((sum, each) => sum + agreementsOf(each), 0) };
    });
}

/** After the last round, a score may be cleared for another game, so a variable's last value other than 0 counts. */
function readingsAt(match: Match, checkpoint: Checkpoint): Reading[] {
  const { steps, figures } = match.play.after(checkpoint.from, checkpoint.to);
  const snapshots = steps.slice(checkpoint.standing.finished ? 0 : -1).map((step) => match.play.until(step).changes);
  const kept = Object.entries(snapshots.at(-1) ?? {}).flatMap(([variable, last]) => {
    if (typeof last !== 'number') return [];
    const value = Number(snapshots.findLast((each) => each[variable])?.[variable] ?? 0);
    const step = steps.findLast(({ changes }) => changes[variable] === value) ?? itemAt(steps, 0);
    const source = fieldOf(variable);
    return { variable, source, step, value, line: source.split(/[.$]/).slice(-2).join('.') };
  });
  return [...figures, ...kept].map((number) => ({ ...number, match, checkpoint }));
}

/** Without a name on its line, the players' numbers are told apart by their order. A `key` makes a track. */
function withSeats(readings: readonly Reading[]): (Reading & { key: string; likelySeat: number })[] {
  const counts = new Map<string, number>();
  return readings.map((reading) => {
    const { variable, source, line, match } = reading;
    const named = variable ? -1 : match.names.findIndex((name) => mentions(line, name) > 0);
    const order = counts.get(`${named} ${source}`) ?? 0;
    counts.set(`${named} ${source}`, order + 1);
    return { ...reading, key: variable ?? `${order} ${named} ${source}`, likelySeat: named < 0 ? order : named };
  });
}

function isOtherNumber(readings: readonly Reading[]): boolean {
  return (readings[0]?.checkpoint.otherNumbers ?? []).some((_, index) =>
    readings.every(({ value, checkpoint }) => Math.abs(value - (checkpoint.otherNumbers?.[index] ?? NaN)) < 0.51),
  );
}

export function firstWrong({ readings, seat }: Pick<Track, 'readings' | 'seat'>): Reading | undefined {
  return readings.find(({ value, checkpoint }) => value !== checkpoint.standing.scores[seat]);
}

function agreementsOf(track: Pick<Track, 'readings' | 'seat'>): number {
  const end = firstWrong(track);
  return track.readings.slice(0, end && track.readings.indexOf(end)).filter(({ value }) => value !== 0).length;
}

/** Whether each player has a track that is never wrong, and that reaches their last score in the first match. */
export function followsEveryScore(tracks: readonly Track[], [first]: readonly Match[]): boolean {
  return (first?.checkpoints.at(-1)?.standing.scores ?? []).every((score, seat) =>
    tracks.some(
      ({ readings }) =>
        readings.some(({ match, value }) => match === first && value === score) && !firstWrong({ readings, seat }),
    ),
  );
}

/** The earliest moment at which a player's likeliest score is not the rulebook's. */
export function firstWrongScore(
  tracks: readonly Track[],
  matches: readonly Match[],
  likenessOf: (track: Track, matches: readonly Match[]) => number,
): GameVerdict | undefined {
  const rated = tracks.map((track) => ({ ...track, likeness: likenessOf(track, matches) }));
  const likeliest = rated.filter(({ likeness }) => likeness > 0).sort((a, b) => b.likeness - a.likeness);
  const checkpoints = matches.flatMap((match) => match.checkpoints);
  const [first] = [...groupBy(likeliest, ({ seat }) => String(seat)).values()]
    .flatMap(([track]) => {
      const fault = firstWrong(track);
      return fault ? { ...track, ...fault } : [];
    })
    .sort((a, b) => checkpoints.indexOf(a.checkpoint) - checkpoints.indexOf(b.checkpoint));
  if (!first) return undefined;

  const { match, checkpoint, seat, step, value, line, isPrinted } = first;
  const [name, score] = [nameAt(match.labels ?? match.names, seat), itemAt(checkpoint.standing.scores, seat)];
  const found = isPrinted
    ? say('score.printed', { line: clipped(line, MAX_QUOTE_LENGTH) })
    : say('score.kept', { field: line, value });
  const [suspects, expected] = [[checkpoint.culprit(value - score)], say('expected.score', { name, score })];
  const evidence = { play: match.play, until: step, at: checkpoint.from.site, suspects, expected };
  return wrong('rules', sequence(checkpoint.explain(name, score), found), evidence);
}
