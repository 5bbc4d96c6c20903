import { mentions, textOf } from '../evidence/screen';
import { ANY_DRAW, rollTestFrom } from './dice';
import { askedAt, changesIn, openingOf, sitesOf, stepsAfter, type Play, type Site } from './play';
import { answering, follow, hasPlayedSince, typistFor, type Plan, type Route } from './route';
import type { Session } from './session';
import { A_NAME, isName, PATIENCE, USUAL_NUMBER, type Answers, type Listing } from './typist';

const MAX_RESTARTS = 10;

/** A route whose answers the program takes. */
export interface Way extends Route {
  /** What they lead to. */
  readonly sample: Play;
}

/** Finds answers beside those that are given, starting over until a play goes as the next one would. */
export async function scout(session: Session, given: Pick<Route, 'answers' | 'restart'>, plan: Plan): Promise<Way> {
  let route: Route = { session, ...given, isRoll: ANY_DRAW };
  for (let restarts = 0; ; restarts++) {
    const typist = typistFor(route);
    const sample = await follow(route, plan, typist);
    const tried = { ...route, answers: new Map([...route.answers, ...typist.taken]) };
    const unparsed = unparsedIn(sample);
    const roster = rosterIn(sample);
    // What was tried after a misunderstanding is best forgotten.
    const learnt = unparsed
      ? answering(route, [unparsed, USUAL_NUMBER])
      : roster
        ? { ...route, answers: new Map([...route.answers, ...roster]) }
        : learnFrom(sample, tried);
    const isFirstToRoll = route.isRoll !== learnt.isRoll;
    const wouldDiffer =
      (unparsed ?? roster) !== undefined ||
      learnt.restart !== route.restart ||
      sample.rolls.some(({ site, draw }) => !learnt.isRoll(site, draw)) ||
      (isFirstToRoll && hasRefusals(sample, learnt.answers));
    if (!wouldDiffer || restarts === MAX_RESTARTS) return { ...learnt, sample };
    route = learnt;
  }
}

function learnFrom(play: Play, route: Route): Route {
  if (play.rolls.length === 0) return route;
  return {
    ...route,
    isRoll: route.isRoll === ANY_DRAW ? rollTestFrom(play.rolls, route.session.program) : route.isRoll,
    restart: route.restart ?? (play.end.ending === 'stuck' ? restartIn(play) : undefined),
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
function rosterIn(play: Play): Answers | undefined {
  const opening = openingOf(play);
  const later = stepsAfter(play, opening.at(-1));
  // A whole setup that is gone through again leaves its players behind too.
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
  return new Map<Site, string | Listing>([
    [nameSite, A_NAME],
    [site, { each, times, last }],
  ]);
}
