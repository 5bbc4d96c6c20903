import { isDeepStrictEqual } from 'node:util';
import { mentions, textOf } from '../evidence/screen';
import { isName } from '../evidence/words';
import { A_NAME, PATIENCE, USUAL_NUMBER, type Answers, type ListAnswer } from './answerer';
import type { AnswerPlan, Steering, VerifiedPlan } from './answerPlan';
import { answererFor, follow, hasPlayedSince, withAnswers } from './answerPlan';
import { ANY_DRAW, rollTestFrom } from './dice';
import { askedAt, changesIn, openingOf, sitesOf, stepsAfter, type Play, type Site } from './play';
import type { Session } from './session';

const MAX_RESTARTS = 10;

type Given = Pick<AnswerPlan, 'answers' | 'restart'>;

/** Finds answers beside those that are given, and plays again until the plan no longer changes the play. */
export async function scout(session: Session, given: Given, steering: Steering): Promise<VerifiedPlan> {
  let plan: AnswerPlan = { session, ...given, isRoll: ANY_DRAW };
  for (let restarts = 0; ; restarts++) {
    const answerer = answererFor(plan);
    const sample = await follow(plan, steering, answerer);
    const tried = { ...plan, answers: new Map([...plan.answers, ...answerer.taken]) };
    const unparsed = unparsedIn(sample);
    const nameList = nameListIn(sample);
    // The answers after a misread question were tried in the wrong state, so only the correction is kept.
    const learnt = unparsed
      ? withAnswers(plan, [unparsed, USUAL_NUMBER])
      : nameList
        ? { ...plan, answers: new Map([...plan.answers, ...nameList]) }
        : learnFrom(sample, tried);
    const isFirstToRoll = plan.isRoll !== learnt.isRoll;
    const wouldDiffer =
      ((unparsed ?? nameList) !== undefined && !isDeepStrictEqual(learnt.answers, plan.answers)) ||
      learnt.restart !== plan.restart ||
      sample.rolls.some(({ site, draw }) => !learnt.isRoll(site, draw)) ||
      (isFirstToRoll && hasRefusals(sample, learnt.answers));
    if (!wouldDiffer || restarts === MAX_RESTARTS) return { ...learnt, sample };
    plan = learnt;
  }
}

function learnFrom(play: Play, plan: AnswerPlan): AnswerPlan {
  if (play.rolls.length === 0) return plan;
  return {
    ...plan,
    isRoll: plan.isRoll === ANY_DRAW ? rollTestFrom(play.rolls, plan.session.dieClasses) : plan.isRoll,
    restart: plan.restart ?? (play.end.ending === 'stuck' ? restartIn(play) : undefined),
  };
}

/** The question whose answer, a name, the program tried to read as a number. */
function unparsedIn({ end: { crash }, questions }: Play): Site | undefined {
  if (crash?.type !== 'NumberFormatException') return undefined;
  return questions.findLast(({ typed }) => isName(typed) && mentions(crash.message ?? '', typed) > 0)?.site;
}

function hasRefusals({ questions }: Play, answers: Answers): boolean {
  return questions.some(({ site, typed }) => answers.get(site) !== (isName(typed) ? A_NAME : typed));
}

function restartIn(play: Play): Site | undefined {
  const steps = play.steps.filter((step) => step.type !== 'end');
  return sitesOf(openingOf(play)).find((site) =>
    steps.some((step, index) => step.site === site && hasPlayedSince(site, steps.slice(0, index))),
  );
}

/** Players may be named until a word ends the list, or until "one more?" gets a no. */
function nameListIn(play: Play): Answers | undefined {
  const opening = openingOf(play);
  const later = stepsAfter(play, opening.at(-1));
  // Names in variables show a list only if few questions repeat: a whole setup that is repeated keeps them too.
  const isShortCircle = sitesOf(opening).filter((site) => askedAt(play, site).length >= PATIENCE).length <= 2;
  const kept = isShortCircle ? Object.values(changesIn(play.steps)).join(' ') : '';
  const nameSite = sitesOf(opening).find((site) => {
    const names = opening.filter((question) => question.site === site && isName(question.typed));
    return (
      names.length >= PATIENCE &&
      names.slice(0, 3).every(({ typed }) => mentions(`${textOf(later)} ${kept}`, typed) > 0)
    );
  });
  if (!nameSite || play.rolls.length === 0) return undefined;
  const lastOfList = opening.findLastIndex(({ site }) => site === nameSite);
  const between = opening[lastOfList - 1] ?? { site: nameSite, typed: A_NAME };
  const isYesOrNo = between.site !== nameSite && askedAt(play, between.site).length >= PATIENCE;
  const { site, typed: each } = isYesOrNo ? between : { site: nameSite, typed: A_NAME };
  const last = opening.findLast((question) => question.site === site)?.typed ?? '';
  const times = Number(USUAL_NUMBER) - Number(isYesOrNo);
  return new Map<Site, string | ListAnswer>([
    [nameSite, A_NAME],
    [site, { each, times, last }],
  ]);
}
