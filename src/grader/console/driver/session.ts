import { stripVTControlCharacters } from 'node:util';
import { itemAt } from '../../../rules/lists';
import type { Program } from '../../java/jvm/studentJvm';
import type { CheckContext } from '../../engine/check';
import { outcomeFor, type Faces, type RollTest } from './dice';
import type { Draw, End, Exchange, Face, Output, Play, Prompt, RollRequest, Site } from './play';
import { playOf } from './play';

const MAX_EVENTS = 1500;
const SIX_SIDES: Faces = { lowest: 1, highest: 6 };

/** Ends the play: `left` with what was wanted, or `stuck` without. */
export interface Stop {
  readonly stop: 'left' | 'stuck';
}

export const LEAVE: Stop = { stop: 'left' };
export const GIVE_UP: Stop = { stop: 'stuck' };

/** Answers the questions and decides the rolls of one play. */
export interface Driver {
  readonly isRoll: RollTest;
  readonly faces?: Faces;
  answer(prompt: Prompt, before: readonly Exchange[]): string | Stop;
  roll(request: RollRequest, before: readonly Exchange[]): Face | Stop;
  /** What `roll` will give next, if no question comes between. It saves a message for each. */
  upcoming?(before: readonly Exchange[]): Face[];
}

/** As java/harness/console/Session.java sends it. A site's frames come the first time. */
interface Event extends Output {
  readonly site: number;
  readonly frames?: Site;
  readonly reader?: string;
  readonly draw?: Draw;
}

/** `foreseen` are the rolls that were made without asking. */
type Report<Last> = Last & { readonly foreseen?: readonly Event[] };

type Ending = Omit<End, 'type' | 'ending'> & { readonly ending: End['ending'] | 'stopped' };

/** A program that can be played again and again, each time from a fresh start. */
export class Session {
  playCount = 0;
  private readonly sites = new Map<string, Site>();

  /** `dieClasses` are binary names, and `input` is for java/harness/console/ConsoleProbes.java. */
  constructor(
    private readonly context: Pick<CheckContext, 'observe'>,
    readonly program: Program,
    readonly dieClasses: readonly string[],
    private readonly input?: object,
  ) {}

  async play(driver: Driver): Promise<Play> {
    const steps: Exchange[] = [];
    const sites: Site[] = [];
    let pending: Output = { printed: '', changes: {} };
    let stop = GIVE_UP;
    let eventCount = 0;

    const collect = ({ printed, changes }: Output): Output =>
      (pending = { printed: pending.printed + plain(printed), changes: { ...pending.changes, ...changes } });
    const record = (step: Exchange): void => {
      steps.push(step);
      pending = { printed: '', changes: {} };
    };
    const reactTo = (event: Event): string | number | null => {
      if (event.frames) sites.push(this.siteFor(event.frames));
      const seen = { ...collect(event), site: itemAt(sites, event.site) };
      const { draw } = event;
      if (++eventCount > MAX_EVENTS) return null;
      if (!draw) {
        const prompt = { ...seen, wants: wantsOf(event.reader) };
        const typed = driver.answer(prompt, steps);
        if (typeof typed === 'object') return ((stop = typed), null);
        record({ type: 'question', ...prompt, typed });
        return typed;
      }
      if (!driver.isRoll(seen.site, draw)) return outcomeFor(draw, 'lowest', SIX_SIDES);
      const face = driver.roll({ ...seen, draw }, steps);
      if (typeof face === 'object') return ((stop = face), null);
      record({ type: 'roll', ...seen, draw, face });
      return outcomeFor(draw, face, driver.faces ?? SIX_SIDES);
    };

    const answer = (event: Report<Event>): string | number[] | null => {
      event.foreseen?.forEach(reactTo);
      const reaction = reactTo(event);
      const { draw } = event;
      if (typeof reaction !== 'number' || !draw) return reaction as string | null;
      const [before, last] = steps.slice(-2);
      const isInARun = last?.site === sites[event.site] && before?.site === last?.site;
      const upcoming = (isInARun && driver.upcoming?.(steps)) || [];
      return [reaction, ...upcoming.map((face) => outcomeFor(draw, face, driver.faces ?? SIX_SIDES))];
    };

    this.playCount++;
    const probe = 'console.ConsoleProbes.play';
    const outcome = await this.context.observe<Report<Ending>>(this.program, probe, { input: this.input, answer });
    if (outcome.status !== 'completed') {
      return playOf(steps, { type: 'end', ...pending, ending: 'blocked', reason: outcome.message });
    }
    const { ending, crash, foreseen } = outcome.observations;
    foreseen?.forEach(reactTo);
    const output = collect(outcome.observations);
    return playOf(steps, { type: 'end', ...output, ending: ending === 'stopped' ? stop.stop : ending, crash });
  }

  private siteFor(frames: Site): Site {
    const key = JSON.stringify(frames);
    if (!this.sites.has(key)) this.sites.set(key, frames);
    return this.sites.get(key) ?? frames;
  }
}

function wantsOf(reader = ''): Prompt['wants'] {
  if (/^(has)?next(Int|Long|Short|Byte|Double|Float|Big)/i.test(reader)) return 'number';
  if (/Boolean$/.test(reader)) return 'boolean';
  if (reader === 'read') return 'key';
  return /^(has)?next$/i.test(reader) ? 'word' : 'line';
}

/** Without colours, cursor movements and the other characters that a screen does not show. */
function plain(printed: string): string {
  return stripVTControlCharacters(printed)
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])\p{Cc}/gu, '');
}
