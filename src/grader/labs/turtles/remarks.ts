import { word } from '../../../messages/wording';
import { itemAt } from '../../../rules/lists';
import { POINT_RULES } from '../../../rules/turtles/state';
import { unlikeHandout } from '../../engine/member';
import type { Rulings } from '../../settings';
import { judgeCards } from './judgeCards';
import { dealsCopies, judgeDeal, judgeDeals } from './judgeDeal';
import { judgeMove } from './judgeMoves';
import { judgePoints, judgeRestart } from './judgePoints';
import { judgeReshuffleOrder } from './judgeReshuffleOrder';
import { judgeRounds } from './judgeRounds';
import { judgeMethods, judgeStop } from './judgeStop';
import { racesOf, type Race } from './race';
import type { Recording } from './raceRecord';
import { METHOD_TOPICS, note, type Method, type Remark, type Topic } from './topics';

const CARD_TOPICS: readonly Topic[] = ['cards', 'series'];

export function isProblem({ verdict }: Remark): boolean {
  return verdict === 'fail' || verdict === 'invalid';
}

/** All that there is to say about the recorded races. */
export function remarksOn(recording: Recording, rulings: Rulings): Remark[] {
  const { races, remarks: orientation } = upright(recording, rulings);
  const playerCount = Math.max(2, ...races.map(({ owners, points }) => Object.keys({ ...owners, ...points }).length));
  const copies = dealsCopies(races);
  // A right program that also keeps the turtles' places elsewhere is confused when they are moved by hand.
  const movesFreely = races.some(({ gently, turns }) => !gently && turns.some(({ move }) => move));
  const judged = races.map((race, index) => ({
    race,
    remarks: [
      ...judgeRace(race, playerCount, rulings),
      ...(race.number > 1 ? judgeRestart(race, itemAt(races, index - 1), playerCount, rulings) : []),
    ].filter(({ topic }) => !(topic === 'moves' && race.gently && movesFreely)),
  }));

  // What goes wrong only after a further newGame is that call's fault, whatever the symptom.
  const faultyAtFirst = new Set(
    judged.flatMap(({ race, remarks }) =>
      race.number === 1 ? remarks.filter(isProblem).map(({ topic }) => topic) : [],
    ),
  );
  const charged = judged.flatMap(({ race, remarks }) =>
    remarks.map((remark) => chargeOf(remark, race, faultyAtFirst.has(remark.topic))),
  );
  // Cards that go astray make any deck look odd.
  const cardsAreSound = ![...charged, ...copies].some(
    (remark) => isProblem(remark) && CARD_TOPICS.includes(remark.topic),
  );
  return [
    ...charged.filter(({ code }) => code !== 'own-deck' || cardsAreSound),
    ...copies,
    ...judgeMethods(recording),
    ...judgeDeals(races, playerCount),
    ...orientation,
    ...otherPointRule(races, playerCount, rulings),
    ...formNotes(recording),
  ];
}

function judgeRace(race: Race, playerCount: number, rulings: Rulings): Remark[] {
  return [
    ...judgeDeal(race, playerCount, rulings),
    ...judgeRounds(race, playerCount),
    ...race.turns.flatMap((turn) => [...judgeMove(turn, rulings), ...judgeCards(turn, rulings)]),
    ...judgeReshuffleOrder(race),
    ...judgePoints(race, playerCount, rulings.pointTo),
    ...judgeStop(race, playerCount),
  ];
}

function chargeOf(remark: Remark, { number, plan }: Race, alsoAtFirst: boolean): Remark {
  if (!isProblem(remark)) return remark;
  const charge: Remark =
    number === 1 || alsoAtFirst
      ? remark
      : { ...remark, topic: 'series', telling: false, message: `In race ${number} of one game. ${remark.message}` };
  if (plan !== 'SHORTCUT' || !['points', 'series'].includes(charge.topic)) return charge;
  // A right program may notice that the race was not really run.
  const setUp = 'No race could be played to its end, so the grader lifted a turtle to the finish.';
  return { ...charge, verdict: 'invalid', message: `${setUp} ${charge.message}` };
}

/** The handout does not say which end of a field's list is the bottom. */
function upright({ races: recorded }: Recording, rulings: Rulings): { races: Race[]; remarks: Remark[] } {
  const wrongMoves = (races: readonly Race[]): number =>
    races.flatMap(({ turns }) => turns.flatMap((turn) => judgeMove(turn, rulings))).filter(({ key }) => key).length;
  const races = racesOf(recorded, false);
  const wrong = rulings.strict ? 0 : wrongMoves(races);
  const flipped = wrong > 0 && racesOf(recorded, true);
  if (!flipped || wrongMoves(flipped) >= wrong / 2) return { races, remarks: [] };
  const message = 'Your fields list their turtles top first; messages here list them bottom first.';
  return { races: flipped, remarks: [note('moves', 'top-first', message)] };
}

function otherPointRule(races: readonly Race[], playerCount: number, rulings: Rulings): Remark[] {
  const scored = races.filter(({ number, points }) => number === 1 && points);
  const fitting = POINT_RULES.filter((pointTo) =>
    scored.every((race) => !judgePoints(race, playerCount, pointTo).some(isProblem)),
  );
  if (fitting.length === 0 || fitting.includes(rulings.pointTo)) return [];
  return [note('points', 'other-point-rule', `With --point-to ${fitting.join()} this would pass.`)];
}

function formNotes({ methods, aliases }: Recording): Remark[] {
  const signatures = Object.entries(methods).flatMap(([name, method]) => {
    const unlike = unlikeHandout(method, name, name === 'makeMove' ? 1 : 0);
    return unlike ? note(METHOD_TOPICS[name as Method], 'other-signature', word(unlike)) : [];
  });
  const renamed = Object.entries(aliases).map(([own, colour]) => `${own} is called ${colour}`);
  if (renamed.length === 0) return signatures;
  return [...signatures, note('deal', 'own-colours', `In these messages ${renamed.join(', ')}.`)];
}
