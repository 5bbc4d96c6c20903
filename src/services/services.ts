import type { Logger } from 'pino';
import type { Database } from '../storage/database';
import { GameReader } from '../storage/gameReader';
import { GameWriter } from '../storage/gameWriter';
import { AccessControl } from './accessControl';
import { AdminService } from './adminService';
import { DiceGameService } from './diceGameService';
import { DieService } from './dieService';
import { EventService } from './eventService';
import { BotPlayers } from './games/botPlayers';
import { GameRepository } from './games/gameRepository';
import { GameRunner } from './games/gameRunner';
import { Watchers } from './games/watchers';
import { GradingService } from './gradingService';
import { MultiplayerDiceGameService } from './multiplayerDiceGameService';
import { PigService } from './pigService';
import { TraceService } from './traceService';
import { TurtlesService } from './turtlesService';

export interface Services {
  readonly access: AccessControl;
  readonly turtles: TurtlesService;
  readonly die: DieService;
  readonly diceGame: DiceGameService;
  readonly multiplayerDiceGame: MultiplayerDiceGameService;
  readonly pig: PigService;
  readonly events: EventService;
  readonly traces: TraceService;
  readonly grading: GradingService;
  readonly admin: AdminService;
  readonly games: Pick<GameRepository, 'cachedCount'>;
  checkHealth(): Promise<void>;
  /** Stops the work that no request is waiting for. */
  close(): Promise<void>;
}

export async function startServices(database: Database, adminToken: string, _log: Logger): Promise<Services> {
  const reader = new GameReader(database);
  const writer = new GameWriter(database);
  const access = new AccessControl(adminToken);
  const watchers = new Watchers();
  const games = new GameRepository(database, reader, writer, watchers);
  const bots = new BotPlayers();
  const runner = new GameRunner(games, reader, access, bots);
  await database.listen({ heard: (notice) => games.heard(notice), missed: () => watchers.wakeAll() });
  return {
    access,
    turtles: new TurtlesService(runner),
    die: new DieService(runner),
    diceGame: new DiceGameService(runner),
    multiplayerDiceGame: new MultiplayerDiceGameService(runner),
    pig: new PigService(runner),
    events: new EventService(games, reader, access, watchers),
    traces: new TraceService(games, reader, access),
    grading: new GradingService(),
    admin: new AdminService(games, reader, access, database),
    games,
    checkHealth: () => writer.checkHealth(),
    close: () => Promise.resolve(),
  };
}
