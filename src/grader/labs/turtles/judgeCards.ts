import { say, sequence, type Message } from '../../../messages/message';
import { cardName } from '../../../rules/turtles/card';
import { sameCards, sameList } from '../../../traces/replay/claims';
import { fail } from '../../engine/verdict';
import type { Rulings } from '../../settings';
import { cardsIn, changedHand, handOf, samePosition, shownCards, without, type Position } from './position';
import type { Move, Race, Turn } from './race';
import { departure, met, note, on, type RaceVerdict, type RaceVerdicts } from './requirements';

/** So many shuffled cards come in a given order less than once in ten billion times. */
const RUN = 10;

/** Follows the cards through one turn, from where they really were before it. */
export function* judgeCards(turn: Turn, rulings: Rulings): RaceVerdicts {
  const { before, opened, move } = turn;
  yield* opened.pile ? judgeDraw(before, opened, rulings) : judgeHiddenPile(before, opened, rulings);
  if (move?.isInHand && !move.thrown && !samePosition(opened, move.after)) yield* judgeDiscard(turn, move, rulings);
}

function* judgeDraw(before: Position, after: Position, rulings: Rulings): RaceVerdicts {
  const leak = leakIn('newRound', before, after);
  if (!leak) return yield* judgeReshuffle(before, after, rulings);
  const reshuffled = (after.pile?.length ?? 0) > (before.pile?.length ?? 0);
  yield on('cards', fail(leak, say(reshuffled ? 'hint.emptyTheTrash' : 'hint.takeFromPile')));
}

/** Without the pile, all that can be seen is a card that is in play more often than the deck has it. */
function* judgeHiddenPile(before: Position, after: Position, { deck }: Rulings): RaceVerdicts {
  if (!deck) return;
  const [extra] = without(cardsIn(after), deck);
  const isNew = extra && without(cardsIn(before), deck).length === 0;
  if (isNew) yield on('cards', fail(say('turtles.drawnTooOften', { card: cardName(extra) })));
  else if (before.trash?.length && after.trash?.length === 0) yield met('cards');
}

function* judgeReshuffle({ pile = [], trash = [] }: Position, after: Position, rulings: Rulings): RaceVerdicts {
  if ((after.trash?.length ?? 0) >= trash.length) return;
  yield met('cards');
  // The pile's last card may be drawn first.
  if (pile.length > 1)
    yield departure('early-reshuffle', rulings, say('turtles.earlyReshuffle', { count: pile.length }));
}

function* judgeDiscard({ playerId: player, opened }: Turn, move: Move, rulings: Rulings): RaceVerdicts {
  const { card, after } = move;
  const played = { player, card: cardName(card) };
  const wrong = (message: Message, namesCause = true): RaceVerdict =>
    on('cards', fail(message), { method: 'makeMove', namesCause });

  const other = changedHand(opened, after, player);
  if (other !== undefined) {
    const hands = { other, held: shownCards(handOf(opened, other)), holds: shownCards(handOf(after, other)) };
    return yield wrong(say('turtles.leavesOtherHand', { ...played, ...hands }));
  }
  const [held, holds] = [handOf(opened, player), handOf(after, player)];
  const kept = without(held, [card]);
  const lost = without(kept, holds);
  if (lost.length > 0) return yield wrong(say('turtles.otherCardLeaves', { ...played, lost: shownCards(lost) }));
  const pileChanged = !sameCards(opened.pile ?? [], after.pile ?? []);
  const drewEarly = holds.length === held.length && (pileChanged || !sameCards(held, holds));
  // With the pile out of sight, a card that stayed cannot be told from its twin, newly drawn.
  const stayed = holds.length > kept.length && !drewEarly && opened.pile;
  if (stayed) return yield wrong(say('turtles.staysInHand', played), false);

  const { trash, pile = [] } = opened;
  if (trash && after.trash && !sameCards(after.trash, [...trash, card])) {
    const counts = { due: trash.length + 1, count: after.trash.length };
    const mayBeReshuffle = counts.count <= 1 && (after.pile ? after.pile.length > pile.length + 1 : trash.length > 1);
    if (!mayBeReshuffle) return yield wrong(say('turtles.notInTrash', { ...played, ...counts }));
  }
  const leak = opened.pile && leakIn('makeMove', opened, after);
  if (leak) return yield wrong(sequence(say('turtles.playerPlayed', played), leak), false);
  yield* judgeReshuffle(opened, after, rulings);
  if (drewEarly) yield note('turns', 'early-draw', say('turtles.earlyDraw'));
}

/** What to say if a call lost or doubled cards. */
function leakIn(method: string, before: Position, after: Position): Message | undefined {
  const [had, has] = [cardsIn(before), cardsIn(after)];
  if (sameCards(had, has)) return undefined;
  const doubled = without(has, had);
  const cards = doubled.length > 0 ? doubled : without(had, has);
  return sequence(
    say('turtles.sizesBefore', { method, pile: before.pile?.length ?? 0, trash: before.trash?.length ?? 0 }),
    say('turtles.sizesAfter', { method, pile: after.pile?.length ?? 0, trash: after.trash?.length ?? 0 }),
    say(doubled.length > 0 ? 'turtles.doubled' : 'turtles.lost', { count: cards.length, cards: shownCards(cards) }),
  );
}

/** Goes by the cards that are drawn and not by the pile's order, since a program may draw from anywhere in it. */
export function* judgeReshuffleOrder({ turns }: Race): RaceVerdicts {
  const reshuffle = turns.findIndex(({ before, opened }) => (opened.trash?.length ?? 0) < (before.trash?.length ?? 0));
  if (reshuffle < RUN) return;
  const played = turns.slice(0, reshuffle).flatMap(({ move }) => (move ? cardName(move.card) : []));
  const drawn = turns
    .slice(reshuffle)
    .flatMap(({ playerId, before, opened }) => without(handOf(opened, playerId), handOf(before, playerId)))
    .map(cardName);
  // The first two draws may still come from the old pile.
  const isDrawn = (run: string[]): boolean => [0, 1, 2].some((skip) => sameList(run, drawn.slice(skip, skip + RUN)));
  const cards = [played.slice(0, RUN), played.toReversed().slice(0, RUN)].find(isDrawn);
  if (cards && new Set(cards).size >= RUN / 2) yield on('cards', fail(say('turtles.trashNotShuffled', { cards })));
}
