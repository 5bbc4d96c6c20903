import { say, sequence } from '../../../../messages/message';
import { DEFAULTS } from '../../../../rules/defaults';
import { itemAt } from '../../../../rules/lists';
import { PIG_SIDES, pigRules } from '../../../../rules/pig/pig';
import { follow } from '../../../console/driver/answerPlan';
import { choicesFor } from '../../../console/driver/choices';
import { openingOf, questionsAmong, sitesOf, stepsAfter } from '../../../console/driver/play';
import { mentions, textOf, turnsUp } from '../../../console/evidence/screen';
import { STATEMENTS, WORDS } from '../../../console/evidence/words';
import type { ConsoleGame, Interpretation } from '../../../console/game';
import { right, unclear, wrong, type GameVerdict } from '../../../console/judging/gameVerdict';
import type { Script } from '../../../console/judging/match';
import { firstWrong, type Track } from '../../../console/judging/scores';
import type { Setup } from '../../../console/judging/settings';
import { troubleIn } from '../../../console/judging/trouble';
import type { Notes } from '../../../engine/verdict';
import { PIG_RULES } from '../roles';
import { computerScripts, faultInEndings } from './pigComputer';
import { ControlsFinder } from './pigControls';
import { pigSetupOf, playToTheEnd, type Controls, type PigPlay, type PigSetup } from './pigDriver';
import { otherGoalOf } from './pigGoal';
import { matchOf, onTheGoal, pastTheGoal, silenceIn } from './pigScripts';
import { seatingOf } from './pigSeats';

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

/** One for each pair of answers that may mean "roll" and "hold". */
async function* interpretations(given: Setup): AsyncGenerator<Interpretation | GameVerdict, void, void> {
  const first = await pigSetupOf(given);
  const finder = new ControlsFinder(first);
  const played: PigPlay[] = [];
  for await (const controls of finder.find()) yield* interpretationsWith(first, controls, played);
  if (played.length > 0) return;

  // The computer may begin. A 1 passes the turn to the player.
  const second = { ...first, openingFaces: [...first.openingFaces, 1] };
  for await (const controls of first.players === 2 ? new ControlsFinder(second).find() : []) {
    if (controls.computer) yield* interpretationsWith(second, controls, played);
  }
  if (played.length === 0) yield faultsInDie(given)[0] ?? (await withoutControls(await finder.furthest(), first));
}

/** A fault stands only if no other answer to the game's other questions makes it go away. */
async function* interpretationsWith(
  setup: PigSetup,
  controls: Controls,
  played: PigPlay[],
): AsyncGenerator<Interpretation | GameVerdict, void, void> {
  const { program } = setup.plan.session;
  yield interpret(setup, controls, played);
  const { surprise, play } = itemAt(played, played.length - 1);
  const mayBeMisread = surprise === 'unasked roll' || WORDS.computer.test(textOf(play.steps));
  const seating = mayBeMisread ? await seatingOf(setup, controls) : undefined;
  if (seating && 'status' in seating) return yield seating;
  if (seating && seating.players > 2) {
    [setup, controls] = [
      { ...setup, players: seating.players },
      { ...controls, computer: seating.computer },
    ];
    yield interpret(setup, controls, played);
  }
  const answers = played.at(-1)?.otherPrompts.flatMap((prompt) => choicesFor(prompt, program).slice(0, 2));
  for (const other of [...new Set(answers)].slice(0, MAX_OTHER_ANSWERS)) {
    yield { ...interpret(setup, { ...controls, other }, played), isLongShot: true };
  }
}

function faultsInDie({ faces, plan: { sample: play, session } }: Setup): GameVerdict[] {
  const at = play.rolls[0]?.site;
  // A Die that is off by one has been charged already.
  const tolerance = Number(at?.some(({ type }) => session.dieClasses.includes(type)) ?? false);
  if (faces.lowest <= 1 && faces.lowest >= 1 - tolerance && Math.abs(faces.highest - PIG_SIDES) <= tolerance) return [];
  const expected = say('expected.count', { what: 'sides', count: PIG_SIDES });
  const suspects = [{ constant: faces.highest }, { statement: STATEMENTS.makesDie }];
  return [wrong('settings', say('pig.otherDie', { ...faces }), { play, until: play.rolls[1], at, suspects, expected })];
}

