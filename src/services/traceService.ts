import { writeTraceSetup, writeTraceStep } from '../traces/traceWriter';
import type { GameReader } from '../storage/gameReader';
import type { AccessControl } from './accessControl';
import { gameNotFound, type GameRepository } from './games/gameRepository';
import type { GameCall } from './games/gameRunner';
import type { LiveGame } from './games/liveGame';
import { Pace } from './pace';

const EVENTS_OF_A_PIECE = 200;

export class TraceService {
  constructor(
    private readonly games: GameRepository,
    private readonly reader: GameReader,
    private readonly access: AccessControl,
  ) {}

  /** The trace's JSON in pieces, as a game may have 100,000 actions. */
  async export({ id, token }: GameCall): Promise<AsyncIterable<string>> {
    const game = await this.games.read(id);
    this.access.requireHost(game.record, token);
    return this.pieces(game);
  }

  private async *pieces({ record: { id, kind }, rules, setup, latest }: LiveGame): AsyncGenerator<string> {
    let before: unknown;
    let steps = 0;
    const actionsOfAPiece = Math.ceil((EVENTS_OF_A_PIECE * (latest.version + 1)) / Math.max(1, latest.lastSeq));
    const pace = new Pace();
    for (let first = 0; first <= latest.version; first += actionsOfAPiece) {
      const rows = await this.reader.log(id, { first, last: Math.min(first + actionsOfAPiece - 1, latest.version) });
      if (rows.length === 0) throw gameNotFound(id);
      let piece = '';
      for (const { version, action, facts, state } of rows) {
        const after = rules.unpack(setup, state);
        if (version === 0) {
          piece += `{"game":"${kind}","setup":${JSON.stringify(writeTraceSetup(kind, setup, after))},"steps":[`;
        } else if (action) {
          const step = writeTraceStep(kind, { action, facts, before, after });
          piece += `${steps++ > 0 ? ',' : ''}\n${JSON.stringify(step)}`;
        }
        before = after;
      }
      yield piece;
      await pace.rest();
    }
    yield '\n]}\n';
  }
}
