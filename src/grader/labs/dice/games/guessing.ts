import { say } from '../../../../messages/message';
import { DEFAULTS } from '../../../../rules/defaults';
import { diceGameRules } from '../../../../rules/dice/diceGame';
import { itemAt } from '../../../../rules/lists';
import { USUAL_NUMBER, withAnswer } from '../../../console/driver/answerPlan';
import { sitesOf, type Site } from '../../../console/driver/play';
import { isUsedAsName, namesIn } from '../../../console/evidence/names';
import { isNumber, STATEMENTS, WORDS } from '../../../console/evidence/words';
import { REPAIR_NOTES } from '../../../console/finding/pieces';
import type { ConsoleGame, Demand, Interpretation, Setup } from '../../../console/game';
import { right, unclear, wrong, type GameVerdict } from '../../../console/judging/gameVerdict';
import type { Match } from '../../../console/judging/match';
import { firstWrong, followsEveryScore, type Reading, type Track } from '../../../console/judging/scores';
import { recurringIn } from '../../../console/judging/settings';
import type { Notes } from '../../../engine/verdict';
import type { Count } from '../../../settings';
import { GUESSING_RULES } from '../roles';
import { faultInShownRolls, guessesIn, scriptsFor, type Layout } from './guessingScripts';
import { multiplayerGame } from './multiplayer';

/** More than one player makes in the rounds that scouting asks for. */
const MOST_ROLLS = 12;

const NOTES = {
  'question-order': "DiceGame asks for the rounds, sides and name in another order than the handout's.",
  'extra-questions': 'DiceGame asks questions that the handout does not have.',
  'score-not-shown': 'A game keeps its score and never shows it.',
};

const demandOf = (count: Count): Demand => (count === 'asked' ? { mustAsk: true } : { value: count });

export const guessingGame: ConsoleGame = {
  title: 'DiceGame',
  optional: false,
  name: /dic?e_?game|t.rnings?spel/i,
  gradable: GUESSING_RULES,
  rewritten: { as: multiplayerGame, doubt: say('guess.rewritten') },
  notes: { ...NOTES, ...REPAIR_NOTES },
  rulebook: diceGameRules,
  parameters: ({ rules }) => ({
    rounds: demandOf(rules?.diceGame?.rounds ?? 'asked'),
    sides: { mustAsk: true },
    dice: demandOf(rules?.diceGame?.dice ?? DEFAULTS.dice),
    // A game for several players is this one when there is one.
    players: { value: 1 },
  }),
  mustAskName: true,
  mustUseDie: true,
  // Larger first, so that the usual guess stays within the sides.
  trialValues: [6, 8, 3, 5, 10, 2],
  couldBe: (sample) => namesIn(sample).length <= 1 && sample.rolls.length <= MOST_ROLLS,
  plainFault(play) {
    if (recurringIn(play).length > 0 || play.rolls.length <= 1) return undefined;
    const [suspects, expected] = [[{ loopDepth: 0 }], say('expected.guessEachRound')];
    return wrong('shape', say('guess.rollsWithoutGuess'), { play, until: play.rolls[2], suspects, expected });
  },
  interpretations,
};

/** Which question is the guess, whether the roll comes before or after it, and which of a round's rolls count. */
function* interpretations(setup: Setup): Generator<Interpretation | GameVerdict, void, void> {
  const { plan, faces, asked, demands } = setup;
  const play = plan.sample;
  if (namesIn(play).some(({ site }) => play.askedAt(site).length > 1)) {
    const expected = say('expected.count', { what: 'players', count: 1 });
    return yield wrong('shape', say('guess.severalPlayers'), { play, expected });
  }
  const candidates = guessSitesOf(setup);
  if (candidates.length === 0)
    yield wrong('shape', say('guess.noGuess'), { play, expected: say('expected.guessEachRound') });

  for (const sites of candidates) {
    // A question that leaves the number of guesses alone is not for the rounds.
    if (new Set(asked.rounds?.trials.map((trial) => guessesIn(trial.play, sites).length)).size === 1) continue;
    const guesses = guessesIn(play, sites);
    const rounds = guesses.length;
    const rollsEach = Math.max(1, Math.floor(play.rolls.length / rounds));
    const dice = Math.min(rollsEach, asked.dice?.typed ?? demands.dice?.value ?? rollsEach);
    const mayRollFirst = play.until(guesses[0]).rolls.length > 0;
    const mayRollLast = play.after(guesses.at(-1)).rolls.length > 0;
    // Any other number that is asked for in each round may be the sides of the next die.
    const others = recurringIn(play).filter(
      (site) => !sites.includes(site) && plan.answers.get(site) === `${USUAL_NUMBER}`,
    );
    const sides = asked.sides?.typed ?? faces.highest;
    const steady = others.reduce((each, site) => withAnswer(each, site, sides), plan);
    const layout = { ...setup, plan: steady, sites, rounds, sides, dice, rollsEach };
    for (const rollsFirst of mayRollFirst && mayRollLast ? [false, true] : [mayRollFirst]) {
      for (const firstCounted of new Set([0, rollsEach - dice])) {
        yield interpret({ ...layout, rollsFirst, firstCounted });
      }
    }
  }
}

