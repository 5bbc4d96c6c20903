import { leadingTurtle } from '../../../rules/turtles/board';
import type { PointTo } from '../../../rules/turtles/state';
import { sameList } from '../../../traces/replay/claims';
import type { Rulings } from '../../settings';
import { boardInWords, cardsOn, type Race } from './race';
import type { Points } from './raceRecord';
import { departure, fault, tested, type Remark } from './topics';

/** The point of one race. */
export function judgePoints(race: Race, playerCount: number, pointTo: PointTo): Remark[] {
  const { points, pointsBefore = {}, owners, turns, finalFields = [] } = race;
  if (!points) return [];
  const ids = [...new Set([...Object.keys(owners), ...Object.keys(points)])].map(Number).sort((a, b) => a - b);
  const absent = ids.find((id) => points[id] === undefined);
  if (absent !== undefined) {
    const message = `getResult must list every player, but it leaves out player ${absent}.`;
    return [fault('points', message, { method: 'getResult' })];
  }

  const moves = turns.filter(({ move }) => move);
  const leader = leadingTurtle(
    { fields: finalFields },
    Object.values(owners).flatMap((turtle) => turtle ?? []),
  );
  const winner = pointTo === 'lastMover' ? moves.at(-1)?.playerId : ids.find((id) => leader && owners[id] === leader);
  const before = ids.map((id) => pointsBefore[id] ?? 0);
  const expected = ids.map((id) => (pointsBefore[id] ?? 0) + Number(id === winner));
  const actual = ids.map((id) => points[id] ?? 0);
  if (sameList(expected, actual)) return [tested('points')];

  const why =
    pointTo === 'lastMover'
      ? `Player ${winner} moved last, and so gets the point`
      : `The race ended with ${boardInWords(finalFields)}, so the point goes to ` +
        (leader ? `player ${winner}, who owns ${leader}` : 'nobody');
  const [taker, ...others] = ids.filter((_, index) => actual[index] !== before[index]);
  const tookOne = taker !== undefined && others.length === 0 && points[taker] === (pointsBefore[taker] ?? 0) + 1;
  const wouldBeNext = pointTo === 'lastMover' && taker === moves.at(-playerCount)?.playerId;
  const what = tookOne
    ? `it went to player ${taker}${wouldBeNext ? ', who would have played next' : ''}.`
    : `the points of the players ${ids.join(', ')} went from ${before.join(', ')} to ${actual.join(', ')}. ` +
      "winGame adds one to the winner's.";
  return [fault('points', `${why}, but ${what}`, { key: 'scores', expected, actual })];
}

/** What a further newGame does with what the race before it left. */
export function judgeRestart(race: Race, previous: Race, playerCount: number, rulings: Rulings): Remark[] {
  const [had, has] = [previous, race].map(({ dealt }) =>
    dealt?.pile && dealt.hands.size === playerCount ? cardsOn(dealt).length : undefined,
  );
  const remarks = race.points ? [tested('series')] : [];
  if (had !== undefined && has !== undefined && had !== has) {
    const advice = 'newGame starts from one deck, with no cards left in the hands, the pile or the trash.';
    remarks.push(fault('deal', `The game has ${has} cards, where the race before had ${had}. ${advice}`));
  }
  return [...remarks, ...keptPointsRemarks(previous.points, race.pointsBefore, rulings)];
}

function keptPointsRemarks(earlier: Points | undefined, now: Points | undefined, rulings: Rulings): Remark[] {
  if (!earlier || !now) return [];
  const [before, after] = [earlier, now].map((points) =>
    Object.keys(earlier)
      .map((id) => points[id] ?? 0)
      .join(', '),
  );
  if (before === after) return [];
  const changed = `A further newGame changed the points from ${before} to ${after}.`;
  if (Object.values(now).some((score) => score !== 0)) return [fault('series', changed)];
  return [departure('series', 'points-start-over', changed, 'a new race keeps the points', rulings)];
}
