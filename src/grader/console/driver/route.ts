import { itemAt, range } from '../../../rules/lists';
import type { Faces, RollTest } from './dice';
import { sitesOf, type Face, type Play, type Question, type Roll, type Site } from './play';
import { GIVE_UP, LEAVE, type Driver, type Session } from './session';
import { Typist, withAnswers, type Answers } from './typist';

/** Enough for six rounds of four players with six dice, or for ten rounds that cannot be changed. */
const MAX_ROLLS = 330;
const ROLLS_AHEAD = 48;
const MAX_ASKINGS = 50;

/** Its length divides no number of dice or players in use, so that each die gets both faces. */
const SURVEY_FACES: readonly Face[] = ['highest', 'highest', 'lowest', 'highest', 'lowest', 'highest', 'highest'];

/** One way through a program's questions. */
export interface Route {
  readonly session: Session;
  readonly answers: Answers;
  readonly isRoll: RollTest;
  /** The question that comes again only when another game begins. The very first, if absent. */
  readonly restart?: Site;
}

export interface Plan {
  readonly faces?: Faces;
  /** The die shows its lowest and highest faces in turns if this is absent. May depend on the questions `before`, not on the rolls. */
  face?(index: number, before: readonly (Question | Roll)[]): Face;
  /** Goes before the route's own answer. */
  answer?(site: Site, before: readonly (Question | Roll)[]): string | undefined;
  /** For a game that rolls at this site and need not be played to its end. */
  rollLimit?(site: Site): number | undefined;
}

/** Plays one game. */
export function follow(route: Route, plan: Plan = {}, typist = typistFor(route)): Promise<Play> {
  let rollCount = 0;
  let limit: number | undefined;
  const faceAt = (index: number, before: readonly (Question | Roll)[]): Face =>
    plan.face?.(index, before) ?? itemAt(SURVEY_FACES, index % SURVEY_FACES.length);
  const driver: Driver = {
    isRoll: route.isRoll,
    faces: plan.faces,
    answer(prompt, before) {
      const { site } = prompt;
      const restart = route.restart ?? before.find((step) => step.type === 'question')?.site;
      if (limit === undefined && site === restart && hasPlayedSince(site, before)) return LEAVE;
      if (rollCount > 0 && before.filter((step) => step.site === site).length > MAX_ASKINGS) return GIVE_UP;
      return plan.answer?.(site, before) ?? typist.answer(prompt, before);
    },
    roll({ site }, before) {
      const index = rollCount++;
      limit = plan.rollLimit?.(site);
      if (index >= (limit ?? Infinity)) return LEAVE;
      if (index === MAX_ROLLS) return GIVE_UP;
      return faceAt(index, before);
    },
    upcoming: (before) =>
      range(Math.min(ROLLS_AHEAD, (limit ?? MAX_ROLLS) - rollCount)).map((ahead) => faceAt(rollCount + ahead, before)),
  };
  return route.session.play(driver);
}

export function typistFor({ session, answers }: Route): Typist {
  return new Typist(session.program, answers);
}

export function answering(route: Route, ...answers: (readonly [Site, string | number])[]): Route {
  return { ...route, answers: withAnswers(route.answers, ...answers) };
}

/** Whether more has happened since the question was last asked than one round would explain. */
export function hasPlayedSince(site: Site, before: readonly (Question | Roll)[]): boolean {
  const last = before.findLastIndex((step) => step.site === site);
  const since = last < 0 ? [] : before.slice(last + 1);
  const rolls = since.filter((step) => step.type === 'roll').length;
  return rolls > 1 || (rolls === 1 && sitesOf(since).length > 3);
}
