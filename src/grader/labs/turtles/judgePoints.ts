import { say, type Message } from '../../../messages/message';
import { leadingTurtle } from '../../../rules/turtles/board';
import { POINT_RULES, type PointTo } from '../../../rules/turtles/state';
import { sameList } from '../../../traces/replay/claims';
import { fail, isProblem } from '../../engine/verdict';
import type { Rulings } from '../../settings';
import { cardsIn, shownBoard } from './position';
import type { Race } from './race';
import { departure, met, note, on, type RaceVerdicts } from './requirements';

/** The point of one race. */
export function* judgePoints(race: Race, pointTo: PointTo): RaceVerdicts {
  const { points, pointsBefore = {}, owners, turns, playerCount } = race;
  if (!points) return;
  const ids = Object.keys({ ...owners, ...points }).map(Number);
  const absent = ids.find((id) => points[id] === undefined);
  if (absent !== undefined) {
    return yield on('points', fail(say('turtles.playerNotListed', { player: absent })), { method: 'getResult' });
  }

  const movers = turns.flatMap(({ move, playerId }) => (move ? playerId : []));
  const [winner, reason] = winnerOf(race, pointTo === 'lastMover' ? movers.at(-1) : undefined);
  const before = ids.map((id) => pointsBefore[id] ?? 0);
  const expected = ids.map((id) => (pointsBefore[id] ?? 0) + Number(id === winner));
  const actual = ids.map((id) => points[id] ?? 0);
  if (sameList(expected, actual)) return yield met('points');

  const [player, ...others] = ids.filter((_, index) => actual[index] !== before[index]);
  const gotOne = player !== undefined && others.length === 0 && points[player] === (pointsBefore[player] ?? 0) + 1;
  const wouldBeNext = pointTo === 'lastMover' && player === movers.at(-playerCount);
  const scores = { players: ids.join(', '), before: before.join(', '), after: actual.join(', ') };
  const verdict = gotOne
    ? fail(reason, say(wouldBeNext ? 'turtles.pointToNext' : 'turtles.pointToOther', { player }))
    : fail(reason, say('turtles.otherPoints', scores), say('hint.addOnePoint'));
  yield on('points', { ...verdict, difference: { key: 'scores', expected, actual } });
}

/** Without a `lastMover`, it is the owner of the leading turtle. */
function winnerOf({ owners, finalFields: fields = [] }: Race, lastMover?: number): [number | undefined, Message] {
  if (lastMover !== undefined) return [lastMover, say('turtles.lastMoverWins', { player: lastMover })];
  const owned = Object.values(owners).filter((turtle) => turtle !== null);
  const [turtle, board] = [leadingTurtle({ fields }, owned), shownBoard(fields)];
  if (!turtle) return [undefined, say('turtles.nobodyWins', { board })];
  const player = Number(Object.keys(owners).find((id) => owners[id] === turtle));
  return [player, say('turtles.ownerWins', { board, player, turtle })];
}

/** Tells the teacher if the program follows the other reading of the handout. */
export function* judgePointRule(races: readonly Race[], { pointTo }: Rulings): RaceVerdicts {
  const firsts = races.filter(({ number }) => number === 1);
  const fits = (rule: PointTo): boolean => !firsts.some((race) => [...judgePoints(race, rule)].some(isProblem));
  const rule = !fits(pointTo) && POINT_RULES.find(fits);
  if (rule) yield note('points', 'other-point-rule', say('turtles.otherPointRule', { rule }));
}

/** What a further newGame does with what the race before it left. */
export function* judgeRestart(race: Race, previous: Race, rulings: Rulings): RaceVerdicts {
  if (race.points) yield met('series');
  const [had, has] = [previous, race].map(({ dealt, playerCount }) =>
    dealt?.pile && dealt.hands.size === playerCount ? cardsIn(dealt).length : undefined,
  );
  if (had !== undefined && has !== undefined && had !== has) {
    yield on('deal', fail(say('turtles.deckChanges', { had, has }), say('hint.clearCards')));
  }

  const [earlier, now] = [previous.points, race.pointsBefore];
  if (!earlier || !now) return;
  const [before, after] = [Object.values(earlier), Object.keys(earlier).map((id) => now[id] ?? 0)];
  if (sameList(before, after)) return;
  const changed = say('turtles.pointsChanged', { before: before.join(', '), after: after.join(', ') });
  const startsOver = Object.values(now).every((score) => score === 0);
  yield startsOver ? departure('points-start-over', rulings, changed) : on('series', fail(changed));
}
