import { namesIn } from '../evidence/names';
import { isName } from '../evidence/words';
import { A_NAME, OTHER_NUMBERS, PATIENCE } from './answerer';
import { withAnswers, type Steering, type VerifiedPlan } from './answerPlan';
import { choicesFor, isNumber } from './choices';
import { askedAt, openingOf, sitesOf, type Play, type Question, type Site } from './play';
import { scout } from './scout';
import type { Session } from './session';

/** A question that so many answers make no difference to is a pause. */
const MAX_IDLE_ANSWERS = 4;
const MENU_NUMBERS = ['1', '2', '3'];

/** Finds the plans that lead through one program: past its menus, and with each answer to its other choices. */
export class Explorer {
  private start?: VerifiedPlan;
  private readonly scouted = new Map<VerifiedPlan, Map<string, VerifiedPlan | undefined>>();
  private readonly byCourse = new Map<string, VerifiedPlan>();
  private readonly pauses = new Set<Site>();
  private restart?: Site;
  private readonly siteNumbers = new Map<Site, number>();

  constructor(
    readonly session: Session,
    private readonly steering: Steering = {},
  ) {}

  async first(): Promise<VerifiedPlan> {
    return (this.start ??= this.known(await scout(this.session, { answers: new Map() }, this.steering)));
  }

  /**
   * The plans that differ from this one in one answer, though not to one of the `settings`. With `openingOnly`, an
   * answer before the first roll.
   */
  async *branchesOf(plan: VerifiedPlan, openingOnly: boolean, settings: readonly Site[]): AsyncGenerator<VerifiedPlan> {
    const scouted = this.scouted.get(plan) ?? new Map<string, VerifiedPlan | undefined>();
    this.scouted.set(plan, scouted);
    for (const question of choicePoints(plan.sample, openingOnly)) {
      if (settings.includes(question.site)) continue;
      let idleCount = 0;
      let isIdle = plan.sample.rolls.length > 0;
      for (const answer of this.pauses.has(question.site) ? [] : this.alternatives(question, plan.sample)) {
        const key = `${this.numberOf(question.site)} ${answer}`;
        if (!scouted.has(key)) scouted.set(key, await this.branch(plan, question, answer));
        const branch = scouted.get(key);
        if (branch && branch !== plan) {
          isIdle = false;
          yield branch;
        } else if (++idleCount === MAX_IDLE_ANSWERS && isIdle) {
          this.pauses.add(question.site);
          break;
        }
      }
    }
  }

  private async branch(plan: VerifiedPlan, question: Question, answer: string): Promise<VerifiedPlan | undefined> {
    const { site } = question;
    // Another answer within the game, such as no to "Play again?", may keep it from starting over.
    const restart = openingOf(plan.sample).includes(question) ? this.restart : undefined;
    const branch = await scout(
      this.session,
      { answers: withAnswers(plan, [site, answer]).answers, restart },
      this.steering,
    );
    const isSetting =
      isNumber(answer) &&
      openingOf(plan.sample).includes(question) &&
      askedAt(plan.sample, site).length === 1 &&
      this.outlineOf(branch.sample) === this.outlineOf(plan.sample);
    // So many players run the driver out of names, which is no doing of the program's.
    const isTooMany = Number(answer) > PATIENCE && branch.sample.end.ending === 'stuck';
    return isSetting || isTooMany ? undefined : this.known(branch);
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
    // A program that stops before any roll may not have liked a number.
    const others =
      play.rolls.length === 0
        ? [...words, ...OTHER_NUMBERS]
        : isNumber(typed)
          ? once
          : [...words.slice(0, 3), ...name, ...words];
    // Many a game never ends with 0 players, and finding that out takes the whole time limit.
    const mayBeZero = play.rolls.length === 0 || /\b0\b/.test(question.printed);
    return [...new Set(isNumber(typed) ? [...numbers, ...others] : [...others, ...numbers])].filter(
      (answer) => answer !== typed && (answer !== '0' || mayBeZero),
    );
  }

  /** Of plans that take the same course, the first stands for all. */
  private known(plan: VerifiedPlan): VerifiedPlan {
    const { sample } = plan;
    this.restart ??= plan.restart;
    const course = `${this.outlineOf(sample)} ${sample.rolls.length} ${sample.questions.length}`;
    if (!this.byCourse.has(course)) this.byCourse.set(course, plan);
    return this.byCourse.get(course) ?? plan;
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
