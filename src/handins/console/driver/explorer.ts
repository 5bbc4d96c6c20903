import { namesIn } from '../evidence/names';
import { choicesFor, isNumber } from './choices';
import { askedAt, openingOf, sitesOf, type Play, type Question, type Site } from './play';
import type { Plan } from './route';
import type { Session } from './session';
import { withAnswers } from './typist';
import { scout, type Way } from './way';

/** For a program that stops before any roll, perhaps because it did not like a number. */
const OTHER_NUMBERS = ['6', '2', '1', '3', '10'];

/** The ways through one program: past its menus, and with each answer to its other choices. */
export class Explorer {
  private start?: Way;
  private readonly scouted = new Map<Way, Map<string, Way | undefined>>();
  private readonly byCourse = new Map<string, Way>();
  private readonly siteNumbers = new Map<Site, number>();

  constructor(
    readonly session: Session,
    private readonly plan: Plan = {},
  ) {}

  async first(): Promise<Way> {
    return (this.start ??= this.known(await scout(this.session, new Map(), this.plan)));
  }

  /** Those that one other answer leads to. With `openingOnly`, an answer before the first roll. */
  async *branchesOf(way: Way, openingOnly: boolean): AsyncGenerator<Way> {
    const scouted = this.scouted.get(way) ?? new Map<string, Way | undefined>();
    this.scouted.set(way, scouted);
    for (const question of choicePoints(way.sample, openingOnly)) {
      for (const answer of this.alternatives(question, way.sample)) {
        const key = `${this.numberOf(question.site)} ${answer}`;
        if (!scouted.has(key)) scouted.set(key, await this.branch(way, question, answer));
        const branch = scouted.get(key);
        if (branch) yield branch;
      }
    }
  }

  private async branch(way: Way, question: Question, answer: string): Promise<Way | undefined> {
    const { site } = question;
    const branch = await scout(this.session, withAnswers(way.answers, [site, answer]), this.plan);
    const isSetting =
      isNumber(answer) &&
      openingOf(way.sample).includes(question) &&
      askedAt(way.sample, site).length === 1 &&
      this.outlineOf(branch.sample) === this.outlineOf(way.sample);
    return isSetting ? undefined : this.known(branch);
  }

  private alternatives(question: Question, { rolls }: Play): string[] {
    const { typed, wants } = question;
    const choices = choicesFor(question, this.session.program);
    const numbers =
      rolls.length === 0 ? OTHER_NUMBERS : choices.some(isNumber) ? ['1', '2', '3'] : isNumber(typed) ? ['1'] : [];
    const all = [...choices, ...(wants === 'line' && !isNumber(typed) ? [''] : []), ...numbers];
    return [...new Set(all)].filter((answer) => answer !== typed);
  }

  /** Of ways that take the same course, the first stands for all. */
  private known(way: Way): Way {
    const { sample } = way;
    const course = `${this.outlineOf(sample)} ${sample.rolls.length} ${sample.questions.length}`;
    if (!this.byCourse.has(course)) this.byCourse.set(course, way);
    return this.byCourse.get(course) ?? way;
  }

  private outlineOf({ questions, rolls, end }: Play): string {
    return [...sitesOf([...questions, ...rolls]).map((site) => this.numberOf(site)), end.ending].join();
  }

  private numberOf(site: Site): number {
    if (!this.siteNumbers.has(site)) this.siteNumbers.set(site, this.siteNumbers.size);
    return this.siteNumbers.get(site) ?? 0;
  }
}

/** The first asking of each question that is not for a name. */
function choicePoints(play: Play, openingOnly: boolean): Question[] {
  const nameSites = sitesOf(namesIn(play));
  const questions = openingOnly ? openingOf(play) : play.questions;
  return questions.filter(
    ({ site }, index) => !nameSites.includes(site) && questions.findIndex((other) => other.site === site) === index,
  );
}
