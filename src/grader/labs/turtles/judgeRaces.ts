import { say, sequence } from '../../../messages/message';
import { unlikeHandout } from '../../engine/member';
import { fail, isProblem, notChecked, undecided } from '../../engine/verdict';
import type { Rulings } from '../../settings';
import { judgeCards, judgeReshuffleOrder } from './judgeCards';
import { judgeDeal, judgeDeals } from './judgeDeal';
import { judgeMove } from './judgeMoves';
import { judgePointRule, judgePoints, judgeRestart } from './judgePoints';
import { judgeTurns } from './judgeTurns';
import { racesOf, type Race } from './race';
import type { Recording } from './recording';
import { METHODS, note, on, type Method, type RaceVerdict, type RaceVerdicts } from './requirements';

export function* judgeRaces(recording: Recording, rulings: Rulings): RaceVerdicts {
  const { races, isTopFirst } = readBottomFirst(recording, rulings);
  const verdicts = [...judgeEach(races, rulings), ...judgeDeals(races)];
  // Cards that are lost or doubled make any deck look odd.
  const losesCards = verdicts.some((each) => isProblem(each) && ['cards', 'series'].includes(each.learned.requirement));
  yield* verdicts.filter(({ notes }) => !(losesCards && notes?.['own-deck']));
  if (races.some(({ dealt }) => dealt && !dealt.pile)) yield on('cards', notChecked(say('turtles.pileNotFound')));
  if (isTopFirst) yield note('moves', 'top-first', say('turtles.topFirst'));
  yield* judgePointRule(races, rulings);
  if (races.length > 0) yield* judgeNames(recording);
}

/** The handout does not say which end of a field's list is the bottom, so the reading that fits far better is taken. */
function readBottomFirst({ races: recorded }: Recording, rulings: Rulings): { races: Race[]; isTopFirst: boolean } {
  const wrongMoves = (races: readonly Race[]): number =>
    races
      .flatMap(({ turns }) => turns.flatMap((turn) => [...judgeMove(turn, rulings)]))
      .filter(({ difference }) => difference).length;
  const races = racesOf(recorded, false);
  const wrong = rulings.strict ? 0 : wrongMoves(races);
  const flipped = wrong > 0 && racesOf(recorded, true);
  const isTopFirst = flipped && wrongMoves(flipped) < wrong / 2;
  return { races: isTopFirst ? flipped : races, isTopFirst };
}

function judgeEach(races: readonly Race[], rulings: Rulings): RaceVerdict[] {
  // A right program that also keeps the turtles' places elsewhere is confused when the harness moves them.
  const movesUnaided = races.some(({ simpleMoves, turns }) => !simpleMoves && turns.some(({ move }) => move));
  const judged = races.flatMap((race, index) =>
    [...judgeRace(race, races[index - 1], rulings)]
      .filter(({ learned }) => !(learned.requirement === 'moves' && race.simpleMoves && movesUnaided))
      .map((verdict) => ({ race, verdict })),
  );
  const inFirstRaces = judged.filter(({ race, verdict }) => race.number === 1 && isProblem(verdict));
  const failsAtOnce = new Set(inFirstRaces.map(({ verdict }) => verdict.learned.requirement));
  return judged.map(({ race, verdict }) =>
    isProblem(verdict) ? charge(verdict, race, failsAtOnce.has(verdict.learned.requirement)) : verdict,
  );
}

function* judgeRace(race: Race, previous: Race | undefined, rulings: Rulings): RaceVerdicts {
  yield* judgeDeal(race, rulings);
  yield* judgeTurns(race);
  for (const turn of race.turns) yield* [...judgeMove(turn, rulings), ...judgeCards(turn, rulings)];
  yield* judgeReshuffleOrder(race);
  yield* judgePoints(race, rulings.pointTo);
  yield* judgeStop(race);
  if (previous && race.number > 1) yield* judgeRestart(race, previous, rulings);
}

/** What goes wrong only after a further newGame is that call's fault, whatever the symptom. */
function charge(problem: RaceVerdict, { number, plan }: Race, failsAtOnce: boolean): RaceVerdict {
  const message = sequence(say('turtles.inRace', { number }), problem.message);
  const charged = failsAtOnce
    ? problem
    : on('series', { ...problem, message }, { ...problem.learned, namesCause: false });
  if (plan !== 'LIFTED_SERIES' || !['points', 'series'].includes(charged.learned.requirement)) return charged;
  // A right program may notice that the race was not really run.
  return { ...charged, status: 'invalid', message: sequence(say('turtles.liftedToFinish'), charged.message) };
}

function* judgeStop({ stop, plan, turns, dealt, playerCount }: Race): RaceVerdicts {
  if (!stop) return;
  const { method, kind, message } = stop;
  const details = { method, endsRace: true };
  if (kind === 'absence') return yield on(METHODS[method], fail(message), details);
  const verdict = kind === 'obstacle' ? undecided : fail;
  const { pile } = turns.at(-1)?.move?.after ?? dealt ?? {};
  const pileRanOut = pile ? pile.length === 0 : turns.length > playerCount;
  if (method === 'makeMove' && plan === 'ILLEGAL_CARD') yield on('illegalCard', verdict(message), details);
  else if (method === 'newRound' && pileRanOut) {
    const draws = say('turtles.afterDraws', { draws: Math.max(0, turns.length - playerCount) });
    yield on('cards', verdict(message, draws, say('hint.reshuffleWhenEmpty')), details);
  } else yield on(METHODS[method], verdict(message), details);
}

/** Where the student's methods and turtles are not the handout's. */
function* judgeNames({ methods, aliases }: Recording): RaceVerdicts {
  for (const method of Object.keys(METHODS) as Method[]) {
    const found = methods[method];
    const missing = say('turtles.needsMethod', {
      method: method === 'makeMove' ? 'makeMove(Card card)' : `${method}()`,
    });
    if (!found) yield on(METHODS[method], fail(missing), { method, namesCause: true });
    const unlike = found && unlikeHandout(found, method, method === 'makeMove' ? 1 : 0);
    if (unlike) yield note(METHODS[method], 'other-signature', unlike);
  }
  const names = Object.entries(aliases).map(([own, colour]) => `${own} = ${colour}`);
  if (names.length > 0) yield note('deal', 'own-colours', say('turtles.ownColours', { names }));
}
