import { say, sequence } from '../../../../messages/message';
import { DEFAULTS } from '../../../../rules/defaults';
import { itemAt } from '../../../../rules/lists';
import { PIG_SIDES, pigRules } from '../../../../rules/pig/pig';
import { follow } from '../../../console/driver/answerPlan';
import { choicesFor } from '../../../console/driver/choices';
import { sitesOf } from '../../../console/driver/play';
import { mentions, STATEMENTS, WORDS } from '../../../console/evidence/words';
import type { ConsoleGame, Interpretation, Setup } from '../../../console/game';
import { right, unclear, wrong, type GameVerdict } from '../../../console/judging/gameVerdict';
import { firstWrong, type Track } from '../../../console/judging/scores';
import { troubleIn } from '../../../console/judging/trouble';
import type { Notes } from '../../../engine/verdict';
import { PIG_RULES } from '../roles';
import { computerScripts, faultInEndings } from './pigComputer';
import { ControlsFinder, withComputer } from './pigControls';
import { pigSetupOf, playMoves, type PigPlay, type PigSetup } from './pigDriver';
import { otherGoalOf } from './pigGoal';
import { matchOf, onTheGoal, pastTheGoal, silenceIn } from './pigScripts';

/** For a program that must ask for the goal: one that it would not have by itself. */
const UNUSUAL_GOAL = 60;
const MAX_OTHER_ANSWERS = 4;
/** The least that the scripts can be played to. */
const LEAST_GOAL = 15;

const NOTES = {
  'asks-before-first-roll': "PigGame asks before a turn's first roll.",
  'wins-without-holding': 'PigGame is won as soon as score and pot reach the goal.',
  'fixed-players': 'The number of players in PigGame cannot be set.',
};

