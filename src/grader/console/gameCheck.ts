import type { Program } from '../java/jvm/studentJvm';
import type { Check, CheckContext } from '../engine/check';
import { notCompiled, verdictOf, type Judgement } from '../engine/unconverted';
import { placeOf, type JavaType } from '../java/sources/javaType';
import { entriesFor } from './entries';
import type { Game } from './game';
import { gameOfType, isGameClass } from './games';
import { judgementOf } from './judgement';
import { multiplayerGame } from './multiplayer/multiplayerGame';
import { PLAYROOM } from './playroom';
import { better, hasReached, unsure } from './ruling';
import type { Found } from './search';

const REWRITTEN =
  'There is a multiplayer game but no guessing game. DiceGame may have been rewritten for the extra challenge.';

/** Plays the game in the hand-in's own main. */
export function gameCheck(game: Game): Check {
  return {
    requirement: `${game.title}: game`,
    needs: [PLAYROOM],
    optional: game.optional,
    run: async (bench) => verdictOf(await judge(game, bench)),
  };
}

async function judge(game: Game, bench: CheckContext): Promise<Judgement> {
  const playroom = bench.resultOf(PLAYROOM);
  let best: Found | undefined;
  let broken: Program | undefined;
  for (const { type, isMeant } of entriesFor(game, bench)) {
    const isMenu = playroom.hasPlayed(type);
    const program = await bench.compile(type);
    const found = program.errors.length === 0 ? await playroom.find(game, program) : undefined;
    if (found?.verdict === 'pass') return judgementOf(found);
    if (found && (isMeant || isMenu)) best = better(best, found);
    if (program.errors.length > 0 && isMeant) broken ??= program;
  }

  const own = bench.types.find((type) => isGameClass(type, game));
  const looksLikeIt = best !== undefined && hasReached(best, 'settings');
  if (broken && (!looksLikeIt || (gameOfType(broken.entry) === game && broken.entry === own)))
    return notCompiled(broken);
  const asksSomething = best !== undefined && best.way.sample.questions.length > 0;
  if (game.gradable && bench.roles.has(game.gradable) && !asksSomething) {
    return { verdict: 'not-checked', message: 'The game implements Gradable, and has no console game to play.' };
  }
  if (game.optional && (own ? isStub(own) : !asksSomething)) {
    return { verdict: 'not-checked', message: `${game.title} was not attempted.` };
  }
  const isAboutIt = own ? best?.way.session.program.types.includes(own) : asksSomething || best?.verdict === 'invalid';
  const judgement = best && (isAboutIt || looksLikeIt) ? judgementOf(best) : await unplayed(game, own, bench);
  const mayBeRewritten = !game.optional && judgement.verdict === 'fail' && isRewritten(best, own, bench);
  return mayBeRewritten ? { ...judgement, doubt: REWRITTEN } : judgement;
}

/** The handout's first extra challenge is to rewrite DiceGame, and a student may not have kept the original. */
function isRewritten(found: Found | undefined, own: JavaType | undefined, { types }: CheckContext): boolean {
  if (found) return multiplayerGame.couldBe(found.way.sample);
  return !own && types.some((type) => isGameClass(type, multiplayerGame));
}

function isStub({ methods, unit }: JavaType): boolean {
  return methods.every(({ statements }) => statements === 0) && !unit.hasSyntaxErrors;
}

async function unplayed({ title }: Game, own: JavaType | undefined, bench: CheckContext): Promise<Judgement> {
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
