import { historyOf, mendsFor } from '../dice/mends';
import { MEND_FIRST } from '../dice/parts';
import { DIE, GUESSING_RULES, PIG_RULES, PLAYER } from '../dice/roles';
import type { Program } from '../jvm/studentJvm';
import { notCompiled, type Judgement, type RequirementCheck, type Workbench } from '../lab';
import { placeOf, type JavaType } from '../sources/javaType';
import { Explorer } from './driver/explorer';
import { Session } from './driver/session';
import type { Way } from './driver/way';
import { entriesFor } from './entries';
import type { Excuses, Game } from './game';
import { gameOfType, scoutingPlanFor } from './games';
import { judgementOf } from './judgement';
import { better, hasReached, unsure } from './ruling';
import { search, type Found } from './search';

/** What the three games of one hand-in share. */
interface Findings {
  readonly explorers: Map<string, Explorer>;
  /** The ways that have passed as one game, and so are no other. */
  readonly taken: Set<Way>;
}

const findingsByBench = new WeakMap<Workbench, Findings>();

/** Plays the game in the hand-in's own main. Must come after the checks of Die and Player. */
export function gameCheck(game: Game): RequirementCheck {
  return {
    requirements: [`${game.title}: game`],
    optional: game.optional,
    run: async (bench) => [await judge(game, bench)],
  };
}

async function judge(game: Game, bench: Workbench): Promise<Judgement> {
  const findings = findingsByBench.get(bench) ?? { explorers: new Map<string, Explorer>(), taken: new Set<Way>() };
  findingsByBench.set(bench, findings);
  const played = [...findings.taken].map(({ session }) => session.program.entry);
  let best: Found | undefined;
  let broken: Program | undefined;
  for (const { type, isMeant } of entriesFor(game, bench, played)) {
    const program = await bench.compile(type);
    if (program.errors.length > 0) {
      if (isMeant) broken ??= program;
      continue;
    }
    const found = await searchFairly(game, program, bench, findings);
    if (found && (isMeant || found.verdict === 'pass')) best = better(best, found);
    if (best?.verdict !== 'pass') continue;
    findings.taken.add(best.way);
    return judgementOf(best);
  }
  const isOwnBroken =
    broken &&
    gameOfType(broken.entry) === game &&
    best?.way.session.program.entry.simpleName !== broken.entry.simpleName;
  if (broken && (!best || isOwnBroken || !hasReached(best, 'settings'))) return notCompiled(broken);
  const isGradable =
    bench.cast.has(game.title === 'PigGame' ? PIG_RULES : GUESSING_RULES) && game.title !== 'MultiplayerDiceGame';
  if (isGradable && !(best && best.way.sample.questions.length > 0)) {
    return { verdict: 'not-checked', message: 'The game implements Gradable, and has no console game to play.' };
  }
  const own = bench.types.find((type) => gameOfType(type) === game && !/(die|dice|player)$/i.test(type.simpleName));
  const isStub = own?.methods.every(({ statements }) => statements === 0) && !own.unit.hasSyntaxErrors;
  if (game.optional && (own ? isStub : !best))
    return { verdict: 'not-checked', message: `${game.title} was not attempted.` };
  const reachedOwn = !own || best?.way.session.program.types.includes(own) === true;
  return best && (reachedOwn || hasReached(best, 'settings')) ? judgementOf(best) : unplayed(game, own, bench);
}

/** A game that fails with a faulty Die or Player is played again with working ones in their place. */
async function searchFairly(
  game: Game,
  program: Program,
  bench: Workbench,
  { explorers, taken }: Findings,
): Promise<Found | undefined> {
  const explorerFor = (input?: object): Explorer => {
    const key = JSON.stringify([program.entry.file, program.entry.binaryName, input]);
    const explorer = explorers.get(key) ?? new Explorer(new Session(bench, program, input), scoutingPlanFor(program));
    explorers.set(key, explorer);
    return explorer;
  };
  const excuses = excusesFor(program, bench);
  const found = await search(game, explorerFor(), excuses, taken);
  if (found?.verdict === 'pass' || excuses.size === 0) return found;

  const mends = mendsFor(bench, program);
  const player = program.types.find((type) => type === bench.cast.get(PLAYER))?.binaryName;
  const mended =
    player && Object.keys(mends).length > 0
      ? await search(game, explorerFor({ player, mends }), excuses, taken)
      : undefined;
  const best = mended ? better(found, mended) : found;
  const isUnmended = !mended || excuses.has('addDie');
  const mayBeTheirs =
    best?.verdict === 'fail' &&
    isUnmended &&
    ['crash', 'crash at the start', 'rules'].includes(best.stage) &&
    [...excuses].some((part) => part !== 'name');
  return mayBeTheirs
    ? {
        ...best,
        verdict: 'invalid',
        message: `${MEND_FIRST} ${best.message} A fault of Die or Player may be the cause.`,
      }
    : best;
}

function excusesFor({ types }: Program, bench: Workbench): Excuses {
  const uses = [DIE, PLAYER].map((role) => types.some((type) => type === bench.cast.get(role)));
  const isOfDie = (part: string): boolean => ['sides', 'roll', 'samples'].includes(part);
  const faulty = [...historyOf(bench).findings].filter(([, { verdict }]) => verdict !== 'pass').map(([part]) => part);
  return new Set(faulty.filter((part) => !['takeTurn', 'getWinners'].includes(part) && uses[isOfDie(part) ? 0 : 1]));
}

async function unplayed({ title }: Game, own: JavaType | undefined, bench: Workbench): Promise<Judgement> {
  if (!own) return { verdict: 'fail', message: `There is no class ${title}, and no main method plays that game.` };
  const program = await bench.compile(own);
  if (program.errors.length > 0) return notCompiled(program);
  if (!bench.types.some((type) => type.main && bench.usedBy(type).includes(own))) {
    return {
      verdict: 'fail',
      message: `${own.simpleName} has no main method, and no other main starts it.`,
      ...placeOf(own),
    };
  }
  const { verdict, message } = unsure(
    'no roll',
    `No answers that the grader tried lead to the game in ${own.simpleName}.`,
  );
  return { verdict, message, ...placeOf(own) };
}
