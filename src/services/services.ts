import type { Logger } from 'pino';
import { defaultGradeSettings, type GradeSettings } from '../grader/settings';
import { AssignmentStore } from '../storage/assignmentStore';
import type { Database } from '../storage/database';
import { GameReader } from '../storage/gameReader';
import { GameWriter } from '../storage/gameWriter';
import type { Space } from '../storage/space';
import { TournamentStore } from '../storage/tournamentStore';
import { AccessControl } from './accessControl';
import { AdminService } from './adminService';
import { Books, unlessErased } from './assignments/books';
import { startAssignments, type RunningAssignments } from './assignments/startAssignments';
import { startLoop } from './backgroundLoop';
import { StorageBudget, type BudgetSettings } from './budget/storageBudget';
import { startUpkeep } from './budget/upkeep';
import { ClockService } from './clockService';
import { EventService } from './eventService';
import { BotPlayers } from './games/botPlayers';
import { GameRepository } from './games/gameRepository';
import { GameRunner } from './games/gameRunner';
import { TurnClocks } from './games/turnClocks';
import { Watchers } from './games/watchers';
import { gameServices, type GameServices } from './gameServices';
import { GradingService } from './gradingService';
import type { HandInAdminService } from './handIns/handInAdminService';
import type { HandInService } from './handIns/handInService';
import { HandInWorkers } from './handIns/handInWorkers';
import type { HandInSettings, RubricOf } from './handIns/intake';
import { startHandIns } from './handIns/startHandIns';
import { startLti, type LtiServices } from './lti/startLti';
import { PigStrategyService } from './pigStrategyService';
import { PigWorkers } from './pigWorkers/pigWorkers';
import { Quarantine } from './quarantine';
import { newId } from './secrets';
import { TournamentService } from './tournamentService';
import { TraceService } from './traceService';

export interface Services extends GameServices, RunningAssignments, LtiServices {
  readonly access: AccessControl;
  readonly clocks: ClockService;
  readonly events: EventService;
  readonly traces: TraceService;
  readonly grading: GradingService;
  readonly pigStrategy: PigStrategyService;
  readonly tournaments: TournamentService;
  readonly handIns: HandInService;
  readonly handInAdmin: HandInAdminService;
  readonly admin: AdminService;
  readonly budget: StorageBudget;
  readonly games: Pick<GameRepository, 'cachedCount'>;
  checkHealth(): Promise<void>;
  /** Stops the work that no request is waiting for. */
  close(): Promise<void>;
}

export interface ServicesSettings extends BudgetSettings {
  /** Games with no action for this long are erased, and so are such assignments, and hand-ins of this age. */
  readonly keepDays?: number;
  readonly handIns?: HandInSettings;
  /** For assignments. Those of `handIns` go first, as one grader serves both. */
  readonly grading?: GradeSettings;
}

export async function startServices(
  database: Database,
  adminToken: string,
  log: Logger,
  settings: ServicesSettings,
): Promise<Services> {
  const reader = new GameReader(database);
  const writer = new GameWriter(database);
  const books = new Books(new AssignmentStore(database, newId()));
  const access = new AccessControl(adminToken, settings.handIns?.courseKey, (hash) => books.store.findLink(hash));
  const watchers = new Watchers();
  // A reading takes the place of what was admitted before it, and so must include that.
  const space: Pick<Space, 'measure'> = { measure: () => writer.settled().then(() => database.space.measure()) };
  const budget = new StorageBudget(space, settings, log);
  const games = new GameRepository(database, reader, writer, watchers, budget);
  const admin = new AdminService(games, reader, access, database.space, budget);
  const workers = new PigWorkers();
  const grading = new GradingService();
  const bots = new BotPlayers(workers);
  const runner = new GameRunner(games, reader, access, bots, budget);
  const clocks = new TurnClocks(games, reader, bots);
  await budget.measure();
  const jobs = { log, quarantine: new Quarantine() };
  const java = new HandInWorkers();
  const rubricOf: RubricOf = (id) => books.read(id, ({ rubric }) => ({ rubric })).catch(unlessErased);
  // Before any other loop, as it may refuse to start.
  const { close: closeHandIns, ...handIns } = await startHandIns(
    database,
    budget,
    settings,
    { workers: java, rubricOf },
    jobs,
  );
  const { close: closeAssignments, ...assignments } = startAssignments(
    {
      books,
      space: database.space,
      budget,
      workers: java,
      handIns: handIns.handIns,
      grading: settings.handIns?.grading ?? settings.grading ?? defaultGradeSettings(),
    },
    jobs,
  );
  const { close: closeLti, ...lti } = startLti(
    { ...assignments, database, books, budget, lab: settings.handIns?.lab },
    log,
  );
  const tournaments = new TournamentService(new TournamentStore(database, newId()), workers, budget, jobs);
  await database.listen({ heard: (notice) => games.heard(notice), missed: () => watchers.wakeAll() });
  // Before any request, so that none sees a deadline from before the start. Should it fail, the loop tries again.
  await clocks.look().catch(() => undefined);
  const loops = [
    startLoop('A turn clock', 200, log, () => clocks.look()),
    ...startUpkeep(
      { database, budget, admins: [admin, handIns.handInAdmin, assignments.assignments], keepDays: settings.keepDays },
      log,
    ),
  ];
  return {
    access,
    ...gameServices(runner),
    clocks: new ClockService(runner),
    events: new EventService(games, reader, access, watchers),
    traces: new TraceService(games, reader, access),
    grading,
    pigStrategy: new PigStrategyService(workers),
    tournaments,
    admin,
    budget,
    ...handIns,
    ...assignments,
    ...lti,
    games,
    checkHealth: () => writer.checkHealth(),
    async close() {
      await Promise.all([
        ...loops.map((stop) => stop()),
        tournaments.close(),
        closeHandIns(),
        closeAssignments(),
        closeLti(),
      ]);
      await Promise.all([workers.close(), grading.close(), java.close()]);
    },
  };
}
