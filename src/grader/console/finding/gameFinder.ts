import { say, sequence } from '../../../messages/message';
import type { Program } from '../../java/jvm/studentJvm';
import type { JavaType } from '../../java/sources/javaType';
import type { VerifiedPlan } from '../driver/answerPlan';
import { Explorer } from '../driver/explorer';
import { sitesOf, type Play, type Site } from '../driver/play';
import { Session } from '../driver/session';
import type { ConsoleGame, Task } from '../game';
import { better, hasReached, rankOf, type GameVerdict } from '../judging/gameVerdict';
import { judge } from '../judging/judge';
import type { Naming } from './naming';
import { afterRepair, withOwnDie, type Found } from './pieces';

/** These bound the time that one game of one program may take. */
const MAX_EXPANSIONS = 4;
const MAX_PLAYS = 120;
/** Scouting would never end a game that needs the right choices, so it stops after this many rolls. */
const SCOUTED_ROLLS = 6;
/** The rank of a plan that leads to another game. */
const OTHER_GAME = -1;

/** Looks for games in the programs of one hand-in. The games share it, so that a menu is explored once. */
export class GameFinder {
  /** The mains in which a plan has turned out to be one game, right or wrong, and so is no other, by its course. */
  private readonly claimed = new Map<string, JavaType>();
  private readonly explorers = new Map<string, Explorer>();

  constructor(private readonly naming: Naming) {}

  /** A game that fails with faulty pieces is played again with working methods in their place. */
  async find(game: ConsoleGame, program: Program): Promise<Found | undefined> {
    const { lab, context } = this.naming;
    const { unreliable, substitution, distortsScores } = lab.faultsOf(context, program);
    const task = { game, demands: game.parameters(context.rulings), unreliable };
    let asItIs = await this.search(task, this.explorerFor(program));
    if (asItIs && game.mustUseDie) asItIs = withOwnDie(asItIs, this.naming);
    const mayHelp = substitution && asItIs?.status !== 'pass' && !asItIs?.isBeyondRepair;
    const repaired = mayHelp ? await this.search(task, this.explorerFor(program, substitution)) : undefined;
    const found = await afterRepair(asItIs, repaired);
    if (!found) return undefined;

    const { plan, status, message, stage } = found;
    // A guessing game for several players passes as DiceGame, and may still be an attempt at the multiplayer game.
    if (hasReached(found, 'settings') && game.couldBe(plan.sample))
      this.claimed.set(courseOf(plan.sample), program.entry);
    if (status !== 'fail' || stage !== 'rules' || !distortsScores) return found;
    return { ...found, status: 'invalid', message: sequence(say('console.startsWithPoints'), message) };
  }

  /** Whether one of the games has been found in this main. */
  hasPlayed(entry: JavaType): boolean {
    return [...this.claimed.values()].includes(entry);
  }

  /** Judges plans through a program as the game, going on from the most promising, until one passes. */
  private async search(task: Task, explorer: Explorer): Promise<Found | undefined> {
    const { game } = task;
    const { session } = explorer;
    const playLimit = session.playCount + MAX_PLAYS;
    const ranks = new Map<VerifiedPlan, number>();
    const expanded = new Set<VerifiedPlan>();
    const settings: Site[] = [];
    let best: Found | undefined;
    let isBlocked = false;

    const visit = async (plan: VerifiedPlan): Promise<void> => {
      if (ranks.has(plan)) return;
      const verdict = this.mayBe(game, plan.sample) ? await judge(task, plan) : undefined;
      ranks.set(plan, verdict ? rankOf(verdict) : OTHER_GAME);
      settings.push(...(verdict?.settings ?? []));
      // Each further try would use up the time limit again.
      isBlocked ||= [plan.sample, verdict?.evidence?.play].some((play) => play?.end.ending === 'blocked');
      if (verdict && this.counts(verdict, game, plan.sample)) best = better(best, { ...verdict, plan });
    };
    const isOver = (): boolean => best?.status === 'pass' || isBlocked || session.playCount > playLimit;

    await visit(await explorer.first());
    while (expanded.size < MAX_EXPANSIONS && !isOver()) {
      const [plan, rank] = [...ranks].filter(([each]) => !expanded.has(each)).sort((a, b) => b[1] - a[1])[0] ?? [];
      if (!plan || (hasReached(best, 'settings') && plan !== best?.plan)) break;
      expanded.add(plan);
      const { opening, questions, rolls } = plan.sample;
      // A game with a preview finds its own answers once it has begun. A single roll may only decide who begins.
      const choices = (game.preview && rolls.length > 1) || rank === OTHER_GAME ? opening : questions;
      for await (const branch of explorer.branchesOf(plan, choices, settings)) {
        await visit(branch);
        if (isOver()) break;
      }
    }
    return best;
  }

  private mayBe(game: ConsoleGame, sample: Play): boolean {
    const named = this.gameNamedIn(sample);
    if (named === game || (named === undefined && !game.optional)) return true;
    // A main class may hold other games than the one that it is named after.
    const isForeign = named !== undefined && named !== this.naming.gameOf(sample.program.entry);
    return !isForeign && !this.claimed.has(courseOf(sample)) && game.couldBe(sample);
  }

  /** What is not named after the game has to look like it before its faults are the game's. */
  private counts(verdict: GameVerdict, game: ConsoleGame, sample: Play): boolean {
    const named = this.gameNamedIn(sample);
    if (verdict.status === 'pass' || named === game) return true;
    if (!game.optional) return named === undefined;
    const hasHelper = sample.program.types.some(({ methods }) => methods.some(({ name }) => name === game.helper));
    return hasReached(verdict, hasHelper ? 'shape' : 'rules');
  }

  private gameNamedIn({ rolls, questions, program }: Play): ConsoleGame | undefined {
    return this.naming.gameAt((rolls[0] ?? questions.at(-1))?.site ?? [], program);
  }

  private explorerFor(program: Program, substitution?: object): Explorer {
    const { lab, context } = this.naming;
    const { entry, types } = program;
    const key = JSON.stringify([entry.file, entry.binaryName, substitution]);
    const dice = types.filter((type) => type !== entry && lab.isDie(type)).map(({ binaryName }) => binaryName);
    const explorer =
      this.explorers.get(key) ??
      new Explorer(new Session(context, program, dice, substitution), {
        rollLimit: (site) => (this.naming.gameAt(site, program)?.preview ? SCOUTED_ROLLS : undefined),
      });
    this.explorers.set(key, explorer);
    return explorer;
  }
}

/** The same whether the program is played as it is or with working methods. */
function courseOf({ program, questions }: Play): string {
  return JSON.stringify([program.entry.file, sitesOf(questions), questions.length]);
}
