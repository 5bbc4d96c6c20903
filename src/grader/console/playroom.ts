import { DIE_AND_PLAYER_CHECKS } from '../labs/dice/playerDiceChecks';
import { faultyParts, substitutionsFor } from '../labs/dice/substitutions';
import { PLAYER } from '../labs/dice/roles';
import type { Program } from '../java/jvm/studentJvm';
import type { CheckContext, Step } from '../engine/check';
import type { JavaType } from '../java/sources/javaType';
import { Explorer } from './driver/explorer';
import { Session } from './driver/session';
import type { Way } from './driver/way';
import type { Excuses, Game } from './game';
import { scoutingPlanFor } from './games';
import { better, hasReached, type Stage } from './ruling';
import { search, type Found } from './search';

/** A constructor or a field has no stand-in. */
const BEYOND_MENDING = ['score', 'addDie'];
/** Where a fault of Die or Player shows in a game. */
const SPOILT: readonly Stage[] = ['no roll', 'crash at the start', 'crash', 'rules'];

export const PLAYROOM: Step<Playroom> = { needs: DIE_AND_PLAYER_CHECKS, run: (context) => new Playroom(context) };

/** What the three games of one hand-in share, so that a menu is explored once. */
class Playroom {
  /** The ways that have turned out to be one game, right or wrong, and so are no other. */
  private readonly claimed = new Set<Way>();
  private readonly explorers = new Map<string, Explorer>();

  constructor(private readonly bench: CheckContext) {}

  async find(game: Game, program: Program): Promise<Found | undefined> {
    const found = await this.findFairly(game, program);
    // A guessing game for several players passes as DiceGame, and may still be an attempt at the multiplayer game.
    if (found && hasReached(found, 'settings') && game.couldBe(found.way.sample)) {
      this.claimed.add(found.way);
    }
    return found;
  }

  /** Whether one of the games has been found in this main. */
  hasPlayed(entry: JavaType): boolean {
    return [...this.claimed].some(({ session }) => session.program.entry === entry);
  }

  /** A game that fails with a faulty Die or Player is played again with working ones in their place. */
  private async findFairly(game: Game, program: Program): Promise<Found | undefined> {
    const excuses = faultyParts(this.bench, DIE_AND_PLAYER_CHECKS, program) as Excuses;
    const found = await search(game, this.explorerFor(program), excuses, this.claimed);
    if (found?.verdict === 'pass' || excuses.size === 0) return found;

    const mends = substitutionsFor(this.bench, DIE_AND_PLAYER_CHECKS, program);
    const player = program.types.find((type) => type === this.bench.roles.get(PLAYER))?.binaryName;
    const canMend = player !== undefined && Object.keys(mends).length > 0;
    const mended = canMend
      ? await search(game, this.explorerFor(program, { player, mends }), excuses, this.claimed)
      : undefined;
    const best = mended ? better(found, mended) : found;
    const isStillFaulty = canMend
      ? BEYOND_MENDING.some((part) => excuses.has(part))
      : [...excuses].some((part) => part !== 'name');
    if (
      best?.verdict !== 'fail' ||
      !isStillFaulty ||
      best.way.sample.questions.length === 0 ||
      !SPOILT.includes(best.stage)
    )
      return best;
    return {
      ...best,
      verdict: 'invalid',
      message: `Something else must be fixed first. ${best.message} A fault of Die or Player may be the cause.`,
    };
  }

  private explorerFor(program: Program, mending?: object): Explorer {
    const key = JSON.stringify([program.entry.file, program.entry.binaryName, mending]);
    const explorer =
      this.explorers.get(key) ?? new Explorer(new Session(this.bench, program, mending), scoutingPlanFor(program));
    this.explorers.set(key, explorer);
    return explorer;
  }
}
