import { stripVTControlCharacters } from 'node:util';
import { itemAt } from '../../../rules/lists';
import type { CheckContext } from '../../engine/check';
import type { Program } from '../../java/jvm/studentJvm';
import { outcomeFor, type Faces, type RollTest } from './dice';
import type { Draw, End, Exchange, Face, Output, Prompt, Site } from './play';
import { Play, Stretch } from './play';

const MAX_EVENTS = 1500;
const SIX_SIDES: Faces = { lowest: 1, highest: 6 };
const NO_OUTPUT: Output = { printed: '', changes: {} };

/** Ends the play: `left` with what was wanted, or `stuck` without. */
export type Stop = Pick<End, 'ending'>;

export const LEAVE: Stop = { ending: 'left' };
export const GIVE_UP: Stop = { ending: 'stuck' };

/** Answers the questions and decides the rolls of one play. */
export interface Driver {
  readonly isRoll: RollTest;
  readonly faces?: Faces;
  answer(prompt: Prompt, before: Stretch): string | Stop;
  roll(site: Site, before: Stretch): Face | Stop;
  /** What `roll` will give next, if no question comes between. It saves a message for each. */
  upcoming?(before: Stretch): Face[];
}

/** As java/harness/console/Session.java sends it. A site's frames come the first time. */
interface Event extends Output {
  readonly site: number;
  readonly frames?: Site;
  readonly reader?: string;
  readonly draw?: Draw;
  /** The rolls before this event that were made without asking. */
  readonly foreseen?: readonly Event[];
}

type LastEvent = Event & Pick<End, 'crash'> & { readonly ending: End['ending'] | 'stopped' };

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
    const { context, program, input } = this;
    const { faces = SIX_SIDES } = driver;
    const steps: Exchange[] = [];
    const sites: Site[] = [];
    let pending = NO_OUTPUT;
    let stop = GIVE_UP;
    let eventCount = 0;

    const collect = ({ printed, changes }: Output): Output =>
      (pending = { printed: pending.printed + plain(printed), changes: { ...pending.changes, ...changes } });
    const record = (step: Exchange): void => {
      steps.push(step);
      pending = NO_OUTPUT;
    };
    /** The line to read, the outcomes of this draw and of like ones after it, or null to stop. */
    const answer = (event: Event, mayForesee = true): string | number[] | null => {
      event.foreseen?.forEach((each) => answer(each, false));
      if (event.frames) sites.push(this.siteFor(event.frames));
      const { draw } = event;
      const seen = { ...collect(event), site: itemAt(sites, event.site) };
      const before = new Stretch([...steps]);
      if (++eventCount > MAX_EVENTS) return null;
      if (!draw) {
        const prompt = { ...seen, wants: wantsOf(event.reader) };
        const typed = driver.answer(prompt, before);
        if (typeof typed === 'object') return ((stop = typed), null);
        record({ type: 'question', ...prompt, typed });
        return typed;
      }
      if (!driver.isRoll(seen.site, draw)) return [outcomeFor(draw, 'lowest', SIX_SIDES)];
      const face = driver.roll(seen.site, before);
      if (typeof face === 'object') return ((stop = face), null);
      record({ type: 'roll', ...seen, draw, face });
      const upcoming = (mayForesee && steps.at(-2)?.site === seen.site && driver.upcoming?.(before)) || [];
      return [face, ...upcoming].map((each) => outcomeFor(draw, each, faces));
    };

    this.playCount++;
    const outcome = await context.observe<LastEvent>(program, 'console.ConsoleProbes.play', { input, answer });
    if (outcome.status !== 'completed') {
      return new Play(program, steps, { type: 'end', ...pending, ending: 'blocked', reason: outcome.message });
    }
    const { ending, crash, foreseen } = outcome.observations;
    foreseen?.forEach((each) => answer(each, false));
    const output = collect(outcome.observations);
    return new Play(program, steps, {
      type: 'end',
      ...output,
      ending: ending === 'stopped' ? stop.ending : ending,
      crash,
    });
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
