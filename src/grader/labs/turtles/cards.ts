import { MAX_CARDS } from '../../../traces/games/turtles';
import { CARD_FACES, DECK, type Card } from '../../../rules/turtles/card';
import { UserError } from '../../../support/userError';

/** Reads `--deck`: "standard", or entries such as "RED+1" and "3xBLUE-2", where "*" stands for each turtle. */
export function parseDeck(text: string): readonly Card[] {
  if (text.trim().toLowerCase() === 'standard') return DECK;
  const deck = text.split(',').flatMap((entry) => {
    const [, copies = '1', turtle, move] =
      /^(?:(\d{1,3})X)?([A-Z]+|\*)([+-]?\d)$/.exec(entry.replace(/\s/g, '').toUpperCase()) ?? [];
    const faces = CARD_FACES.filter((card) => (turtle === '*' || card.turtle === turtle) && card.move === Number(move));
    if (faces.length === 0) {
      throw new UserError(
        `--deck: "${entry.trim()}" is not a card. Write a turtle and a move of -2, -1, +1 or +2, ` +
          'as in RED+1, 3xBLUE-2 or 2x*+1, with commas between them.',
      );
    }
    return faces.flatMap((card) => Array<Card>(Number(copies)).fill(card));
  });
  if (deck.length < 10 || deck.length > MAX_CARDS) {
    throw new UserError(`--deck: a deck has 10 to ${MAX_CARDS} cards, but this one has ${deck.length}.`);
  }
  return deck;
}
