import { counted } from '../../../support/words';
import { GUESSING_RULES } from '../../labs/dice/roles';
import { isNumber } from '../driver/choices';
import { askedAt, changesIn, sitesOf, stepsAfter, type Play, type Question, type Site } from '../driver/play';
import { answering, follow } from '../driver/route';
import { largest, survey, type Setting } from '../driver/settings';
import type { Way } from '../driver/way';
import { facesIn } from '../evidence/faces';
import { isUsedAsName, namesIn } from '../evidence/names';
import { swappedAmong } from '../evidence/swapped';
import { WORDS } from '../evidence/words';
import type { Excuses, Game } from '../game';
import { bestOf, right, unsure, wrong, type GameNotes, type Ruling } from '../ruling';
import { troubleIn } from '../trouble';
import { judgeRounds } from './rounds';

/** Larger first, so that the usual guess stays within the sides. */
const OTHER_VALUES = [6, 8, 3, 5, 10, 2];
/** More than one player makes in the rounds that a scout asks for. */
const MOST_ROLLS = 12;
const SIDES_DEPEND_ON = ['sides', 'roll', 'samples', 'addDie'];

export const guessingGame: Game = {
  title: 'DiceGame',
  optional: false,
  name: /dic?e_?game|t.rnings?spel/i,
  gradable: GUESSING_RULES,
  couldBe: (sample) => namesIn(sample).length <= 1 && sample.rolls.length <= MOST_ROLLS,
  judge,
};

async function judge(way: Way, excuses: Excuses): Promise<Ruling> {
  const { sample, session } = way;
  const trouble = troubleIn(sample, session.program);
  if (trouble) return trouble;
  const repeated = repeatedIn(sample);
  if (repeated.length === 0 && sample.rolls.length > 1) {
    const expected = 'Each round has a guess, and then a roll.';
    return wrong('shape', 'The die is rolled again and again without a guess for each roll.', {
      play: sample,
      expected,
    });
  }

  const early = stepsAfter(sample, undefined, sample.rolls[1]).filter((step) => step.type === 'question');
  const surveyOf = (isRepeated: boolean): Promise<Setting[]> =>
    survey(
      way,
      early.filter(({ site }) => repeated.includes(site) === isRepeated),
      OTHER_VALUES,
    );
  const settings = await surveyOf(false);
  const sides = settings.find(setsSides) ?? (await surveyOf(true)).find(setsSides);
  const counts = settings.filter(({ effect }) => effect === 'count');
  const rounds = counts.findLast(setsRounds);
  if (!rounds) return missing('rounds', settings, way);
  const isExcused =
    SIDES_DEPEND_ON.some((part) => excuses.has(part)) && settings.some(({ effect }) => effect === 'none');
  if (!sides && !isExcused) return missing('sides', settings, way);
  const name = sample.questions.find((question) => isUsedAsName(sample, question));
  if (!name && !excuses.has('name')) return missingName(sample);
  const swapped = swappedAmong({ rounds, sides });
  if (swapped) return swapped;

  // A game for several players or dice is this one when there is one of each.
  const ones = counts.filter((count) => count !== rounds).map(({ site }): [Site, number] => [site, 1]);
  const chosen = [rounds, ...(sides ? [sides] : [])].map((each): [Site, number] => [each.site, largest(each)]);
  const route = answering(way, ...ones, ...chosen);
  const play = await follow(route);
  if ([...ones.map(([site]) => site), ...sitesOf(namesIn(play))].some((site) => askedAt(play, site).length > 1)) {
    return wrong('shape', 'The game cannot be played by one player with one die.', { play });
  }
  const [guess, ...others] = repeated.filter((site) => site !== sides?.site);
  if (!guess) return wrong('shape', 'No guess is asked for.', { play, expected: 'Each round has a guess.' });
  const spare = settings.findLast(({ effect }) => effect === 'none')?.site;
  const setup = { route, sample: play, rounds: largest(rounds), sides: sides && largest(sides), spare };
  const ruling =
    troubleIn(play, session.program) ?? (await bestOf([guess, ...others], (site) => judgeRounds(setup, site)));
  if (ruling.verdict !== 'pass') return ruling;
  const notes = notesOn(sample, [rounds.question, sides?.question, name]);
  return right(ruling.message, { ...notes, ...ruling.notes });
}

