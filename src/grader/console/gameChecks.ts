import { say, sequence } from '../../messages/message';
import type { Check, CheckContext, Step } from '../engine/check';
import { fail, notChecked, notCompiled, undecided, type Place, type Verdict } from '../engine/verdict';
import type { Program } from '../java/jvm/studentJvm';
import { methodNamed, placeOf, type JavaType } from '../java/sources/javaType';
import { stepsAfter } from './driver/play';
import { entriesFor } from './finding/entries';
import { GameFinder, type Found } from './finding/gameFinder';
import { isGameClass } from './finding/naming';
import type { ConsoleGame, ConsoleLab } from './game';
import { better, hasReached, type Evidence } from './judging/gameVerdict';
import { transcriptOf } from './judging/transcript';

/** For each of the lab's games, the check that plays it in the hand-in's own main. */
export function gameChecks(lab: ConsoleLab): Check[] {
  const finder: Step<GameFinder> = { needs: lab.needs, run: (context) => new GameFinder(lab, context) };
  return lab.games.map((game) => ({
    requirement: `${game.title}: game`,
    needs: [finder],
    optional: game.optional,
    run: (context) => checkGame(lab, game, context, context.resultOf(finder)),
  }));
}

async function checkGame(
  lab: ConsoleLab,
  game: ConsoleGame,
  context: CheckContext,
  finder: GameFinder,
): Promise<Verdict> {
  let best: Found | undefined;
  let broken: Program | undefined;
  for (const { type, isMeant } of entriesFor(lab, game, context)) {
    const isMenu = finder.hasPlayed(type);
    const program = await context.compile(type);
    const found = program.errors.length === 0 ? await finder.find(game, program) : undefined;
    if (found?.status === 'pass') return reported(found, lab);
    if (found && (isMeant || isMenu)) best = better(best, found);
    if (program.errors.length > 0 && isMeant) broken ??= program;
  }

  const own = context.types.find((type) => isGameClass(lab, type, game));
  const looksLikeIt = best !== undefined && hasReached(best, 'settings');
  if (broken && (!looksLikeIt || broken.entry === own)) return notCompiled(broken);
  const asksSomething = best !== undefined && best.plan.sample.questions.length > 0;
  if (game.gradable && context.roles.has(game.gradable) && !asksSomething)
    return notChecked(say('console.onlyGradable'));
  if (game.optional && (own ? isStub(own) : !asksSomething)) {
    return notChecked(say('console.notAttempted', { game: game.title }));
  }
  const isAboutIt = own ? best?.plan.session.program.types.includes(own) : asksSomething || best?.status === 'invalid';
  const verdict = best && (isAboutIt || looksLikeIt) ? reported(best, lab) : await unplayed(game, own, context);
  if (verdict.status !== 'fail' || !game.rewritten) return verdict;

  const { as: other, doubt } = game.rewritten;
  const hasOnlyOther = !own && context.types.some((type) => isGameClass(lab, type, other));
  return (best ? other.couldBe(best.plan.sample) : hasOnlyOther) ? { ...verdict, doubt } : verdict;
}

function isStub({ methods, unit }: JavaType): boolean {
  return methods.every(({ statements }) => statements === 0) && !unit.hasSyntaxErrors;
}

async function unplayed({ title }: ConsoleGame, own: JavaType | undefined, context: CheckContext): Promise<Verdict> {
  if (!own) return fail(say('console.absent', { game: title }));
  const program = await context.compile(own);
  if (program.errors.length > 0) return notCompiled(program);
  const name = own.simpleName;
  const verdict = context.types.some((type) => type.main && context.usedBy(type).includes(own))
    ? undecided(say('console.needsLook'), say('console.notReached', { name }))
    : fail(say('console.noMain', { name }));
  return { ...verdict, place: placeOf(own) };
}

/** With a place and a transcript instead of the plays that they are made from. */
function reported({ plan, learned: { stage, evidence }, ...verdict }: Found, lab: ConsoleLab): Verdict {
  const { entry, types } = plan.session.program;
  if (verdict.status === 'pass') {
    return { ...verdict, message: sequence(say('console.played', { name: entry.simpleName }), verdict.message) };
  }
  const place = (evidence && placeIn(evidence, types, lab)) ?? placeOf(entry, 'main');
  return { ...verdict, place, transcript: evidence && transcriptOf(evidence), learned: { stage } };
}

/** A crash is where it happened. Any other fault is in the game's own code, not in the pieces that it calls. */
function placeIn(
  { play, until, at, method }: Evidence,
  types: readonly JavaType[],
  lab: ConsoleLab,
): Place | undefined {
  const owner = types.find((type) => method !== undefined && methodNamed(type, method));
  if (owner) return placeOf(owner, method);
  const last = stepsAfter(play, undefined, until).findLast((step) => step.type !== 'end');
  const frames = [at ?? last?.site ?? []].flat().flatMap(({ type, line }) => {
    const declaring = types.find(({ binaryName }) => binaryName === type);
    return declaring ? { declaring, line } : [];
  });
  const frame = frames.find(({ declaring }) => !lab.isPiece(declaring)) ?? frames[0];
  return frame && { file: frame.declaring.file, line: frame.line };
}
