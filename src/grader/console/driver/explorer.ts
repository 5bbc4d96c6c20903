import { namesIn } from '../evidence/names';
import { isName, isNumber } from '../evidence/words';
import { A_NAME, OTHER_NUMBERS, PATIENCE } from './answerer';
import { withAnswer, type Steering, type VerifiedPlan } from './answerPlan';
import { choicesFor } from './choices';
import { sitesOf, type Play, type Question, type Site } from './play';
import { scout } from './scout';
import type { Session } from './session';

/** A question that so many answers make no difference to is a pause. */
const MAX_IDLE_ANSWERS = 4;
const MENU_NUMBERS = ['1', '2', '3'];

/** Finds the plans that lead through one program: past its menus, and with each answer to its other choices. */
export class Explorer {
  private start?: VerifiedPlan;
  /** Where the other answers to a question of a plan's sample have led. */
  private readonly branches = new Map<Question, Map<string, VerifiedPlan>>();
  private readonly byCourse = new Map<string, VerifiedPlan>();
  private readonly pauses = new Set<Site>();
  private restart?: Site;

  constructor(
    readonly session: Session,
    private readonly steering?: Steering,
  ) {}

  async first(): Promise<VerifiedPlan> {
    return (this.start ??= this.known(await scout({ session: this.session, answers: new Map() }, this.steering)));
  }

  /** The plans that differ from this one in the answer to one of its sample's `questions`, but not to a setting. */
  async *branchesOf(
    plan: VerifiedPlan,
    questions: readonly Question[],
    settings: Site[],
  ): AsyncGenerator<VerifiedPlan> {
    const { sample } = plan;
    const nameSites = sitesOf(namesIn(sample));
    for (const question of questions) {
      const { site } = question;
      if (question !== sample.askedAt(site)[0] || [...nameSites, ...settings, ...this.pauses].includes(site)) continue;
      const branches = this.branches.get(question) ?? new Map<string, VerifiedPlan>();
      this.branches.set(question, branches);
      let isIdle = sample.rolls.length > 0;
      for (const [index, answer] of alternativesTo(question, sample).entries()) {
        const branch = branches.get(answer) ?? (await this.branch(plan, question, answer));
        branches.set(answer, branch);
        isIdle &&= branch === plan;
        if (branch !== plan) yield branch;
        if (isIdle && index + 1 === MAX_IDLE_ANSWERS) {
          this.pauses.add(site);
          break;
        }
      }
    }
  }

  /** The plan itself, if the answer leads nowhere else. */
  private async branch(plan: VerifiedPlan, question: Question, answer: string): Promise<VerifiedPlan> {
    const { sample } = plan;
    const isOpening = sample.opening.includes(question);
    // Another answer within the game, such as no to "Play again?", may keep it from starting over.
    const restart = isOpening ? this.restart : undefined;
    const branch = await scout({ ...withAnswer(plan, question.site, answer), restart }, this.steering);
    const mayBeSetting = isNumber(answer) && isOpening && sample.askedAt(question.site).length === 1;
    // So many players run the driver out of names, which is no doing of the program's.
    const isTooMany = Number(answer) > PATIENCE && branch.sample.end.ending === 'stuck';
    return (mayBeSetting && outlineOf(branch.sample) === outlineOf(sample)) || isTooMany ? plan : this.known(branch);
  }

  /** Of plans that take the same course, the first stands for all. */
  private known(plan: VerifiedPlan): VerifiedPlan {
    const { sample } = plan;
    this.restart ??= plan.restart;
    const course = `${outlineOf(sample)} ${sample.rolls.length} ${sample.questions.length}`;
    if (!this.byCourse.has(course)) this.byCourse.set(course, plan);
    return this.byCourse.get(course) ?? plan;
  }
}

function outlineOf({ questions, rolls, end }: Play): string {
  return JSON.stringify([sitesOf([...questions, ...rolls]), end.ending]);
}

function alternativesTo(question: Question, play: Play): string[] {
  const { typed, wants, site } = question;
  const choices = choicesFor(question, play.program);
  // The last item of a menu may be the `else` of the others.
  const numbers = choices.some(isNumber) ? [...choices.filter(isNumber), ...MENU_NUMBERS] : [];
  const words = [...choices.slice(0, 2), ...(wants === 'line' && !isNumber(typed) ? [''] : []), ...choices];
  const once = play.askedAt(site).length > 1 ? ['1'] : [];
  // A name may have been given up on while another question was going in circles.
  const name = wants !== 'number' && !isName(typed) ? [A_NAME] : [];
  const inGame = isNumber(typed) ? once : [...words.slice(0, 3), ...name, ...words];
  // A program that stops before any roll may not have liked a number.
  const others = play.rolls.length === 0 ? [...words, ...OTHER_NUMBERS] : inGame;
  // Many a game never ends with 0 players, and finding that out takes the whole time limit.
  const mayBeZero = play.rolls.length === 0 || /\b0\b/.test(question.printed);
  const all = new Set(isNumber(typed) ? [...numbers, ...others] : [...others, ...numbers]);
  return [...all].filter((answer) => answer !== typed && (answer !== '0' || mayBeZero));
}