/** The questions that come in each round, those that take a number first. */
function repeatedIn(play: Play): Site[] {
  const later = sitesOf(stepsAfter(play, play.rolls[0]).filter((step) => step.type === 'question'));
  const takesNumber = (site: Site): number => Number(askedAt(play, site).every(({ typed }) => isNumber(typed)));
  const beforeOnlyRoll = play.rolls.length === 1 ? sitesOf(play.questions.filter(({ typed }) => isNumber(typed))) : [];
  return [...new Set([...later, ...beforeOnlyRoll])]
    .filter((site) => askedAt(play, site).length > 1)
    .sort((a, b) => takesNumber(b) - takesNumber(a));
}

function setsSides({ effect }: Setting): boolean {
  return effect === 'sides';
}

/** Unlike the number of players it leaves the names alone, and unlike that of dice it changes the guesses. */
function setsRounds({ trials }: Setting): boolean {
  const varies = (measure: (play: Play) => number): boolean =>
    new Set(trials.map(({ play }) => measure(play))).size > 1;
  return !varies((play) => namesIn(play).length) && varies(turnsIn);
}

function turnsIn({ steps, rolls, questions }: Play): number {
  const bursts = steps.filter((step, index) => step.type === 'roll' && steps[index - 1]?.type === 'question');
  return rolls.length > 1 ? bursts.length : questions.length;
}

function missing(what: 'rounds' | 'sides', settings: readonly Setting[], { sample: play, session }: Way): Ruling {
  const mishap = settings.find((setting) => setting.mishap)?.mishap;
  const trouble = mishap && troubleIn(mishap, session.program);
  if (trouble) return trouble;
  if (settings.some(({ effect }) => effect === 'unknown')) {
    return unsure('settings', 'A question takes only one of the numbers that the grader tried.', { play });
  }
  if (what === 'sides' && settings.some(({ effect }) => effect === 'some sides')) {
    return unsure('settings', 'An answer changes the sides of the die, but is not their number.', { play });
  }
  const [stage, always] =
    what === 'rounds'
      ? (['shape', `the die is rolled ${counted(play.rolls.length, 'time')}`] as const)
      : (['settings', `the die has ${facesIn(play)?.highest ?? 'the same'} sides`] as const);
  return wrong(stage, `The number of ${what} is never asked for, or is ignored: whatever is answered, ${always}.`, {
    play,
    at: play.questions[0]?.site,
    expected: `The program asks for the number of ${what}, and uses it.`,
  });
}

function missingName(play: Play): Ruling {
  const isEmpty = Object.entries(changesIn(play.steps)).some(
    ([variable, value]) => value === '' && WORDS.nameVariable.test(variable),
  );
  const cause = isEmpty ? ' It stays empty, as when nextLine() reads what nextInt() left of its line.' : '';
  return wrong('settings', `The player's name is never read, or is ignored.${cause}`, {
    play,
    until: play.rolls[0],
    at: play.questions[0]?.site,
    expected: "The program waits for the player's name, and gives it to the player.",
  });
}

function notesOn(play: Play, settings: readonly (Question | undefined)[]): GameNotes {
  const places = settings.flatMap((question) => (question ? play.questions.indexOf(question) : []));
  return {
    'question-order':
      places.some((place, index) => place < (places[index - 1] ?? 0)) &&
      'The handout asks for the rounds, the sides and the name, in that order.',
    'extra-questions':
      sitesOf(play.questions).length > settings.length + 1 && 'The game asks more than the handout does.',
  };
}
