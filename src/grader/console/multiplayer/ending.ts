import { itemAt, range } from '../../../rules/lists';
import { stepsAfter, type Play, type Step } from '../driver/play';
import { linesOf, mentions, templateOf } from '../evidence/screen';

/** For each kind of line, the seats that it names more often than the others. */
export type SingledOut = ReadonlyMap<string, readonly number[]>;

/**
 * Whom the ending of each play singles out. Lines that name everybody alike, as a scoreboard does, cancel out. Lines
 * that single somebody out after each round count only in a game that says nothing more at its end.
 */
export function singledOutBy(plays: readonly Play[], names: readonly string[], rollsARound: number): SingledOut[] {
  const routine = new Set(
    plays.flatMap((play) => [...unevenIn(stepsAfter(play, undefined, play.rolls.at(-rollsARound)), names).keys()]),
  );
  const endingOf = (play: Play): Step[] => stepsAfter(play, play.rolls.at(-1));
  const atTheEnd = plays.map((play) => {
    const kinds = new Set(linesOf(endingOf(play)).map((line) => kindOf(line, names)));
    return new Map([...unevenIn(play.steps, names)].filter(([kind]) => kinds.has(kind) && !routine.has(kind)));
  });
  if (atTheEnd.some(({ size }) => size > 0)) return atTheEnd;
  return plays.map((play) => {
    const uneven = unevenIn(play.steps, names);
    return new Map([...unevenIn(endingOf(play), names)].filter(([kind]) => uneven.has(kind)));
  });
}

function unevenIn(steps: readonly Step[], names: readonly string[]): SingledOut {
  const counts = new Map<string, number[]>();
  for (const line of linesOf(steps)) {
    const kind = kindOf(line, names);
    counts.set(
      kind,
      names.map((name, seat) => (counts.get(kind)?.[seat] ?? 0) + mentions(line, name)),
    );
  }
  const uneven = [...counts].map(([kind, each]): [string, number[]] => [
    kind,
    range(each.length).filter((seat) => itemAt(each, seat) > Math.min(...each)),
  ]);
  return new Map(uneven.filter(([, seats]) => seats.length > 0));
}

function kindOf(line: string, names: readonly string[]): string {
  return templateOf(names.reduce((text, name) => text.replaceAll(name, '@'), line));
}
