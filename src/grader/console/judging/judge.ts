import { say } from '../../../messages/message';
import type { VerifiedPlan } from '../driver/answerPlan';
import type { ConsoleGame, Interpretation } from '../game';
import { better, both, hasReached, isSameFault, unclear, type GameVerdict } from './gameVerdict';
import { replayOf, type Match, type Script } from './match';
import { firstWrongScore, followsEveryScore, tracksOf } from './scores';
import { settingFaults } from './settingFaults';
import { provenSettingsOf, setupsOf, shorterSetups, type Setup, type Task } from './settings';
import { troubleIn } from './trouble';
import { faultInWinners, otherWinnerInWords } from './winners';

/**
 * Judges what one plan leads to as this game:
 * 1. Experiments show which questions set the game's parameters.
 * 2. The game says what the program's rolls and other questions may mean.
 * 3. Its scripts are played, and the scores and winners are compared with the rulebook's.
 * Where a step allows several answers, each is tried. The verdict is a pass, or else the one that got furthest.
 */
export async function judge(task: Task<ConsoleGame>, plan: VerifiedPlan): Promise<GameVerdict> {
  let best: GameVerdict | undefined;
  for await (const verdict of verdictsOn(task, plan)) {
    if (verdict.status === 'pass') return verdict;
    best = better(best, verdict);
  }
  return best ?? unclear('settings', say('console.rollsNotUnderstood'), { play: plan.sample });
}

async function* verdictsOn(task: Task<ConsoleGame>, plan: VerifiedPlan): AsyncGenerator<GameVerdict, void, void> {
  const { game } = task;
  const { sample, session } = plan;
  const needNotEnd = game.preview !== undefined && sample.rolls.length > 0;
  const plainFault = needNotEnd ? undefined : (troubleIn(sample, session.program) ?? game.plainFault?.(sample));
  if (plainFault) return yield plainFault;

  for await (const setup of setupsOf(task, plan)) {
    if ('status' in setup) yield setup;
    else {
      for await (const verdict of verdictsWith(game, setup)) {
        const settings = verdict.status === 'fail' || hasReached(verdict, 'rules') ? provenSettingsOf(setup) : [];
        yield { ...verdict, learned: { ...verdict.learned, settings } };
      }
    }
  }
}

async function* verdictsWith(game: ConsoleGame, setup: Setup): AsyncGenerator<GameVerdict, void, void> {
  for await (const each of game.interpretations(setup)) {
    if ('status' in each) yield each;
    else {
      const verdict = await verdictOn(game, setup, each);
      if (verdict.status === 'pass') yield verdict;
      else if (!each.isLongShot)
        yield { ...verdict, learned: { ...verdict.learned, clarify: () => clarified(verdict, game, setup, each) } };
    }
  }
}

async function verdictOn(game: ConsoleGame, setup: Setup, interpretation: Interpretation): Promise<GameVerdict> {
  const { values, faults = [] } = interpretation;
  return together([...settingFaults(setup, values), ...faults], await playScripts(game, setup, interpretation));
}

/** The verdict on the shortest game that has the same fault, or in which an experiment has found a cause. */
async function clarified(
  verdict: GameVerdict,
  game: ConsoleGame,
  setup: Setup,
  first: Interpretation,
): Promise<GameVerdict> {
  for await (const shorter of shorterSetups(setup)) {
    if (shorter === setup && !first.reread) break;
    for await (const each of first.reread ? [first.reread(shorter)] : game.interpretations(shorter)) {
      if ('status' in each) continue;
      const hasCause = (each.faults?.length ?? 0) > (first.faults?.length ?? 0);
      const again = shorter === setup && !hasCause ? verdict : await verdictOn(game, shorter, each);
      if (again.status === 'fail' && (hasCause || isSameFault(again, verdict))) return again;
    }
  }
  return verdict;
}

async function playScripts(
  game: ConsoleGame,
  { plan, faces }: Setup,
  interpretation: Interpretation,
): Promise<GameVerdict> {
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
  const other = interpretation.otherFault?.(matches);
  const withOther = (fault: GameVerdict): GameVerdict => (fault.status === 'fail' ? both(fault, other) : fault);
  const tracks = interpretation.withoutScore ? tracksOf(matches) : [];
  if (interpretation.withoutScore && !followsEveryScore(tracks, matches)) {
    return withOther(firstWrongScore(tracks, matches, interpretation) ?? interpretation.withoutScore(matches));
  }
  const printed = tracks.filter(({ isPrinted }) => isPrinted);
  const endings = winnerScripts ? await playAll(winnerScripts) : matches;
  if ('status' in endings) return endings;
  const misnamed = winnerScripts
    ? faultInWinners(endings, followsEveryScore(printed, matches), game.helper)
    : matches.map(otherWinnerInWords).find(Boolean);
  return misnamed?.status === 'fail'
    ? withOther(misnamed)
    : (other ?? misnamed ?? interpretation.conclude(endings, printed));
}

/** Names every fault that is certain. Right scores confirm how the settings were read, so that counts as far. */
function together(inSettings: readonly GameVerdict[], inPlay: GameVerdict): GameVerdict {
  const failures = inSettings.filter(({ status }) => status === 'fail');
  const [first = inSettings[0], ...others] = failures;
  if (!first) return inPlay;
  if (first.status === 'fail' && (hasReached(inPlay, 'rules') || inPlay.learned.stage === 'crash')) others.push(inPlay);
  const stage = hasReached(inPlay, 'outcome') ? 'outcome' : first.learned.stage;
  return { ...others.reduce(both, first), learned: { ...first.learned, stage } };
}
