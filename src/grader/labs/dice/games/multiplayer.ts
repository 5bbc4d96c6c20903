import { say } from '../../../../messages/message';
import { multiplayerDiceGameRules } from '../../../../rules/dice/multiplayerDiceGame';
import { itemAt, range } from '../../../../rules/lists';
import { follow, USUAL_NUMBER } from '../../../console/driver/answerPlan';
import { facesIn, onlyMakesDice } from '../../../console/driver/dice';
import { fieldOf, promptOf, sitesOf, type Play } from '../../../console/driver/play';
import { namesIn, playerNamesIn } from '../../../console/evidence/names';
import { isNumber, STATEMENTS, WORDS } from '../../../console/evidence/words';
import type { Asked, ConsoleGame, Interpretation, Setup } from '../../../console/game';
import { right, unclear, wrong, type GameVerdict } from '../../../console/judging/gameVerdict';
import { replay, type Checkpoint, type Match } from '../../../console/judging/match';
import type { Track } from '../../../console/judging/scores';
import { worded } from '../../../console/judging/settings';
import { neverRolls } from '../../../console/judging/trouble';
import { endingsOf } from '../../../console/judging/winners';
import type { Notes } from '../../../engine/verdict';
import { sumOf } from '../faces';

const MOST_ROLLS_ALONE = 12;
/** What a program may have in place of a number that it does not ask for. */
const FIXED_COUNTS = [1, 2, 3, 4, 5, 6];
/** The digits of pi, which follow no pattern that a wrong layout could share. */
const JUMBLE = '31415926535897932384626433832795028841971693993751058209749445923078164';
/** The first three players' places, 2 being the best: three sole winners, and a tie. */
const PLACES = ['120', '201', '012', '202'];
const PLACES_OF_TWO = ['12', '20', '22'];

const NOTES = {
  'fixed-rounds': 'The number of rounds of MultiplayerDiceGame cannot be set.',
  'fixed-sides': 'The number of sides in MultiplayerDiceGame cannot be set.',
  'tie-unnamed': 'MultiplayerDiceGame names nobody in a tie.',
  'winner-unnamed': 'MultiplayerDiceGame ends with the scores, and names no winner.',
};

/** How a run of rolls is read: round by round, player by player, die by die. */
type Layout = Record<'players' | 'dice' | 'rounds', number>;

export const multiplayerGame: ConsoleGame = {
  title: 'MultiplayerDiceGame',
  optional: true,
  // Not MultiplicationTable, MultiArray or "multiplied".
  name: /multi(?!pl[iy](?!er))\w*?[-_ ]?(pla?yer|dic?e|game|spel|t.rning)|multi\b|flerspel/i,
  helper: 'getWinners',
  notes: NOTES,
  rulebook: multiplayerDiceGameRules,
  parameters: () => ({ players: { mustAsk: true }, dice: { mustAsk: true }, rounds: {}, sides: {} }),
  trialValues: [3, 6, 2, 5, 1, 8],
  couldBe: (sample) =>
    namesIn(sample).length > sitesOf(namesIn(sample)).length || sample.rolls.length > MOST_ROLLS_ALONE,
  plainFault: (play) => (hasOnlyFirstValues(play) ? neverRolls(play) : undefined),
  interpretations,
};

/** Rounds are asked for, but each die only draws as it is added. New dice in each round would make more draws. */
function hasOnlyFirstValues(play: Play): boolean {
  const { rolls, questions } = play;
  const areAdded = onlyMakesDice(play) && rolls.every(({ site }) => site.some(({ method }) => /^addDi/i.test(method)));
  const asksRounds = questions.some((each) => Number(each.typed) > 1 && WORDS.rounds.test(promptOf(each)));
  return areAdded && asksRounds && rolls.length <= USUAL_NUMBER ** 2;
}

/** Each layout that accounts for all rolls. */
function* interpretations(setup: Setup): Generator<Interpretation | GameVerdict, void, void> {
  const play = setup.plan.sample;
  const [seats, diceEach, length] = [setup.asked.players, setup.asked.dice, setup.asked.rounds].map(countUsed);
  if ([seats, diceEach, length].includes(NaN)) return yield unclear('shape', say('multi.uneven'), { play });
  const known = seats ?? namesIn(play).length;
  for (const players of known > 0 ? [known] : FIXED_COUNTS) {
    for (const dice of diceEach === undefined ? FIXED_COUNTS : [diceEach]) {
      const rounds = play.rolls.length / players / dice;
      if (Number.isInteger(rounds) && rounds === (length ?? rounds)) yield interpret(setup, { players, dice, rounds });
    }
  }
}

/** What the program makes of the answer. NaN unless the rolls grow evenly with it, give or take one. */
function countUsed(asked?: Asked): number | undefined {
  if (!asked) return undefined;
  const [first, second = first] = asked.trials;
  const rollsEach = (second.play.rolls.length - first.play.rolls.length) / (second.value - first.value);
  const excess = first.play.rolls.length / rollsEach - first.value;
  return [-1, 0, 1].includes(excess) ? asked.typed + excess : NaN;
}

