import { Explorer } from '../../../src/grader/console/driver/explorer';
import { Session } from '../../../src/grader/console/driver/session';
import type { ConsoleGame } from '../../../src/grader/console/game';
import { judge } from '../../../src/grader/console/judging/judge';
import { transcriptOf } from '../../../src/grader/console/judging/transcript';
import type { GameRules } from '../../../src/grader/settings';
import { word } from '../../../src/messages/wording';

/** What a student's program can do. `site` stands for the place in the code. */
export interface Terminal {
  print(line: string): void;
  number(prompt: string): number;
  text(prompt: string): string;
  roll(sides: number, site?: string): number;
  /** Sets a field, named like `Player#0.score`. */
  keep(variable: string, value: number | string): void;
}

export type Main = (terminal: Terminal) => void;

class HangUp extends Error {}

/** Speaks to a Session as java/harness/console/Session.java does. */
function run(main: Main, answer: (event: object) => any) {
  const sites: string[] = [];
  let printed = '';
  let changes: Record<string, unknown> = {};
  const output = () => {
    const since = { printed, changes };
    [printed, changes] = ['', {}];
    return since;
  };
  const ask = (method: string, event: object) => {
    const frames = sites.includes(method) ? undefined : [{ type: 'Game', method, line: sites.push(method) }];
    const reply = answer({ site: sites.indexOf(method), frames, ...output(), ...event });
    if (reply === null) throw new HangUp();
    return reply;
  };
  const print = (line: string) => void (printed += `${line}\n`);
  const read = (prompt: string, reader: string) => (print(prompt), ask(prompt, { reader }));
  try {
    main({
      print,
      number: (prompt) => Number(read(prompt, 'nextInt')),
      text: (prompt) => read(prompt, 'next'),
      roll: (sides, site = 'roll') => ask(site, { draw: { kind: 'RANGE', origin: 0, bound: sides } })[0] + 1,
      keep: (variable, value) => void (changes[variable] = value),
    });
    return { ending: 'finished', ...output() };
  } catch (error) {
    if (error instanceof HangUp) return { ending: 'stopped', ...output() };
    throw error;
  }
}

/** The verdict on a program that is written in TypeScript, with the codes of its notes. `numbers` are its source's. */
export async function judged(game: ConsoleGame, main: Main, rules?: GameRules, numbers: number[] = []) {
  const observe = async (_program: unknown, _probe: string, { answer }: any) => ({
    status: 'completed',
    observations: run(main, answer),
  });
  const literals = numbers.map((number) => ({ kind: 'int', value: String(number), usedIn: '>=' }));
  const types = [{ literals, unit: { names: new Set(), source: { text: '' } } }];
  const session = new Session({ observe } as any, { types } as any, []);
  const plan = await new Explorer(session, game.preview).first();
  const demands = game.parameters({ rules } as any);
  const found = await judge({ game, demands, unreliable: [] }, plan);
  const { status, message, notes = {}, evidence } = (found.status === 'fail' && (await found.clarify?.())) || found;
  return {
    status,
    message: word(message),
    notes: Object.keys(notes).filter((code) => notes[code]),
    transcript: evidence ? transcriptOf(evidence) : [],
  };
}

export const passes = (...notes: string[]) => ({ status: 'pass', notes });
export const fails = (says: RegExp) => ({ status: 'fail', message: expect.stringMatching(says) });