/** The sites that may be the guess, those that take a number first. The first guess may be asked for on its own. */
function guessSitesOf({ plan: { sample }, asked, others }: Setup): Site[][] {
  const takesNumber = (site: Site): number => Number(sample.askedAt(site).every(({ typed }) => isNumber(typed)));
  const recurring = recurringIn(sample).filter((site) => site !== asked.sides?.question.site);
  const idle = others.findLast(({ effect }) => effect === 'none')?.question.site;
  if (recurring.length === 0) return idle ? [[idle]] : [];
  return recurring
    .sort((a, b) => takesNumber(b) - takesNumber(a))
    .flatMap((site) =>
      idle && sample.askedAt(site).length + 1 === asked.rounds?.typed ? [[idle, site], [site]] : [[site]],
    );
}

function interpret(layout: Layout): Interpretation {
  const { rounds, dice, rollsEach } = layout;
  // The other rolls may be a computer's, or never be looked at, so a wrong score may be the grader's misreading.
  const hasOtherRolls = rollsEach > dice;
  return {
    values: { players: 1, rounds, dice },
    scripts: scriptsFor(layout),
    scoreLikeness: (track, matches) => (hasOtherRolls ? 0 : scoreLikeness(track, matches)),
    withoutScore(matches) {
      const { play, checkpoints } = itemAt(matches, 0);
      if (hasOtherRolls) return unclear('rules', say('guess.severalRolls', { count: rollsEach }), { play });
      if (!endAlike(matches)) return unclear('rules', say('guess.resultInWords'), { play });
      const expected = say('expected.points', { score: checkpoints.at(-1)?.standing.scores[0] ?? 0 });
      const suspects = [STATEMENTS.compares];
      return wrong('rules', say('guess.noPoints'), { play, at: checkpoints[0]?.from.site, suspects, expected });
    },
    otherFault: (matches) => faultInShownRolls(matches, layout),
    conclude(matches, printed) {
      const isShown = followsEveryScore(printed, matches);
      const rival = printed.map((track) => rivalIn(track, matches, isShown)).find(Boolean);
      const { play } = itemAt(matches, 0);
      if (rival) return unclear('rules', say('guess.otherScoreShown', { line: rival.line }), { play });
      return right(say('guess.right'), notesOn(layout, isShown));
    },
  };
}

/** By the strongest sign that it has. `some` and `none` are the matches with some and no right guesses. */
function scoreLikeness(track: Track, matches: readonly Match[]): number {
  const { readings, isPrinted } = track;
  const [some, none] = matches;
  const isNamed = WORDS.score.test(itemAt(readings, 0).line);
  const inSome = readings.filter(({ match }) => match === some).map(({ value }) => value);
  const comesWithHits = new Set(inSome).size > 1 && readings.every(({ match }) => match !== none);
  // A variable that stays 0 is not the score of a game whose ending tells the result in another way.
  if (!firstWrong(track) || (readings.every(({ value }) => value === 0) && !endAlike(matches))) return 0;
  const moves = dependsOnResult(track, matches);
  const signs = [moves, isNamed && !isPrinted, comesWithHits, isNamed && moves];
  return signs.lastIndexOf(true) + 1;
}

/** A last line that speaks of the score and has another number, which is not the rounds in "4 of 6". */
function rivalIn(track: Track, matches: readonly Match[], isShown: boolean): Reading | undefined {
  const last = lastReading(track, matches[0]);
  if (!last || !WORDS.score.test(last.line) || !firstWrong({ readings: [last], seat: 0 })) return undefined;
  const rounds = last.match.checkpoints.length;
  const isRounds = (last.line.match(/\d+/g) ?? []).length > 1 && [rounds, rounds + 1].includes(last.value);
  return dependsOnResult(track, matches) || !(isShown || isRounds) ? last : undefined;
}

function dependsOnResult(track: Track, [some, none]: readonly Match[]): boolean {
  const last = lastReading(track, some);
  return last !== undefined && last.value !== lastReading(track, none)?.value;
}

function lastReading({ readings }: Track, match?: Match): Reading | undefined {
  return readings.find(({ checkpoint }) => checkpoint === match?.checkpoints.at(-1));
}

/** Whether the games with some and with no right guesses print the same after their last round. */
function endAlike([some, none]: readonly Match[]): boolean {
  const endOf = ({ play, checkpoints }: Match): string => play.after(checkpoints.at(-1)?.from).text;
  return some !== undefined && none !== undefined && endOf(some) === endOf(none);
}

function notesOn({ plan: { sample }, asked, demands }: Setup, isShown: boolean): Notes<keyof typeof NOTES> {
  const sites = sitesOf(sample.questions);
  const name = sample.questions.find((question) => isUsedAsName(sample, question));
  const places = [asked.rounds?.question, asked.sides?.question, name].flatMap((each) =>
    each ? sites.indexOf(each.site) : [],
  );
  // The name and the guess come beside the settings.
  const demanded = Object.values(demands).filter(({ mustAsk }) => mustAsk).length + 2;
  return {
    'question-order': places.some((place, index) => place < (places[index - 1] ?? 0)) && say('guess.questionOrder'),
    'extra-questions': sites.length > demanded && say('guess.extraQuestions'),
    'score-not-shown': !isShown && say('guess.scoreNotShown'),
  };
}
