import { namesIn } from '../evidence/names';
import { choicesFor, isNumber } from './choices';
import { askedAt, openingOf, sitesOf, type Play, type Question, type Site } from './play';
import type { Plan } from './route';
import type { Session } from './session';
import { A_NAME, isName, withAnswers } from './typist';
import { scout, type Way } from './way';

/** A question that so many answers make no difference to is a pause. */
const MAX_IDLE_ANSWERS = 4;
const MENU_NUMBERS = ['1', '2', '3'];
/** For a program that stops before any roll, perhaps because it did not like a number. */
const OTHER_NUMBERS = ['6', '2', '1', '3', '10', '20', '100'];

/** The ways through one program: past its menus, and with each answer to its other choices. */
export class Explorer {
  private start?: Way;
  private readonly scouted = new Map<Way, Map<string, Way | undefined>>();
  private readonly byCourse = new Map<string, Way>();
  private readonly pauses = new Set<Site>();
  private restart?: Site;
  private readonly siteNumbers = new Map<Site, number>();

  constructor(
    readonly session: Session,
    private readonly plan: Plan = {},
  ) {}

  async first(): Promise<Way> {
    return (this.start ??= this.known(await scout(this.session, { answers: new Map() }, this.plan)));
  }

  /** Those that one other answer leads to. With `openingOnly`, an answer before the first roll. */
  async *branchesOf(way: Way, openingOnly: boolean): AsyncGenerator<Way> {
    const scouted = this.scouted.get(way) ?? new Map<string, Way | undefined>();
    this.scouted.set(way, scouted);
    for (const question of choicePoints(way.sample, openingOnly)) {
      let idleCount = 0;
      let isIdle = way.sample.rolls.length > 0;
      for (const answer of this.pauses.has(question.site) ? [] : this.alternatives(question, way.sample)) {
        const key = `${this.numberOf(question.site)} ${answer}`;
        if (!scouted.has(key)) scouted.set(key, await this.branch(way, question, answer));
        const branch = scouted.get(key);
        if (branch && branch !== way) {
          isIdle = false;
          yield branch;
        } else if (++idleCount === MAX_IDLE_ANSWERS && isIdle) {
          this.pauses.add(question.site);
          break;
        }
      }
    }
  }

  private async branch(way: Way, question: Question, answer: string): Promise<Way | undefined> {
    const { site } = question;
    // An answer within the game may do away with the restart.
    const restart = openingOf(way.sample).includes(question) ? this.restart : undefined;
    const branch = await scout(this.session, { answers: withAnswers(way.answers, [site, answer]), restart }, this.plan);
    const isSetting =
      isNumber(answer) &&
      openingOf(way.sample).includes(question) &&
      askedAt(way.sample, site).length === 1 &&
      this.outlineOf(branch.sample) === this.outlineOf(way.sample);
    return isSetting ? undefined : this.known(branch);
  }

  private alternatives(question: Question, play: Play): string[] {
    const { typed, wants, site } = question;
    const choices = choicesFor(question, this.session.program);
    // The last item of a menu may be the `else` of the others.
    const numbers = choices.some(isNumber) ? [...choices.filter(isNumber), ...MENU_NUMBERS] : [];
    const words = [...choices.slice(0, 2), ...(wants === 'line' && !isNumber(typed) ? [''] : []), ...choices];
    const once = askedAt(play, site).length > 1 ? ['1'] : [];
    // A name may have been given up on while another question was going in circles.
    const name = wants !== 'number' && !isName(typed) && !isNumber(typed) ? [A_NAME] : [];
    const others =
      play.rolls.length === 0
        ? [...words, ...OTHER_NUMBERS]
        : isNumber(typed)
          ? once
          : [...words.slice(0, 3), ...name, ...words];
    return [...new Set(isNumber(typed) ? [...numbers, ...others] : [...others, ...numbers])].filter(
      (answer) => answer !== typed,
    );
  }

  /** Of ways that take the same course, the first stands for all. */
  private known(way: Way): Way {
    const { sample } = way;
    this.restart ??= way.restart;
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
