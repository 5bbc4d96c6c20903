import { say } from '../../../../messages/message';
import { DEFAULTS } from '../../../../rules/defaults';
import { itemAt } from '../../../../rules/lists';
import { PIG_SIDES, pigRules } from '../../../../rules/pig/pig';
import { follow } from '../../../console/driver/answerPlan';
import { choicesFor } from '../../../console/driver/choices';
import { openingOf, questionsAmong, sitesOf, stepsAfter } from '../../../console/driver/play';
import { mentions, turnsUp } from '../../../console/evidence/screen';
import { WORDS } from '../../../console/evidence/words';
import type { ConsoleGame, Interpretation } from '../../../console/game';
import { right, unclear, wrong, type GameVerdict } from '../../../console/judging/gameVerdict';
import type { Script } from '../../../console/judging/match';
import { firstWrong, type Track } from '../../../console/judging/scores';
import type { Setup } from '../../../console/judging/settings';
import { troubleIn } from '../../../console/judging/trouble';
import type { Notes } from '../../../engine/verdict';
import { PIG_RULES } from '../roles';
import { ControlsFinder } from './pigControls';
import { pigSetupOf, playMoves, type Controls, type PigPlay, type PigSetup } from './pigDriver';
import { matchOf, onTheGoal, pastTheGoal } from './pigScripts';

/** For a program that must ask for the goal: one that it would not have by itself. */
const UNUSUAL_GOAL = 60;
const MAX_OTHER_ANSWERS = 4;

const NOTES = {
  'asks-before-first-roll': "PigGame asks before a turn's first roll.",
  'wins-without-holding': 'PigGame is won as soon as score and pot reach the goal.',
  'fixed-players': 'The number of players in PigGame cannot be set.',
};

export const pigGame: ConsoleGame = {
  title: 'PigGame',
  optional: true,
  name: /(?<![a-z])(pig|gris)|Pig|PIG|Gris|GRIS/,
  gradable: PIG_RULES,
  notes: NOTES,
  rulebook: pigRules,
  parameters({ rules }) {
    const goal = rules?.pig?.goal ?? DEFAULTS.goal;
    const demand = goal === 'asked' ? { value: UNUSUAL_GOAL, mustAsk: true } : { value: goal };
    return { players: {}, sides: { value: PIG_SIDES }, goal: demand };
  },
  trialValues: [3, 2, PIG_SIDES],
  // Enough to see the die, and with enough 1s for each player to have a turn and be named.
  preview: { face: (index) => (index % 2 === 0 ? 'highest' : 'lowest'), rollLimit: () => 10 },
  couldBe: ({ rolls, questions }) => rolls.length > 0 && questions.length > 0,
  interpretations,
};

/** One for each pair of answers that may mean "roll" and "hold". */
async function* interpretations(given: Setup): AsyncGenerator<Interpretation | GameVerdict, void, void> {
  const { faces, plan } = given;
  const { sample: play, session } = plan;
  // A Die that is off by one has been charged already.
  const tolerance = Number(play.rolls[0]?.site.some(({ type }) => session.dieClasses.includes(type)) ?? false);
  if (faces.lowest > 1 || faces.lowest < 1 - tolerance || Math.abs(faces.highest - PIG_SIDES) > tolerance) {
    const expected = say('expected.count', { what: 'sides', count: PIG_SIDES });
    return yield wrong('settings', say('pig.otherDie', { ...faces }), { play, at: play.rolls[0]?.site, expected });
  }

  const setup = await pigSetupOf(given);
  const finder = new ControlsFinder(setup);
  const played: PigPlay[] = [];
  for await (const controls of finder.find()) {
    yield interpret(setup, controls, played);
    // A fault stands only if no other answer to the game's other questions makes it go away.
    const answers = played.at(-1)?.otherPrompts.flatMap((prompt) => choicesFor(prompt, session.program).slice(0, 2));
    for (const other of [...new Set(answers)].slice(0, MAX_OTHER_ANSWERS)) {
      yield { ...interpret(setup, { ...controls, other }, played), isLongShot: true };
    }
  }
  if (played.length === 0) yield await withoutControls(await finder.furthest(), setup);
}

/** Adds each game that its scripts play to `played`. */
function interpret(setup: PigSetup, controls: Controls, played: PigPlay[]): Interpretation {
  const { players, goal } = setup;
  const script =
    (movesOf: typeof onTheGoal, winner: number): Script =>
    async (replay) => {
      const game = await playMoves(setup, controls, movesOf(setup, winner), true);
      played.push(game);
      return matchOf(game, setup, replay);
    };
  function* scripts(): Generator<Script> {
    yield* [script(pastTheGoal, 0), script(onTheGoal, players - 1)];
    const hasCodeForEachPlayer = itemAt(played, played.length - 1).choiceSites.length > 1;
    if (hasCodeForEachPlayer) yield* [script(pastTheGoal, players - 1), script(onTheGoal, 0)];
  }
  return {
    values: { players, goal },
    scripts: scripts(),
    scoreLikeness,
    conclude: () => right(say('pig.right', { goal }), notesOn(itemAt(played, played.length - 1), setup)),
  };
}

/** A die's value or a counter may equal a small score by chance. Of the rest, the longer it is right the likelier. */
function scoreLikeness({ isPrinted, source, seat, agreements, readings }: Track): number {
  const isPlausible = isPrinted
    ? agreements > 0 &&
      readings.every(({ label, match }) => match.names.slice(seat, seat + 1).some((name) => mentions(label, name) > 0))
    : agreements > 1 && !WORDS.potVariable.test(source.split('.').at(-1) ?? '');
  if (!isPlausible || readings.every(({ value }) => value <= PIG_SIDES)) return 0;
  const end = firstWrong(readings, seat);
  return 1 + readings.slice(0, end && readings.indexOf(end)).length;
}

function notesOn({ play, made, moves }: PigPlay, { asked, players, setupSites }: PigSetup): Notes<keyof typeof NOTES> {
  const opening = questionsAmong(stepsAfter(play, undefined, made[0]));
  const inGame = sitesOf(play.questions.slice(opening.length, -1));
  const asksFirst = opening.some(({ site }) => inGame.includes(site) && !setupSites.includes(site));
  return {
    'asks-before-first-roll': asksFirst && say('pig.asksFirst'),
    'wins-without-holding': made.length < moves.length && say('pig.winsWithoutHolding'),
    'fixed-players': !asked.players && say('pig.fixedPlayers', { players }),
  };
}

async function withoutControls({ play, surprise, made }: PigPlay, setup: PigSetup): Promise<GameVerdict> {
  const { plan, faces, whoBeginsSites } = setup;
  const trouble = troubleIn(play, plan.session.program);
  if (trouble) return trouble;
  if (surprise !== 'unasked roll') return unclear('shape', say('pig.noControls'), { play });
  if (made.length > 1) return unclear('settings', say('pig.computer'), { play });

  const free = await follow(plan, { faces, face: (index) => 4 + (index % 2), rollLimit: () => 40 });
  const [, second, third] = free.rolls.filter(({ site }) => !whoBeginsSites.includes(site));
  const evidence = { play: free, until: third, expected: say('expected.choice') };
  const meanwhile = stepsAfter(free, second, third);
  if (meanwhile[0]?.type === 'question' && turnsUp(4 + 5, meanwhile))
    return wrong('settings', say('pig.twoDice'), evidence);
  const asksLater = free.questions.length > openingOf(free).length + 1;
  return asksLater
    ? unclear('shape', say('pig.rollsUnasked'), evidence)
    : wrong('shape', say('pig.noChoice'), evidence);
}
