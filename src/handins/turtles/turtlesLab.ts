import { POINT_RULES } from '../../rules/turtles/state';
import type { Role } from '../candidates';
import { classCheck } from '../classCheck';
import { withNotes, type Judgement, type Lab } from '../lab';
import type { Rulings } from '../settings';
import { methodCount } from '../sources/javaType';
import { judgeRace } from './judgeRace';
import { findPiles } from './piles';
import { mapFields, playerIdsOf, type RaceRecord } from './raceRecord';
import type { RaceContext } from './raceTrace';
import { fault, note, TOPICS, type Remark, type Topic } from './topics';

/** Two players draw the same order this many times in a row about twice in a billion. */
const RACES_TO_JUDGE_SHUFFLING = 30;

type Findings = Record<Topic, Judgement>;

const GAME: Role = {
  title: 'Game',
  likeness(type) {
    const methods = methodCount(type, 'newGame', 'newRound', 'makeMove', 'winGame', 'getResult');
    return methods >= 3 || methodCount(type, 'newRound', 'makeMove') === 2 ? methods : 0;
  },
};

export const turtlesLab: Lab = {
  roles: [GAME],
  noteKinds: [],
  likeness: (cast) => (cast.has(GAME) ? 2 : 0),
  checks: [
    classCheck<RaceRecord[]>({
      role: GAME,
      ifAbsent: { verdict: 'fail', message: 'No class has newGame, newRound, makeMove, winGame and getResult.' },
      probe: 'turtles.TurtleRecorder.races',
      requirements: Object.values(TOPICS).map(([name]) => name),
      judge: (races, rulings) => Object.values(judgeRaces(races, rulings)),
    }),
  ],
};

export function judgeRaces(recorded: readonly RaceRecord[], rulings: Rulings): Findings {
  const playerCount = Math.max(2, ...recorded.map((race) => playerIdsOf(race).length));
  const context = { ...rulings, playerCount, ...findPiles(recorded, playerCount) };
  const { races, findings } = eitherWayUp(recorded, context);
  if (findings.points.verdict !== 'fail') return findings;

  const fitting = POINT_RULES.find((pointTo) => findingsOf(races, { ...context, pointTo }).points.verdict === 'pass');
  return {
    ...findings,
    points: withNotes(findings.points, [fitting && `With --point-to ${fitting} this would pass.`]),
  };
}

/** The handout does not say which end of a field's list is the bottom. */
function eitherWayUp(
  races: readonly RaceRecord[],
  context: RaceContext,
): { races: readonly RaceRecord[]; findings: Findings } {
  const findings = findingsOf(races, context);
  if (findings.moves.verdict !== 'fail' || context.strict) return { races, findings };
  const flipped = races.map((race) => mapFields(race, (fields) => fields.map((field) => field.toReversed())));
  const { moves, ...rest } = findingsOf(flipped, context);
  if (moves.verdict !== 'pass') return { races, findings };
  const noted = withNotes(moves, ['Your fields list their turtles top first; messages here list them bottom first.']);
  return { races: flipped, findings: { ...findings, ...rest, moves: noted } };
}

function findingsOf(races: readonly RaceRecord[], context: RaceContext): Findings {
  const judged = races.map((race) => ({ race, ...judgeRace(race, context) }));
  const inFirstRaces = judged.flatMap(({ race, remarks }) => (race.number === 1 ? remarks : []));
  // What goes wrong only after a further newGame is that call's fault, whatever the symptom.
  const inLaterRaces = judged
    .flatMap(({ race, remarks }) => (race.number > 1 ? remarks.map((remark) => ({ race, remark })) : []))
    .filter(
      ({ remark }) =>
        isProblem(remark) && !inFirstRaces.some((other) => other.topic === remark.topic && isProblem(other)),
    )
    .map(({ race, remark }): Remark => ({
      ...remark,
      topic: 'series',
      message: `In race ${race.number} of one game. ${remark.message}`,
    }));
  const remarks = [
    ...inFirstRaces,
    ...inLaterRaces,
    ...shufflingFaults(races, context),
    ...keptPointsRemarks(races, context),
  ];
  const exercised = new Set(judged.flatMap((race) => race.exercised));

  const findingOn = (topic: Topic): Judgement => {
    const own = remarks.filter((remark) => remark.topic === topic);
    const problem = own.find((remark) => remark.verdict === 'fail') ?? own.find(isProblem);
    if (problem) {
      const { topic: _topic, ...finding } = problem;
      return finding;
    }
    if (!exercised.has(topic) && own.length === 0) return unreached(topic, remarks.some(isProblem), context);
    return withNotes({ verdict: 'pass', message: TOPICS[topic][1] }, [own[0]?.message]);
  };
  return Object.fromEntries((Object.keys(TOPICS) as Topic[]).map((topic) => [topic, findingOn(topic)])) as Findings;
}

function isProblem({ verdict }: Remark): boolean {
  return verdict !== 'pass';
}

function unreached(topic: Topic, somethingIsWrong: boolean, { pile, deck }: RaceContext): Judgement {
  if (topic === 'cards' && (pile ?? deck) === undefined && !somethingIsWrong) {
    return {
      verdict: 'not-checked',
      message: 'The game has no list that acts as availableCards. With --deck its draws can be checked.',
    };
  }
  if (somethingIsWrong)
    return { verdict: 'invalid', message: 'Every race went wrong before it came to this. Mend the rest first.' };
  return { verdict: 'not-checked', message: 'No race came to this.' };
}

function shufflingFaults(races: readonly RaceRecord[], { playerCount }: RaceContext): Remark[] {
  const openings = races
    .map((race) => ({ ids: playerIdsOf(race), turns: race.turns.slice(0, playerCount) }))
    .filter(({ turns }) => new Set(turns.map((turn) => turn.playerId)).size === playerCount);
  if (openings.length < RACES_TO_JUDGE_SHUFFLING) return [];
  const orders = new Set(openings.map(({ ids, turns }) => turns.map((turn) => ids.indexOf(turn.playerId)).join()));
  const deals = new Set(
    openings.map(({ turns }) =>
      turns
        .map((turn) => JSON.stringify(turn.hand))
        .sort()
        .join(),
    ),
  );
  const all = `All ${openings.length} races`;
  if (orders.size === 1)
    return [
      fault('deal', `${all} were played in the same order. newGame must draw playingOrder, and newRound follow it.`),
    ];
  return deals.size === 1
    ? [fault('deal', `${all} began with the same hands. newGame must shuffle before it deals.`)]
    : [];
}

function keptPointsRemarks(races: readonly RaceRecord[], { strict }: RaceContext): Remark[] {
  return races.flatMap(({ pointsBefore }, index) => {
    if (!pointsBefore) return [];
    const [before, after] = [races[index - 1]?.points ?? {}, pointsBefore].map((points) =>
      Object.values(points).join(', '),
    );
    if (before === after) return [];
    const changed = `A further newGame changed the points from ${before} to ${after}.`;
    if (Object.values(pointsBefore).some((score) => score !== 0)) return [fault('series', changed)];
    const ruled = `${changed} The handout leaves this open; the referee rules that a new race keeps the points.`;
    return [strict ? fault('series', ruled) : note('series', ruled)];
  });
}
