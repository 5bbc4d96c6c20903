import type { Role } from '../../engine/roles';
import { itemAt } from '../../../rules/lists';
import type { CheckContext, Step } from '../../engine/check';
import type { Lab } from '../../engine/lab';
import { notCompiled, noted, verdictOf, type Judgement } from '../../engine/unconverted';
import { methodCount, placeOf, type JavaType } from '../../java/sources/javaType';
import { runHeats } from './heats';
import { findPiles } from './piles';
import { isProblem, remarksOn } from './remarks';
import { METHOD_TOPICS, TOPICS, TURTLES_NOTES, type Remark, type Topic } from './topics';

const ALL_TOPICS = Object.keys(TOPICS) as Topic[];

const GAME: Role = {
  title: 'Game',
  likeness(type) {
    const methods = methodCount(type, ...Object.keys(METHOD_TOPICS));
    return methods >= 3 || methodCount(type, 'newRound', 'makeMove') === 2 ? methods : 0;
  },
};

const races: Step<Judgement[]> = { run: judgeGame };

export const turtlesLab: Lab = {
  roles: [GAME],
  notes: TURTLES_NOTES,
  likeness: (roles) => (roles.has(GAME) ? 2 : 0),
  checks: ALL_TOPICS.map((topic, index) => ({
    requirement: TOPICS[topic][0],
    needs: [races],
    run: (context) => verdictOf(itemAt(context.resultOf(races), index)),
  })),
};

async function judgeGame(bench: CheckContext): Promise<Judgement[]> {
  const game = bench.roles.get(GAME);
  const absent: Judgement = {
    verdict: 'fail',
    message: 'No class has newGame, newRound, makeMove, winGame and getResult.',
  };
  if (!game) return ALL_TOPICS.map(() => absent);
  const program = await bench.compile(game);
  if (program.errors.length > 0) return ALL_TOPICS.map(() => notCompiled(program));

  const { recording, obstacles } = await runHeats(bench, program);
  const remarks = [...obstacles, ...remarksOn(recording, bench.rulings)];
  const hidesPile = recording.races.some(({ dealt }) => dealt) && findPiles(recording.races).pile === undefined;
  return ALL_TOPICS.map((topic) => {
    const own = remarks.filter((remark) => remark.topic === topic);
    const notes = Object.fromEntries(own.toReversed().flatMap(({ code, message }) => (code ? [[code, message]] : [])));
    return noted(verdictOn(topic, own, game) ?? unreached(topic, remarks, hidesPile, game), notes);
  });
}

/** Nothing if the requirement was never put to the test. */
function verdictOn(topic: Topic, remarks: readonly Remark[], game: JavaType): Judgement | undefined {
  const [, ownMethod, passed] = TOPICS[topic];
  const faults = remarks.filter(({ verdict }) => verdict === 'fail');
  const problem = faults.find(({ telling }) => telling) ?? faults[0] ?? remarks.find(isProblem);
  if (!problem) return remarks.some(({ code }) => !code) ? { verdict: 'pass', message: passed } : undefined;
  const { verdict, message, key, expected, actual, method = ownMethod, file, line } = problem;
  return { verdict, message, key, expected, actual, ...(file ? { file, line } : placeOf(game, method)) };
}

function unreached(topic: Topic, remarks: readonly Remark[], hidesPile: boolean, game: JavaType): Judgement {
  if (topic === 'cards' && hidesPile) {
    const message = 'The game has no list that acts as availableCards. With --deck its draws can be checked.';
    return { verdict: 'not-checked', message };
  }
  const cause = remarks.find(({ fatal }) => fatal) ?? remarks.find(isProblem);
  if (!cause) return { verdict: 'not-checked', message: 'No race came to this.' };
  const message = `Every race went wrong before it came to this. Mend "${TOPICS[cause.topic][0]}" first.`;
  return { verdict: 'invalid', message, ...placeOf(game, TOPICS[topic][1]) };
}