/** Adds each game of set moves that its scripts play to `played`. */
function interpret(setup: PigSetup, controls: Controls, played: PigPlay[]): Interpretation {
  const { players, goal } = setup;
  const { computer } = controls;
  // A computer may come on top of the players that were asked for.
  const counted = computer && setup.asked.players?.typed === players - 1 ? players - 1 : players;
  const lastGame = (): PigPlay => itemAt(played, played.length - 1);
  const script =
    (movesOf: typeof onTheGoal, winner: number): Script =>
    async () => {
      played.push(await playToTheEnd(setup, controls, movesOf(setup, winner, computer)));
      return matchOf(lastGame(), setup, computer);
    };
  function* scripts(): Generator<Script> {
    yield* [script(pastTheGoal, 0), script(onTheGoal, computer === players - 1 ? players - 2 : players - 1)];
    if (computer) {
      yield* computerScripts(setup, controls, lastGame());
    } else if (lastGame().choiceSites.length > 1) {
      // Each player has code of their own.
      yield* [script(pastTheGoal, players - 1), script(onTheGoal, 0)];
    }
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
      const shorter = computer
        ? setup
        : { ...setup, plan: { ...plan, isRoll: setup.plan.isRoll }, asked, players: count, openingFaces };
      const found = await (otherGoal ??= otherGoalOf(shorter, controls));
      if (!found) return interpret(shorter, controls, []);
      const own = interpret({ ...shorter, goal: found.goal }, controls, []);
      const faults = [...faultsInDie(setup), found.fault];
      return found.goal < LEAST_GOAL
        ? { ...own, faults, scripts: [], conclude: () => right(found.fault.message, {}) }
        : { ...own, faults };
    },
    scoreLikeness,
    otherFault: (matches) =>
      matches.map(silenceIn).find(Boolean) ?? (computer ? faultInEndings(matches, computer) : undefined),
    conclude: () =>
      right(
        sequence(say('pig.right', { goal }), computer !== undefined && say('pig.againstComputer')),
        notesOn(lastGame(), setup),
      ),
  };
}

/** A die's value or a counter may equal a small score by chance. Of the rest, the longer it is right the likelier. */
function scoreLikeness({ isPrinted, source, seat, agreements, readings }: Track): number {
  const isField = !isPrinted && !WORDS.potVariable.test(source.split('.').at(-1) ?? '');
  const isPlausible = isPrinted
    ? agreements > 0 &&
      readings.every(({ label, match }) => match.names.slice(seat, seat + 1).some((name) => mentions(label, name) > 0))
    : agreements > 1 && isField;
  // Where no number is ever right, the player's own field is the one to blame.
  if (!isPlausible || readings.every(({ value }) => value <= PIG_SIDES))
    return isField && WORDS.playersScore.test(source) ? 0.5 : 0;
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
  const { plan, faces, openingFaces } = setup;
  const trouble = troubleIn(play, plan.session.program);
  if (trouble) return trouble;
  if (surprise !== 'unasked roll') return unclear('shape', say('pig.noControls'), { play });
  if (made.length > 1) return unclear('settings', say('pig.rollsUnasked'), { play });

  const free = await follow(plan, { faces, face: (index) => 4 + (index % 2), rollLimit: () => 40 });
  const [, second, third] = free.rolls.slice(openingFaces.length);
  const evidence = { play: free, until: third, expected: say('expected.choice') };
  const meanwhile = stepsAfter(free, second, third);
  if (meanwhile[0]?.type === 'question' && turnsUp(4 + 5, meanwhile))
    return wrong('settings', say('pig.twoDice'), evidence);
  const asksLater = free.questions.length > openingOf(free).length + 1;
  return asksLater
    ? unclear('shape', say('pig.rollsUnasked'), evidence)
    : wrong('shape', say('pig.noChoice'), evidence);
}
