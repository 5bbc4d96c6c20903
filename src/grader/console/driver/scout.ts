import { isDeepStrictEqual } from 'node:util';
import { isName, mentions } from '../evidence/words';
import { A_NAME, Answerer, PATIENCE, USUAL_NUMBER, type Answers } from './answerer';
import { follow, hasPlayedSince, type AnswerPlan, type Steering, type VerifiedPlan } from './answerPlan';
import { ANY_DRAW, rollTestFrom } from './dice';
import { sitesOf, Stretch, type Play, type Site } from './play';

const MAX_RESTARTS = 10;

/** Finds answers beside those that are given, and plays again until the plan no longer changes the play. */
export async function scout(given: Omit<AnswerPlan, 'isRoll'>, steering?: Steering): Promise<VerifiedPlan> {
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
