import type { Chance, Deal } from '../../rules/chance/chance';
import { range } from '../../rules/lists';
import { cardName, HAND_SIZE, sameCard, type Card } from '../../rules/turtles/card';
import { sequence, verbatim } from '../../messages/message';
import { word } from '../../messages/wording';
import { rangeHint } from '../checkDie';
import { Unreadable } from '../read/values';
import type { TraceStep } from '../../contract/trace';
import { counted, shown } from '../../support/words';
import { sameItems } from './claims';
import type { Fault } from './judge';

type Outcomes = Pick<TraceStep, 'rolls' | 'drawn' | 'playingOrder' | 'hands' | 'state'>;

const DECLARE_CARDS = 'If your cards are not two of each, list them in the setup as "cardSet".';

/**
 * Answers the rules with a step's own outcomes. Where one is absent or impossible it notes the fault and answers
 * with something possible, so that the rules can still say whether they allow the action.
 */
export class TraceChance implements Chance {
  private fault: Fault | undefined;
  private unstated: string | undefined;
  private rollCount = 0;
  private drew = false;

  constructor(private readonly outcomes: Outcomes) {}

  /** Call once the rules have accepted the action. Throws `Unreadable` if it needs an outcome that is not given. */
  finish(): Fault | undefined {
    if (this.unstated) throw new Unreadable(this.unstated);
    const { rolls = [], drawn } = this.outcomes;
    if (rolls.length !== this.rollCount) {
      const wanted = this.rollCount === 0 ? 'no die' : counted(this.rollCount, 'die', 'dice');
      const sentence = `This step rolls ${wanted}, but yours rolled ${rolls.length}.`;
      return { key: 'rolls', expected: wanted, actual: rolls, sentence };
    }
    if (drawn && !this.drew) {
      const sentence = `No card should be drawn, but yours drew ${cardName(drawn as Card)}.`;
      return { key: 'drawn', expected: null, actual: drawn, sentence };
    }
    return this.fault;
  }

  roll(sides: number): number {
    if (!this.outcomes.rolls) this.unstated = '"rolls" is missing. It must list every die rolled';
    const roll = this.outcomes.rolls?.[this.rollCount++] ?? 1;
    if (roll >= 1 && roll <= sides) return roll;
    const shows = verbatim(`Your die shows ${roll}, but a die of ${sides} sides shows 1 to ${sides}.`);
    const sentence = word(sequence(shows, rangeHint(roll, sides)));
    this.fault ??= { key: 'rolls', expected: `1 to ${sides}`, actual: roll, sentence };
    return 1;
  }

  /** The pile's order stays unknown: any card in it can be the next one. */
  reshuffle(trash: readonly Card[]): readonly Card[] {
    return trash;
  }

  draw(pile: readonly Card[]): number {
    this.drew = true;
    const drawn = this.outcomes.drawn as Card | undefined;
    const index = drawn ? pile.findIndex((card) => sameCard(card, drawn)) : -1;
    if (index >= 0) return index;
    if (!drawn && this.outcomes.state?.cards?.length === HAND_SIZE) {
      this.unstated = '"drawn" is missing. It must be the card that filled the hand';
    }
    const sentence = drawn
      ? `Yours drew ${cardName(drawn)}, but the pile has none left: every copy is in a hand or in the trash. ${DECLARE_CARDS}`
      : 'A card should be drawn, but your step has no "drawn".';
    this.fault = { key: 'drawn', expected: 'a card of the pile', actual: drawn ?? null, sentence };
    return 0;
  }

  deal(playerCount: number, cardSet: readonly Card[]): Deal {
    const { playingOrder, hands } = this.outcomes;
    const ids = range(playerCount);
    if (!playingOrder) this.unstated = '"playingOrder" is missing. It must list the player ids in playing order';
    else if (!hands) this.unstated = '"hands" is missing. It must list the cards dealt to each player';
    else {
      const availableCards = cardSet.slice();
      this.fault = orderFault(playingOrder, ids) ?? takeHands(hands as Card[][], playerCount, availableCards);
      if (!this.fault) return { playingOrder, hands: hands as Card[][], availableCards };
    }
    return { playingOrder: ids, hands: ids.map(() => []), availableCards: cardSet };
  }
}

function orderFault(order: readonly number[], ids: readonly number[]): Fault | undefined {
  if (sameItems(order, ids)) return undefined;
  const sentence = `The playing order should hold each of ${shown(ids)} once, but yours is ${shown(order)}.`;
  return { key: 'playingOrder', expected: ids, actual: order, sentence };
}

/** Removes the hands' cards from `pile`. */
function takeHands(hands: readonly (readonly Card[])[], playerCount: number, pile: Card[]): Fault | undefined {
  if (hands.length !== playerCount) {
    const sentence = `There should be ${playerCount} hands, one for each player, but yours has ${hands.length}.`;
    return { key: 'hands', expected: `${playerCount} hands`, actual: hands, sentence };
  }
  for (const [id, hand] of hands.entries()) {
    if (hand.length !== HAND_SIZE) {
      const sentence = `Player ${id} should be dealt ${HAND_SIZE} cards, but got ${hand.length}.`;
      return { key: 'hands', expected: `${HAND_SIZE} cards`, actual: hand, sentence };
    }
    for (const dealt of hand) {
      const index = pile.findIndex((card) => sameCard(card, dealt));
      if (index < 0) {
        const sentence = `Player ${id} is dealt ${cardName(dealt)}, but the deck has none left. ${DECLARE_CARDS}`;
        return { key: 'hands', expected: 'a card of the deck', actual: dealt, sentence };
      }
      pile.splice(index, 1);
    }
  }
  return undefined;
}
