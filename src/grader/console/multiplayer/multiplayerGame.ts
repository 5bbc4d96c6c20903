import { counted } from '../../../support/words';
import { isNumber } from '../driver/choices';
import { openingOf, sitesOf, type Play, type Site } from '../driver/play';
import { answering, follow } from '../driver/route';
import { largest, smallest, survey, type Setting } from '../driver/settings';
import type { Way } from '../driver/way';
import { facesIn } from '../evidence/faces';
import { namesIn } from '../evidence/names';
import { promptOf } from '../evidence/screen';
import { askedFor, swappedAmong } from '../evidence/swapped';
import type { Excuses, Game } from '../game';
import { right, unsure, wrong, type Ruling } from '../ruling';
import { troubleIn } from '../trouble';
import { factorOf, layoutsOf, setsNames, type Layout } from './layouts';
import { isScoredAs, mixedFace, ruleOnScores } from './scores';
import { judgeWinners } from './winners';

const OTHER_VALUES = [3, 6, 2, 5, 1, 8];
const MOST_ROLLS_ALONE = 12;

export const multiplayerGame: Game = {
  title: 'MultiplayerDiceGame',
  optional: true,
  name: /multi|flerspel/i,
  helper: 'getWinners',
  couldBe: (sample) =>
    namesIn(sample).length > sitesOf(namesIn(sample)).length || sample.rolls.length > MOST_ROLLS_ALONE,
  judge,
};

async function judge(way: Way, excuses: Excuses): Promise<Ruling> {
  const { sample, session } = way;
  const trouble = troubleIn(sample, session.program);
  if (trouble) return trouble;
  const opening = openingOf(sample);
  const later = sample.questions.slice(opening.length).map(({ site }) => site);
  const settings = await survey(
    way,
    opening.filter(({ site }) => !later.includes(site)),
    OTHER_VALUES,
  );
  const mishap = settings.find((setting) => setting.mishap)?.mishap;
  const mishapTrouble = mishap && troubleIn(mishap, session.program);
  if (mishapTrouble) return mishapTrouble;

  const sides = settings.find(({ effect }) => effect === 'sides');
  const counts = settings.filter(({ effect }) => effect === 'count');
  const lastOther = counts.findLast((setting) => !setsNames(setting));
  const factors = counts.flatMap(
    (setting) => factorOf(setting, (setting === lastOther ? largest : smallest)(setting)) ?? [],
  );
  if (factors.length < counts.length) {
    return unsure('shape', 'The number of rolls does not grow evenly with the numbers that are asked for.', {
      play: sample,
    });
  }
  const chosen = factors.map(({ setting, typed }): [Site, number] => [setting.site, typed]);
  const route = answering(way, ...chosen, ...(sides ? [[sides.site, largest(sides)] as const] : []));
  const surveyed = sides?.trials.find(({ value }) => value === largest(sides))?.play ?? sample;
  const faces = facesIn(surveyed);
  if (!faces) return unsure('shape', 'The grader cannot tell what the dice show.', { play: sample });

  const play = await follow(route, { faces, face: (index) => mixedFace(index, faces) });
  const laterTrouble = troubleIn(play, session.program);
  if (laterTrouble) return laterTrouble;
  const layouts = layoutsOf(factors, play.rolls.length, namesIn(play).length);
  const layout = layouts.find((each) => isScoredAs(play, each));
  if (!layouts.some(({ players }) => players.factor) && mayAskForMore(play)) {
    return unsure('shape', 'The grader cannot find a way to add players.', { play });
  }
  if (!layout) return ruleOnScores(play, layouts);
  const isList = typeof way.answers.get(layout.players.factor?.setting.site ?? []) === 'object';
  const fault =
    (isList ? undefined : faultIn(layout, 'players', play)) ??
    (excuses.has('addDie') ? undefined : faultIn(layout, 'dice', play)) ??
    faultInRounds(layout, settings, play) ??
    swappedIn(layout, sides);
  const isUntried = settings.some(({ effect }) => effect === 'unknown');
  if (fault && isUntried)
    return unsure('settings', 'A question takes only one of the numbers that the grader tried.', { play });
  if (fault) return fault;

  const winners = await judgeWinners({ route, faces, layout });
  if (winners.verdict !== 'pass') return winners;
  return right(winners.message, {
    'fixed-rounds': !layout.rounds.factor && `The game always has ${counted(layout.rounds.count, 'round')}.`,
    'fixed-sides': !sides && 'The number of sides cannot be set.',
    ...winners.notes,
  });
}

/** Equal numbers could have each other's roles without any sign of it. */
function swappedIn({ players, dice, rounds }: Layout, sides?: Setting): Ruling | undefined {
  const isClear = dice.count !== rounds.count && (players.factor === undefined || setsNames(players.factor.setting));
  return isClear ? swappedAmong({ sides, dice: dice.factor?.setting, rounds: rounds.factor?.setting }) : undefined;
}

/** Whether a name is followed by a question that could be "One more?". */
function mayAskForMore(play: Play): boolean {
  const [opening, names] = [openingOf(play), namesIn(play)];
  const next = names.map((name) => opening[opening.indexOf(name) + 1]);
  return next.some((question) => question && !names.includes(question) && !isNumber(question.typed));
}

function faultIn(layout: Layout, what: keyof Layout, play: Play): Ruling | undefined {
  const { count, factor } = layout[what];
  if (factor?.typed === count) return undefined;
  const message = factor
    ? `${factor.typed} ${what} were asked for, but the game is played with ${count}.`
    : `The number of ${what} cannot be set, or is ignored: the game is always played with ${count}.`;
  const expected = factor ? `${factor.typed} ${what}.` : `The program asks for the number of ${what}, and uses it.`;
  return wrong('rules', message, { play, at: factor?.setting.site ?? play.questions[0]?.site, expected });
}

/** A fixed number of rounds is allowed, so a question without an effect is a fault only if it is about the rounds. */
function faultInRounds(layout: Layout, settings: readonly Setting[], play: Play): Ruling | undefined {
  if (layout.rounds.factor) return faultIn(layout, 'rounds', play);
  const idle = settings.filter(({ effect }) => effect === 'none');
  const ignored = idle.find((setting) => askedFor(setting) === 'rounds');
  if (ignored) {
    const message = `The rounds are asked for, but the game always has ${layout.rounds.count}.`;
    return wrong('rules', message, { play, at: ignored.site, expected: `${ignored.question.typed} rounds.` });
  }
  const unexplained = idle.find(
    (setting) => askedFor(setting) === undefined && setting.question.printed.split('\n').length < 4,
  );
  return (
    unexplained &&
    unsure('rules', `The answer to "${promptOf(unexplained.question)}" has no effect that the grader can see.`, {
      play,
    })
  );
}
