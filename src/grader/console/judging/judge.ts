import { say } from '../../../messages/message';
import type { VerifiedPlan } from '../driver/answerPlan';
import type { Interpretation, Setup, Task } from '../game';
import { better, both, hasReached, isSameFault, unclear, type GameVerdict } from './gameVerdict';
import type { Match } from './match';
import { firstWrongScore, followsEveryScore, tracksOf } from './scores';
import { settingFaults } from './settingFaults';
import { setupsOf, shorterSetups } from './settings';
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
  const { game } = task;
  const play = plan.sample;
  const needNotEnd = game.preview !== undefined && play.rolls.length > 0;
  const plainFault = needNotEnd ? undefined : (troubleIn(play) ?? game.plainFault?.(play));
  if (plainFault) return plainFault;

  let best: GameVerdict | undefined;
  for await (const setup of setupsOf(task, plan)) {
    if ('status' in setup) {
      best = better(best, setup);
      continue;
    }
    // A question without a visible effect is only taken for its parameter.
    const proven = Object.values(setup.asked).filter(({ effect }) => effect !== 'none' && effect !== 'unknown');
    for await (const each of game.interpretations(setup)) {
      const verdict = 'status' in each ? each : await verdictOn(setup, each);
      if (verdict.status === 'pass') return verdict;
      if ('isLongShot' in each) continue;
      const isSure = verdict.status === 'fail' || hasReached(verdict, 'rules');
      best = better(best, { ...verdict, settings: isSure ? proven.map(({ question }) => question.site) : [] });
    }
  }
  return best ?? unclear('settings', say('console.rollsNotUnderstood'), { play });
}

/** Names every fault that is certain. Right scores confirm how the settings were read, so that counts as far. */
async function verdictOn(setup: Setup, interpretation: Interpretation): Promise<GameVerdict> {
  const inSettings = [...settingFaults(setup, interpretation.values), ...(interpretation.faults ?? [])];
  const inPlay = await playScripts(setup, interpretation);
  const [first = inSettings[0], ...others] = inSettings.filter(({ status }) => status === 'fail');
  if (hasReached(inPlay, 'rules') || inPlay.stage === 'crash') others.push(inPlay);
  const verdict = first ? others.reduce(both, first) : inPlay;
  const stage = inPlay.stage === 'outcome' ? 'outcome' : verdict.stage;
  return { ...verdict, stage, clarify: () => clarified(verdict, setup, interpretation) };
}

/** The verdict on the shortest game that has the same fault, or in which an experiment has found a cause. */
async function clarified(verdict: GameVerdict, setup: Setup, first: Interpretation): Promise<GameVerdict> {
  for await (const shorter of shorterSetups(setup)) {
    if (shorter === setup && !first.reread) break;
    for await (const each of first.reread ? [first.reread(shorter)] : setup.game.interpretations(shorter)) {
      if ('status' in each) continue;
      const hasCause = (each.faults?.length ?? 0) > (first.faults?.length ?? 0);
      const again = shorter === setup && !hasCause ? verdict : await verdictOn(shorter, each);
      if (again.status === 'fail' && (hasCause || isSameFault(again, verdict))) return again;
    }
  }
  return verdict;
}

async function playScripts({ game }: Setup, interpretation: Interpretation): Promise<GameVerdict> {
  const { scripts, winnerScripts, scoreLikeness } = interpretation;
  const playAll = async (all: typeof scripts): Promise<Match[] | GameVerdict> => {
    const matches: Match[] = [];
    for (const script of all) {
      const match = await script();
      const fault = troubleIn(match.play) ?? match.fault;
      // A game that ends at the wrong moment has usually had a wrong score before, which tells the student more.
      if (fault?.stage === 'rules') return firstWrongScore(tracksOf([match]), [match], scoreLikeness) ?? fault;
      if (fault) return fault;
      matches.push(match);
    }
    return matches;
  };

  const matches = await playAll(scripts);
  if ('status' in matches) return matches;
  const other = interpretation.otherFault?.(matches);
  const tracks = interpretation.withoutScore ? tracksOf(matches) : [];
  if (interpretation.withoutScore && !followsEveryScore(tracks, matches)) {
    return both(firstWrongScore(tracks, matches, scoreLikeness) ?? interpretation.withoutScore(matches), other);
  }
  const printed = tracks.filter(({ isPrinted }) => isPrinted);
  const endings = winnerScripts ? await playAll(winnerScripts) : matches;
  if ('status' in endings) return endings;
  const misnamed = winnerScripts
    ? faultInWinners(endings, followsEveryScore(printed, matches), game.helper)
    : matches.map(otherWinnerInWords).find(Boolean);
  if (misnamed?.status === 'fail') return both(misnamed, other);
  return other ?? misnamed ?? interpretation.conclude(endings, printed);
}
