import { isDeepStrictEqual } from 'node:util';
import { namesIn } from '../evidence/names';
import { isName, isNumber, mentions } from '../evidence/words';
import type { AnswerPlan, Answers, Steering, VerifiedPlan } from './answerPlan';
import {
  A_NAME,
  Answerer,
  follow,
  hasPlayedSince,
  OTHER_NUMBERS,
  PATIENCE,
  USUAL_NUMBER,
  withAnswer,
} from './answerPlan';
import { choicesFor } from './choices';
import { ANY_DRAW, rollTestFrom } from './dice';
import { sitesOf, Stretch, type Play, type Question, type Site } from './play';
import type { Session } from './session';

/** A question that so many answers make no difference to is a pause. */
const MAX_IDLE_ANSWERS = 4;
const MAX_RESTARTS = 10;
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

/** Finds answers beside those that are given, and plays again until the plan no longer changes the play. */
async function scout(given: Omit<AnswerPlan, 'isRoll'>, steering?: Steering): Promise<VerifiedPlan> {
  let plan: AnswerPlan = { ...given, isRoll: ANY_DRAW };
  for (let restarts = 0; ; restarts++) {
    const answerer = new Answerer(plan);
    const sample = await follow(plan, steering, answerer);
    // The answers after a misread question were tried in the wrong state, so only the correction is kept.
    const correction = unparsedIn(sample) ?? nameListIn(sample);
    const answers = new Map([...plan.answers, ...(correction ?? answerer.taken)]);
    let { isRoll, restart } = plan;
    if (!correction && sample.rolls.length > 0) {
      if (isRoll === ANY_DRAW) isRoll = rollTestFrom(sample.rolls, plan.session.dieClasses);
      if (sample.end.ending === 'stuck') restart ??= restartIn(sample);
    }
    const wasRefused = sample.questions.some(
      ({ site, typed }) => answers.get(site) !== (isName(typed) ? A_NAME : typed),
    );
    const wouldDiffer =
      (correction !== undefined && !isDeepStrictEqual(answers, plan.answers)) ||
      restart !== plan.restart ||
      sample.rolls.some(({ site, draw }) => !isRoll(site, draw)) ||
      (isRoll !== plan.isRoll && wasRefused);
    plan = { ...plan, answers, isRoll, restart };
    if (!wouldDiffer || restarts === MAX_RESTARTS) return { ...plan, sample };
  }
}

/** A number for the question whose answer, a name, the program tried to read as one. */
function unparsedIn({ end: { crash }, questions }: Play): Answers | undefined {
  if (crash?.type !== 'NumberFormatException') return undefined;
  const misread = questions.findLast(({ typed }) => isName(typed) && mentions(crash.message ?? '', typed) > 0);
  return misread && new Map([[misread.site, String(USUAL_NUMBER)]]);
}

function restartIn(play: Play): Site | undefined {
  return sitesOf(play.opening).find((site) =>
    play.askedAt(site).some((step) => hasPlayedSince(site, new Stretch(play.until(step).steps.slice(0, -1)))),
  );
}

/** Players may be named until a word ends the list, or until "one more?" gets a no. */
function nameListIn(play: Play): Answers | undefined {
  const { opening } = play;
  const goesOn = (site: Site): boolean => play.askedAt(site).length >= PATIENCE;
  // Names in variables show a list only if few questions repeat: a whole setup that is repeated keeps them too.
  const kept = sitesOf(opening).filter(goesOn).length <= 2 ? Object.values(play.changes).join(' ') : '';
  const later = `${play.after(opening.at(-1)).text} ${kept}`;
  const nameSite = sitesOf(opening).find((site) => {
    const names = opening.filter((question) => question.site === site && isName(question.typed));
    return names.length >= PATIENCE && names.slice(0, 3).every(({ typed }) => mentions(later, typed) > 0);
  });
  if (!nameSite || play.rolls.length === 0) return undefined;
  const between = opening[opening.findLastIndex(({ site }) => site === nameSite) - 1];
  const isYesOrNo = between !== undefined && between.site !== nameSite && goesOn(between.site);
  const { site, typed: each } = isYesOrNo ? between : { site: nameSite, typed: A_NAME };
  const last = opening.findLast((question) => question.site === site)?.typed ?? '';
  const list = { each, times: USUAL_NUMBER - Number(isYesOrNo), last };
  return new Map<Site, string | typeof list>().set(nameSite, A_NAME).set(site, list);
}