export const pigGame: ConsoleGame = {
  title: 'PigGame',
  optional: true,
  // Not PigLatin, Pigeon or "grist".
  name: /((?<![a-z])(pig|gris)|Pig|PIG|Gris|GRIS)(s|en)?(?=game|spel|dice|[^a-z]|$)(?!.?(?:[Ll]atin|LATIN))/,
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

type Interpretations = AsyncGenerator<Interpretation | GameVerdict, void, void>;

/** One for each pair of answers that may mean "roll" and "hold". */
async function* interpretations(given: Setup): Interpretations {
  const first = await pigSetupOf(given);
  const finder = new ControlsFinder();
  const played: PigPlay[] = [];
  for await (const setup of finder.find(first)) yield* interpretationsWith(setup, played);
  if (played.length > 0) return;

  // The computer may begin. A 1 passes the turn to the player.
  const second = { ...first, openingFaces: [...first.openingFaces, 1] };
  for await (const setup of first.players === 2 ? new ControlsFinder().find(second) : []) {
    if (setup.computer) yield* interpretationsWith(setup, played);
  }
  const telling = finder.crashed ?? finder.furthest;
  if (played.length === 0 && telling) yield faultsInDie(given)[0] ?? (await withoutControls(telling));
}

/** A fault stands only if no other answer to the game's other questions makes it go away. */
async function* interpretationsWith(setup: PigSetup, played: PigPlay[]): Interpretations {
  yield interpret(setup, played);
  const { surprise, play } = itemAt(played, played.length - 1);
  const seated = surprise === 'unasked roll' || WORDS.computer.test(play.text) ? await withComputer(setup) : undefined;
  if (seated && 'status' in seated) return yield seated;
  if (seated && seated.players > 2) {
    setup = seated;
    yield interpret(setup, played);
  }
  const answers = played.at(-1)?.otherPrompts.flatMap((prompt) => choicesFor(prompt, play.program).slice(0, 2));
  for (const other of [...new Set(answers)].slice(0, MAX_OTHER_ANSWERS)) {
    yield { ...interpret({ ...setup, other }, played), isLongShot: true };
  }
}

function faultsInDie({ faces, plan: { sample: play, session } }: Setup): GameVerdict[] {
  const at = play.rolls[0]?.site;
  // A Die that is off by one has been charged already.
  const tolerance = Number(at?.some(({ type }) => session.dieClasses.includes(type)) ?? false);
  if (faces.lowest <= 1 && faces.lowest >= 1 - tolerance && Math.abs(faces.highest - PIG_SIDES) <= tolerance) return [];
  const expected = say('expected.count', { what: 'sides', count: PIG_SIDES });
  const suspects = [{ constant: faces.highest }, STATEMENTS.makesDie];
  return [wrong('settings', say('pig.otherDie', { ...faces }), { play, until: play.rolls[1], at, suspects, expected })];
}

/** Adds each game of set moves that its scripts play to `played`. */
function interpret(setup: PigSetup, played: PigPlay[] = []): Interpretation {
  const { players, goal, computer } = setup;
  // A computer may come on top of the players that were asked for.
  const counted = computer && setup.asked.players?.typed === players - 1 ? players - 1 : players;
  const lastGame = (): PigPlay => itemAt(played, played.length - 1);
  const script = (movesOf: typeof onTheGoal, winner: number) => async () => {
    played.push(await playMoves(setup, movesOf(setup, winner), true));
    return matchOf(lastGame());
  };
  function* scripts(): Interpretation['scripts'] {
    yield* [script(pastTheGoal, 0), script(onTheGoal, computer === players - 1 ? players - 2 : players - 1)];
    if (computer) yield* computerScripts(lastGame());
    // Each player may have code of their own.
    else if (lastGame().choiceSites.length > 1) yield* [script(pastTheGoal, players - 1), script(onTheGoal, 0)];
  }
  let otherGoal: ReturnType<typeof otherGoalOf> | undefined;
  return {
    values: { players: counted, goal },
    scripts: scripts(),
    faults: faultsInDie(setup),
    // Played to the program's own goal, the scripts show what else is wrong.
    async reread({ plan, asked }) {
      const count = asked.players?.typed ?? players;
      const openingFaces = setup.openingFaces.slice(0, count);
      // A computer's seat is known only for this number of players.
      const resized = { plan: { ...plan, isRoll: setup.plan.isRoll }, asked, players: count, openingFaces };
      const shorter = computer ? setup : { ...setup, ...resized };
      const found = await (otherGoal ??= otherGoalOf(shorter));
      if (!found) return interpret(shorter);
      const own = interpret({ ...shorter, goal: found.goal });
      const faults = [...faultsInDie(setup), found.fault];
      return found.goal < LEAST_GOAL
        ? { ...own, faults, scripts: [], conclude: () => right(found.fault.message, {}) }
        : { ...own, faults };
    },
    scoreLikeness,
    otherFault: (matches) =>
      matches.map(silenceIn).find(Boolean) ?? (computer ? faultInEndings(matches, computer) : undefined),
    conclude: () =>
      right(sequence(say('pig.right', { goal }), !!computer && say('pig.againstComputer')), notesOn(lastGame())),
  };
}

/** A die's value or a counter may equal a small score by chance. Of the rest, the longer it is right the likelier. */
function scoreLikeness({ isPrinted, source, seat, agreements, readings }: Track): number {
  const isField = !isPrinted && !WORDS.potVariable.test(source.split('.').at(-1) ?? '');
  const isPlausible = isPrinted
    ? agreements > 0 &&
      readings.every(({ line, match }) => match.names.slice(seat, seat + 1).some((name) => mentions(line, name) > 0))
    : agreements > 1 && isField;
  // Where no number is ever right, the player's own field is the one to blame.
  if (!isPlausible || readings.every(({ value }) => value <= PIG_SIDES))
    return isField && WORDS.playersScore.test(source) ? 0.5 : 0;
  const end = firstWrong({ readings, seat });
  return 1 + readings.slice(0, end && readings.indexOf(end)).length;
}

function notesOn({ setup, play, made, moves }: PigPlay): Notes<keyof typeof NOTES> {
  const { asked, players, setupSites } = setup;
  const opening = play.until(made[0]).questions;
  const inGame = sitesOf(play.questions.slice(opening.length, -1));
  const asksFirst = opening.some(({ site }) => inGame.includes(site) && !setupSites.includes(site));
  return {
    'asks-before-first-roll': asksFirst && say('pig.asksFirst'),
    'wins-without-holding': made.length < moves.length && say('pig.winsWithoutHolding'),
    'fixed-players': !asked.players && say('pig.fixedPlayers', { players }),
  };
}

async function withoutControls({ setup, play, surprise, made }: PigPlay): Promise<GameVerdict> {
  const { plan, faces, openingFaces } = setup;
  const trouble = troubleIn(play);
  if (trouble) return trouble;
  if (surprise !== 'unasked roll') return unclear('shape', say('pig.noControls'), { play });
  if (made.length > 1) return unclear('settings', say('pig.rollsUnasked'), { play });

  const free = await follow(plan, { faces, face: (index) => 4 + (index % 2), rollLimit: () => 40 });
  const [, second, third] = free.rolls.slice(openingFaces.length);
  const evidence = { play: free, until: third, expected: say('expected.choice') };
  const meanwhile = free.after(second, third);
  const rollsTwoDice = meanwhile.steps[0]?.type === 'question' && meanwhile.has(4 + 5);
  if (rollsTwoDice) return wrong('settings', say('pig.twoDice'), evidence);
  if (free.questions.length > free.opening.length + 1) return unclear('shape', say('pig.rollsUnasked'), evidence);
  return wrong('shape', say('pig.noChoice'), evidence);
}
