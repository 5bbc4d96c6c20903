import { say, sequence } from '../../../messages/message';
import type { VerifiedPlan } from '../driver/answerPlan';
import type { Interpretation } from '../game';
import { better, hasReached, unclear, type GameVerdict } from './gameVerdict';
import { replayOf, type Match, type Script } from './match';
import { firstWrongScore, followsEveryScore, tracksOf } from './scores';
import { settingFaults } from './settingFaults';
import { setupsOf, type Setup, type Task } from './settings';
import { troubleIn } from './trouble';
import { faultInWinners, otherWinnerInWords } from './winners';

/**
 * Judges what one plan leads to as this game:
 * 1. Experiments show which questions set the game's parameters.
 * 2. The game says what the program's rolls and other questions may mean.
 * 3. Its scripts are played, and the scores and winners are compared with the rulebook's.
 * Where a step allows several answers, each is tried. The verdict is a pass, or else the one that got furthest.
 */
export async function judge(task: Task, plan: VerifiedPlan): Promise<GameVerdict> {
  let best: GameVerdict | undefined;
  for await (const verdict of verdictsOn(task, plan)) {
    if (verdict.status === 'pass') return verdict;
    best = better(best, verdict);
  }
  return best ?? unclear('settings', say('console.rollsNotUnderstood'), { play: plan.sample });
}

async function* verdictsOn(task: Task, plan: VerifiedPlan): AsyncGenerator<GameVerdict, void, void> {
  const { game } = task;
  const { sample, session } = plan;
  const needNotEnd = game.preview !== undefined && sample.rolls.length > 0;
  const plainFault = needNotEnd ? undefined : (troubleIn(sample, session.program) ?? game.plainFault?.(sample));
  if (plainFault) return yield plainFault;

  for await (const setup of setupsOf(task, plan)) {
    if ('status' in setup) yield setup;
    else yield* verdictsWith(setup);
  }
}

async function* verdictsWith(setup: Setup): AsyncGenerator<GameVerdict, void, void> {
  for await (const each of setup.game.interpretations(setup)) {
    if ('status' in each) yield each;
    else {
      const verdict = together(settingFaults(setup, each.values), await playScripts(setup, each));
      if (verdict.status === 'pass' || !each.isLongShot) yield verdict;
    }
  }
}

async function playScripts({ game, plan, faces }: Setup, interpretation: Interpretation): Promise<GameVerdict> {
  const { values, scripts, winnerScripts } = interpretation;
  const replay = replayOf(game.rulebook, { ...values, sides: faces.highest });
  const playAll = async (all: Iterable<Script>): Promise<Match[] | GameVerdict> => {
    const matches: Match[] = [];
    for (const script of all) {
      const match = await script(replay);
      const fault = troubleIn(match.play, plan.session.program) ?? match.fault;
      // A game that ends at the wrong moment has usually had a wrong score before, which tells the student more.
      if (fault?.learned.stage === 'rules') return firstWrongScore(tracksOf([match]), [match], interpretation) ?? fault;
      if (fault) return fault;
      matches.push(match);
    }
    return matches;
  };

  const matches = await playAll(scripts);
  if ('status' in matches) return matches;
  const tracks = interpretation.withoutScore ? tracksOf(matches) : [];
  if (interpretation.withoutScore && !followsEveryScore(tracks, matches)) {
    return firstWrongScore(tracks, matches, interpretation) ?? interpretation.withoutScore(matches);
  }
  const printed = tracks.filter(({ isPrinted }) => isPrinted);
  if (!winnerScripts) return matches.map(otherWinnerInWords).find(Boolean) ?? interpretation.conclude(matches, printed);

  const endings = await playAll(winnerScripts);
  if ('status' in endings) return endings;
  const showsScores = followsEveryScore(printed, matches);
  return faultInWinners(endings, showsScores, game.helper) ?? interpretation.conclude(endings, printed);
}

/** Names every fault that is certain. Right scores confirm how the settings were read, so that counts as far. */
function together(inSettings: readonly GameVerdict[], inPlay: GameVerdict): GameVerdict {
  const failures = inSettings.filter(({ status }) => status === 'fail');
  const [first = inSettings[0], ...others] = failures;
  if (!first) return inPlay;
  if (first.status === 'fail' && inPlay.status === 'fail' && hasReached(inPlay, 'rules')) others.push(inPlay);
  const stage = hasReached(inPlay, 'outcome') ? 'outcome' : first.learned.stage;
  const message = sequence(first.message, ...others.map((other) => other.message));
  return { ...first, message, learned: { ...first.learned, stage } };
}