function interpret(setup: Setup, layout: Layout): Interpretation {
  const { players, dice, rounds } = layout;
  const { highest } = setup.faces;
  const lowest = Math.max(1, setup.faces.lowest);
  const jumbled = (index: number): number => highest - (Number(JUMBLE[index % JUMBLE.length]) % (highest - lowest + 1));
  // The last round is the same in all games, so that a program which looks only at that is found out.
  const placed = (places: string, index: number): number => {
    const seat = Math.floor(index / dice) % players;
    const isLastRound = rounds > 2 && index >= (rounds - 1) * players * dice;
    return Math.min(highest, lowest + Number(isLastRound ? seat === 1 : (places[seat] ?? 0)));
  };
  const rankings = players === 2 ? PLACES_OF_TWO : PLACES;
  return {
    values: layout,
    scripts: [() => playScript(setup, layout, jumbled)],
    winnerScripts: rankings.map((places) => () => playScript(setup, layout, (index) => placed(places, index))),
    scoreLikeness: (track, matches) => Number(isMeantAsScore(track, itemAt(matches, 0), setup)),
    withoutScore: () => unclear('settings', say('console.rollsNotUnderstood'), { play: setup.plan.sample }),
    otherFault: () => faultInFixedRounds(setup, rounds),
    conclude(matches) {
      const unnamed = endingsOf(matches).filter(({ named }) => named.length === 0);
      const namesNobody = unnamed.some(({ winners }) => winners.length === 1);
      return right(say(namesNobody ? 'multi.scoresRight' : 'multi.right'), {
        'fixed-rounds': !setup.asked.rounds && say('multi.fixedRounds', { rounds }),
        'fixed-sides': !setup.asked.sides && say('multi.fixedSides'),
        'tie-unnamed': !namesNobody && unnamed.length > 0 && say('multi.tieUnnamed'),
        'winner-unnamed': namesNobody && say('multi.winnerUnnamed'),
      } satisfies Notes<keyof typeof NOTES>);
    },
  };
}

/** Only the last scores are compared, since a program may add up its rounds at the end. */
async function playScript(setup: Setup, layout: Layout, face: (index: number) => number): Promise<Match> {
  const { players, dice, rounds } = layout;
  const { game, plan, faces } = setup;
  const play = await follow(plan, { faces, face });
  const rolls = range(players * dice * rounds).map(face);
  const names = playerNamesIn(play);
  const match = { play, names: names.length === players ? names : [], checkpoints: [], winners: [] };
  const from = play.rolls.at(-players * dice);
  if (!from || play.rolls.length !== rolls.length) {
    return { ...match, fault: unclear('settings', say('multi.dependsOnRolls'), { play }) };
  }
  const turns = range(rounds).map(() => ({ type: 'takeTurn' }));
  const standing = itemAt(replay(game.rulebook, { ...layout, sides: faces.highest }, turns, rolls), rounds - 1);
  const explain: Checkpoint['explain'] = (name, score) => say('multi.scoreDue', { name, score });
  const end = { from, standing, explain, culprit: () => STATEMENTS.scores };
  return { ...match, checkpoints: [end], winners: standing.winnerIds };
}

/** Only a field that is named as a score is blamed, and only where the rolls cannot have been misread. */
function isMeantAsScore({ isPrinted, source }: Track, { play, names }: Match, { plan }: Setup): boolean {
  if (isPrinted || !WORDS.score.test(source) || names.length < 2 || sitesOf(play.rolls).length > 1) return false;
  const numbers = Object.entries(play.changes);
  const valuesOf = (field: string): number[] =>
    numbers.filter(([variable]) => fieldOf(variable) === field).map(([, value]) => Number(value));
  // The players may roll in another order, and then some field still adds up to all the dice.
  const total = sumOf(play.rolls.map(({ face }) => Number(face)));
  if (numbers.some(([variable]) => sumOf(valuesOf(fieldOf(variable))) === total) || !facesIn(plan.sample)) return false;
  // Scores that stay 0 unseen may be kept in local variables instead.
  const showsZero = play.afterLastRoll.prints(0);
  const hasGuesses = play.questions.slice(play.opening.length, -1).some(({ typed }) => isNumber(typed));
  const kept = valuesOf(source);
  return kept.length >= names.length && (hasGuesses || showsZero || kept.some((score) => score !== 0));
}

/** A fixed number of rounds is allowed, so a question without an effect is a fault only if it is about the rounds. */
function faultInFixedRounds({ plan, asked, others }: Setup, rounds: number): GameVerdict | undefined {
  const play = plan.sample;
  const idle = asked.rounds ? [] : others.filter(({ effect }) => effect === 'none');
  const ignored = idle.find((setting) => worded(setting) === 'rounds')?.question;
  if (ignored) {
    const expected = say('expected.count', { what: 'rounds', count: Number(ignored.typed) });
    const evidence = { play, at: ignored.site, suspects: [{ loopDepth: 0 }], expected };
    return wrong('outcome', say('multi.roundsIgnored', { rounds }), evidence);
  }
  // A longer prompt is a menu.
  const unexplained = idle.find((setting) => !worded(setting) && setting.question.printed.split('\n').length < 4);
  return unexplained && unclear('outcome', say('multi.noEffect', { prompt: promptOf(unexplained.question) }), { play });
}
