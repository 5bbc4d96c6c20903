import { say, sequence } from '../../messages/message';
import type { Check, CheckContext, Step } from '../engine/check';
import { fail, notChecked, notCompiled, undecided, type Verdict } from '../engine/verdict';
import type { Program } from '../java/jvm/studentJvm';
import { placeOf, type JavaType } from '../java/sources/javaType';
import { GameFinder } from './finding/gameFinder';
import { isTitled, Naming, RANK } from './finding/naming';
import type { Found } from './finding/pieces';
import type { ConsoleGame, ConsoleLab } from './game';
import { better, hasReached } from './judging/gameVerdict';
import { placeIn } from './judging/place';
import { transcriptOf } from './judging/transcript';
import { opensWindow } from './judging/trouble';

/** What the checks of one hand-in's games share. */
type Games = { naming: Naming; finder: GameFinder; verdicts: Map<ConsoleGame, Verdict> };

/** For each of the lab's games, the check that plays it in the hand-in's own main. */
export function gameChecks(lab: ConsoleLab): Check[] {
  const games: Step<Games> = {
    needs: lab.needs,
    run(context) {
      const naming = new Naming(lab, context);
      return { naming, finder: new GameFinder(naming), verdicts: new Map() };
    },
  };
  return lab.games.map((game) => ({
    requirement: `${game.title}: game`,
    needs: [games],
    optional: game.optional,
    run: (context) => verdictOn(game, context.resultOf(games)),
  }));
}

/** Judges each game once, although one game's verdict may ask for another's. */
async function verdictOn(game: ConsoleGame, games: Games): Promise<Verdict> {
  const verdict = games.verdicts.get(game) ?? (await checkGame(game, games));
  games.verdicts.set(game, verdict);
  return verdict;
}

async function checkGame(game: ConsoleGame, games: Games): Promise<Verdict> {
  const { naming, finder } = games;
  const { lab, context } = naming;
  const namesakes = naming.classesOf(game);
  const begun = namesakes.filter((type) => !isStub(type));
  const own = begun.find((type) => isTitled(type, game)) ?? begun[0] ?? namesakes[0];
  const entries = naming.entriesFor(game);
  const isOwnPassedOver = own?.main !== undefined && !entries.some(({ type }) => type === own);
  let best: Found | undefined;
  let windowed: JavaType | undefined;
  let broken: Program | undefined;
  for (const { type, rank } of entries) {
    const [isMeant, isMenu] = [rank >= RANK.mentioned, finder.hasPlayed(type)];
    const program = await context.compile(type);
    const found = program.errors.length === 0 ? await finder.find(game, program) : undefined;
    if (found?.status === 'pass') return reported(found, lab);
    // Beside a class of the game's name, another program has to look like the game.
    const mayBeIt = found && (!own || isOwnPassedOver || program.types.includes(own) || hasReached(found, 'settings'));
    if (mayBeIt && (isMeant || isMenu)) best = better(best, found);
    if (isMeant && opensWindow(program)) windowed ??= type;
    if (program.errors.length > 0 && rank >= RANK.likely) broken ??= program;
  }

  const looksLikeIt = hasReached(best, 'settings');
  if (broken && (!looksLikeIt || broken.entry === own)) return notCompiled(broken);
  const asksSomething = best !== undefined && best.plan.sample.questions.length > 0;
  if (game.gradable && context.roles.has(game.gradable) && !asksSomething)
    return notChecked(say('console.onlyGradable'));
  if (game.optional && (own ? isStub(own) : !asksSomething)) {
    return notChecked(say('console.notAttempted', { game: game.title }));
  }
  // Another main, which asks nothing, may only try the game out.
  const needsWindow = undecided(say('console.needsLook'), say('console.needsSurroundings'));
  if (windowed && !asksSomething) return { ...needsWindow, place: placeOf(windowed, 'main') };
  const isAboutIt = own !== undefined || looksLikeIt || asksSomething || best?.status === 'invalid';
  const verdict = best && isAboutIt ? reported(best, lab) : await unplayed(game, own, context);
  if (verdict.status !== 'fail' || !game.rewritten) return verdict;

  const { as: other, doubt } = game.rewritten;
  const mayBeOther = best ? other.couldBe(best.plan.sample) : !own || own.main;
  // A teacher can only accept the other game in its place if that one works.
  const otherWorks = mayBeOther && ['pass', 'invalid'].includes((await verdictOn(other, games)).status);
  return otherWorks ? { ...verdict, doubt } : verdict;
}

function isStub({ methods, unit }: JavaType): boolean {
  return methods.every(({ statements }) => statements === 0) && !unit.hasSyntaxErrors;
}

async function unplayed({ title }: ConsoleGame, own: JavaType | undefined, context: CheckContext): Promise<Verdict> {
  if (!own) return fail(say('console.absent', { game: title }));
  const program = await context.compile(own);
  if (program.errors.length > 0) return notCompiled(program);
  const [name, place] = [own.simpleName, placeOf(own, 'main')];
  // Its main has been played, and anything but another game would have had a verdict.
  if (own.main) return { ...fail(say('console.startsOther', { name })), place };
  const isUsed = context.types.some((type) => type.main && context.usedBy(type).includes(own));
  if (isUsed) return { ...undecided(say('console.needsLook'), say('console.notReached', { name })), place };
  return { ...fail(say('console.noMain', { name })), place };
}

/** With a place and a transcript instead of the plays that they are made from. */
function reported({ plan, status, message, notes, evidence }: Found, lab: ConsoleLab): Verdict {
  const { entry } = plan.session.program;
  const played = say('console.played', { name: entry.simpleName });
  if (status === 'pass' || !evidence) return { status, notes, message: sequence(played, message) };
  const place = placeIn(evidence, lab.isPiece) ?? placeOf(entry, 'main');
  return { status, message, place, transcript: transcriptOf(evidence) };
}
