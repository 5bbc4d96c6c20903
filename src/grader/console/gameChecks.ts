import { say, sequence } from '../../messages/message';
import type { Check, CheckContext, Step } from '../engine/check';
import { fail, notChecked, notCompiled, undecided, type Verdict } from '../engine/verdict';
import type { Program } from '../java/jvm/studentJvm';
import { placeOf, type JavaType } from '../java/sources/javaType';
import { entriesFor } from './finding/entries';
import { GameFinder } from './finding/gameFinder';
import { isGameClass, isTitled } from './finding/naming';
import type { ConsoleGame, ConsoleLab } from './game';
import { better, hasReached, type Found } from './judging/gameVerdict';
import { placeIn } from './judging/place';
import { transcriptOf } from './judging/transcript';
import { opensWindow } from './judging/trouble';

type Referee = (game: ConsoleGame) => Promise<Verdict>;

/** For each of the lab's games, the check that plays it in the hand-in's own main. */
export function gameChecks(lab: ConsoleLab): Check[] {
  const referee: Step<Referee> = { needs: lab.needs, run: (context) => refereeOf(lab, context) };
  return lab.games.map((game) => ({
    requirement: `${game.title}: game`,
    needs: [referee],
    optional: game.optional,
    run: (context) => context.resultOf(referee)(game),
  }));
}

/** Judges each game once, although one game's verdict may ask for another's. */
function refereeOf(lab: ConsoleLab, context: CheckContext): Referee {
  const finder = new GameFinder(lab, context);
  const verdicts = new Map<ConsoleGame, Promise<Verdict>>();
  return function referee(game) {
    const verdict = verdicts.get(game) ?? checkGame(lab, game, context, finder, referee);
    verdicts.set(game, verdict);
    return verdict;
  };
}

async function checkGame(
  lab: ConsoleLab,
  game: ConsoleGame,
  context: CheckContext,
  finder: GameFinder,
  referee: Referee,
): Promise<Verdict> {
  const namesakes = context.types.filter((type) => isGameClass(lab, type, game, context));
  const begun = namesakes.filter((type) => !isStub(type));
  const own = begun.find((type) => isTitled(type, game)) ?? begun[0] ?? namesakes[0];
  const entries = entriesFor(lab, game, context);
  const isOwnPassedOver = own?.main !== undefined && !entries.some(({ type }) => type === own);
  let best: Found | undefined;
  let windowed: JavaType | undefined;
  let broken: Program | undefined;
  for (const { type, isMeant, isCertain } of entries) {
    const isMenu = finder.hasPlayed(type);
    const program = await context.compile(type);
    const found = program.errors.length === 0 ? await finder.find(game, program) : undefined;
    if (found?.status === 'pass') return reported(found, lab);
    // Beside a class of the game's name, another program has to look like the game.
    const mayBeIt = found && (!own || isOwnPassedOver || program.types.includes(own) || hasReached(found, 'settings'));
    if (mayBeIt && (isMeant || isMenu)) best = better(best, found);
    if (isMeant && opensWindow(program)) windowed ??= type;
    if (program.errors.length > 0 && isCertain) broken ??= program;
  }

  const looksLikeIt = best !== undefined && hasReached(best, 'settings');
  if (broken && (!looksLikeIt || broken.entry === own)) return notCompiled(broken);
  const asksSomething = best !== undefined && best.plan.sample.questions.length > 0;
  if (game.gradable && context.roles.has(game.gradable) && !asksSomething)
    return notChecked(say('console.onlyGradable'));
  if (game.optional && (own ? isStub(own) : !asksSomething)) {
    return notChecked(say('console.notAttempted', { game: game.title }));
  }
  // Another main, which asks nothing, may only try the game out.
  if (windowed && !asksSomething) {
    return {
      ...undecided(say('console.needsLook'), say('console.needsSurroundings')),
      place: placeOf(windowed, 'main'),
    };
  }
  const isAboutIt = own !== undefined || looksLikeIt || asksSomething || best?.status === 'invalid';
  const verdict = best && isAboutIt ? reported(best, lab) : await unplayed(game, own, context);
  if (verdict.status !== 'fail' || !game.rewritten) return verdict;

  const { as: other, doubt } = game.rewritten;
  const mayBeOther = best ? other.couldBe(best.plan.sample) : !own || own.main;
  // A teacher can only accept the other game in its place if that one works.
  return mayBeOther && ['pass', 'invalid'].includes((await referee(other)).status) ? { ...verdict, doubt } : verdict;
}

function isStub({ methods, unit }: JavaType): boolean {
  return methods.every(({ statements }) => statements === 0) && !unit.hasSyntaxErrors;
}

async function unplayed({ title }: ConsoleGame, own: JavaType | undefined, context: CheckContext): Promise<Verdict> {
  if (!own) return fail(say('console.absent', { game: title }));
  const program = await context.compile(own);
  if (program.errors.length > 0) return notCompiled(program);
  const name = own.simpleName;
  const isUsed = context.types.some((type) => type.main && context.usedBy(type).includes(own));
  // Its main has been played, and anything but another game would have had a verdict.
  const verdict = own.main
    ? fail(say('console.startsOther', { name }))
    : isUsed
      ? undecided(say('console.needsLook'), say('console.notReached', { name }))
      : fail(say('console.noMain', { name }));
  return { ...verdict, place: placeOf(own, 'main') };
}

/** With a place and a transcript instead of the plays that they are made from. */
function reported({ plan, learned: { stage, evidence }, ...verdict }: Found, lab: ConsoleLab): Verdict {
  const { entry, types } = plan.session.program;
  if (verdict.status === 'pass') {
    return { ...verdict, message: sequence(say('console.played', { name: entry.simpleName }), verdict.message) };
  }
  const place = (evidence && placeIn(evidence, types, (type) => lab.isPiece(type))) ?? placeOf(entry, 'main');
  return { ...verdict, place, transcript: evidence && transcriptOf(evidence), learned: { stage } };
}
