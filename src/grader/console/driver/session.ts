import { word } from '../../../messages/wording';
import { stripVTControlCharacters } from 'node:util';
import { itemAt } from '../../../rules/lists';
import type { Program } from '../../java/jvm/studentJvm';
import type { CheckContext } from '../../engine/check';
import { outcomeFor, type Faces, type RollTest } from './dice';
import { playOf, type Draw, type End, type Face, type News, type Play, type Prompt } from './play';
import type { Question, Roll, Site, Throw } from './play';

const MAX_EVENTS = 1500;
const SIX_SIDES: Faces = { lowest: 1, highest: 6 };

/** Ends the play: `left` with what was wanted, or `stuck` without. */
export interface Stop {
  readonly stop: 'left' | 'stuck';
}

export const LEAVE: Stop = { stop: 'left' };
export const GIVE_UP: Stop = { stop: 'stuck' };

/** Sits at the keyboard and holds the dice for one play. */
export interface Driver {
  readonly isRoll: RollTest;
  readonly faces?: Faces;
  answer(prompt: Prompt, before: readonly (Question | Roll)[]): string | Stop;
  roll(thrown: Throw, before: readonly (Question | Roll)[]): Face | Stop;
  /** What `roll` will give next, if no question comes between. It saves a message for each. */
  upcoming?(before: readonly (Question | Roll)[]): Face[];
}

/** As java/harness/console/Session.java sends it. A site's frames come the first time. */
interface Event extends News {
  readonly site: number;
  readonly frames?: Site;
  readonly reader?: string;
  readonly draw?: Draw;
}

/** `foreseen` are the rolls that were made without asking. */
type Message<Last> = Last & { readonly foreseen?: readonly Event[] };

type Ending = Omit<End, 'type' | 'ending'> & { readonly ending: End['ending'] | 'stopped' };

/** A program that can be played again and again, each time from a fresh start. */
export class Session {
  playCount = 0;
  private readonly sites = new Map<string, Site>();

  /** `input` is for java/harness/console/ConsoleProbes.java. */
  constructor(
    private readonly bench: CheckContext,
    readonly program: Program,
    private readonly input?: object,
  ) {}

  async play(driver: Driver): Promise<Play> {
    const steps: (Question | Roll)[] = [];
    const sites: Site[] = [];
    let unfiled: News = { printed: '', changes: {} };
    let stop = GIVE_UP;
    let eventCount = 0;

    const hear = ({ printed, changes }: News): News =>
      (unfiled = { printed: unfiled.printed + plain(printed), changes: { ...unfiled.changes, ...changes } });
    const file = (step: Question | Roll): void => {
      steps.push(step);
      unfiled = { printed: '', changes: {} };
    };
    const reactTo = (event: Event): string | number | null => {
      if (event.frames) sites.push(this.siteFor(event.frames));
      const heard = { ...hear(event), site: itemAt(sites, event.site) };
      const { draw } = event;
      if (++eventCount > MAX_EVENTS) return null;
      if (!draw) {
        const prompt = { ...heard, wants: wantsOf(event.reader) };
        const typed = driver.answer(prompt, steps);
        if (typeof typed === 'object') return ((stop = typed), null);
        file({ type: 'question', ...prompt, typed });
        return typed;
      }
      if (!driver.isRoll(heard.site, draw)) return outcomeFor(draw, 'lowest', SIX_SIDES);
      const face = driver.roll({ ...heard, draw }, steps);
      if (typeof face === 'object') return ((stop = face), null);
      file({ type: 'roll', ...heard, draw, face });
      return outcomeFor(draw, face, driver.faces ?? SIX_SIDES);
    };

    const answer = (event: Message<Event>): string | number[] | null => {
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
    const outcome = await this.bench.observe<Message<Ending>>(this.program, probe, { input: this.input, answer });
    if (outcome.status !== 'completed') {
      return playOf(steps, { type: 'end', ...unfiled, ending: 'blocked', reason: word(outcome.message) });
    }
    const { ending, crash, foreseen } = outcome.observations;
    foreseen?.forEach(reactTo);
    const news = hear(outcome.observations);
    return playOf(steps, { type: 'end', ...news, ending: ending === 'stopped' ? stop.stop : ending, crash });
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
