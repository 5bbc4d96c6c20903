import type { Chance } from '../chance/chance';
import { itemAt, removeAt } from '../lists';
import { refusing, type Outcome, type Rulebook, type Transition } from '../rulebook';
import { leadingTurtle, moveTurtle, startingBoard, turtlesAtFinish } from './board';
import { cardName, DECK, HAND_SIZE, sameCard, type Card } from './card';
import { narrateTurtles, type TurtlesFact } from './facts';
import { packTurtles, unpackTurtles } from './packing';
import {
  changed,
  currentPlayer,
  lastMover,
  seatPlayers,
  withHand,
  type Phase,
  type TurtlesSetup,
  type TurtlesState,
} from './state';

export type TurtlesAction =
  | { readonly type: 'newRound' }
  | { readonly type: 'makeMove'; readonly card: Card }
  | { readonly type: 'winGame' }
  | { readonly type: 'newRace'; readonly abandon?: true };

const NEXT_ACTION: Record<Phase, TurtlesAction['type']> = {
  awaitingRound: 'newRound',
  awaitingMove: 'makeMove',
  awaitingWin: 'winGame',
  scored: 'newRace',
};

const refuse = refusing({
  'round-not-started': 'newRound has not opened the turn',
  'card-not-in-hand': 'the card is not in the hand',
  'race-over': 'a turtle has reached the finish',
  'race-not-over': 'no turtle has reached the finish',
  'win-not-claimed': 'winGame has not given the point',
});

export const turtlesRules: Rulebook<TurtlesSetup, TurtlesState, TurtlesAction, TurtlesFact> = {
  start: newGame,
  apply(state, action, chance) {
    switch (action.type) {
      case 'newRound':
        return newRound(state, chance);
      case 'makeMove':
        return makeMove(state, action.card);
      case 'winGame':
        return winGame(state);
      case 'newRace':
        return abandons(state, action) ? abandonRace(state, chance) : newRace(state, chance);
    }
  },
  legalActions: (state) => [NEXT_ACTION[state.phase]],
  standing: (state) => ({
    finished: state.phase === 'scored',
    scores: state.points,
    currentPlayerId: state.phase === 'scored' ? null : currentPlayer(state).id,
    winnerIds: state.winnerId === null ? [] : [state.winnerId],
  }),
  awaitedPlayer: (state) => (isRacing(state) ? currentPlayer(state).id : null),
  anyonesActions: ['winGame', 'newRace'],
  formalities: ['newRound', 'winGame'],
  abandons,
  narrate: narrateTurtles,
  pack: packTurtles,
  unpack: unpackTurtles,
};

function isRacing({ phase }: TurtlesState): boolean {
  return phase === 'awaitingRound' || phase === 'awaitingMove';
}

function abandons({ phase }: TurtlesState, action: TurtlesAction): boolean {
  return action.type === 'newRace' && action.abandon === true && phase !== 'scored';
}

function newGame(setup: TurtlesSetup, chance: Chance): Transition<TurtlesState, TurtlesFact> {
  const noPoints = setup.names.map(() => 0);
  const { state, facts } = startRace(setup, noPoints, 1, chance);
  return { state, facts: [{ type: 'created' }, ...facts] };
}

function newRace(state: TurtlesState, chance: Chance): Outcome<TurtlesState, TurtlesFact> {
  if (isRacing(state)) return refuse('race-not-over', 'This race is still on. Play it to the finish before newRace.');
  if (state.phase === 'awaitingWin') {
    return refuse('win-not-claimed', "Call winGame to give this race's point before newRace.");
  }
  return startRace(state.setup, state.points, state.race + 1, chance);
}

function abandonRace({ setup, points, race }: TurtlesState, chance: Chance): Transition<TurtlesState, TurtlesFact> {
  const { state, facts } = startRace(setup, points, race + 1, chance);
  return { state, facts: [{ type: 'raceAbandoned', race }, ...facts] };
}

function startRace(
  setup: TurtlesSetup,
  points: readonly number[],
  race: number,
  chance: Chance,
): Transition<TurtlesState, TurtlesFact> {
  const { playingOrder, hands, availableCards } = chance.deal(setup.names.length, setup.cardSet ?? DECK);
  return {
    state: {
      setup,
      availableCards,
      trashCards: [],
      points,
      players: seatPlayers(setup, hands),
      board: startingBoard(setup.fieldCount),
      playingOrder,
      currentPlaymaker: 0,
      winnerId: null,
      phase: 'awaitingRound',
      race,
    },
    facts: [{ type: 'raceStarted', race, playingOrder }],
  };
}

function newRound(state: TurtlesState, chance: Chance): Transition<TurtlesState, TurtlesFact> {
  if (state.phase !== 'awaitingRound') return { state, facts: [] };

  const player = currentPlayer(state);
  const facts: TurtlesFact[] = [];
  let { availableCards, trashCards, players } = state;
  const drew = player.cards.length < HAND_SIZE;
  if (drew) {
    if (availableCards.length === 0) {
      availableCards = chance.reshuffle(trashCards);
      trashCards = [];
      facts.push({ type: 'reshuffled' });
    }
    const drawn = chance.draw(availableCards);
    players = withHand(players, player, [...player.cards, itemAt(availableCards, drawn)]);
    availableCards = removeAt(availableCards, drawn);
  }
  facts.push({ type: 'roundStarted', playerId: player.id, drew });
  return { state: changed(state, { availableCards, trashCards, players, phase: 'awaitingMove' }), facts };
}

function makeMove(state: TurtlesState, played: Card): Outcome<TurtlesState, TurtlesFact> {
  if (!isRacing(state)) {
    return refuse('race-over', `A turtle has reached the finish. Call ${NEXT_ACTION[state.phase]} next.`);
  }
  const player = currentPlayer(state);
  if (state.phase === 'awaitingRound') {
    return refuse('round-not-started', `Call newRound to open the turn of ${player.name} before makeMove.`);
  }
  const position = player.cards.findIndex((card) => sameCard(card, played));
  if (position < 0) {
    const hand = player.cards.map(cardName).join(', ');
    return refuse('card-not-in-hand', `${player.name} does not hold ${cardName(played)}. The hand is ${hand}.`);
  }

  const card = itemAt(player.cards, position);
  const { board, turtles, from, to } = moveTurtle(state.board, card);
  const finishers = turtlesAtFinish(board);
  const facts: TurtlesFact[] = [{ type: 'turtleMoved', playerId: player.id, card, turtles, from, to }];
  if (finishers.length > 0) facts.push({ type: 'finishReached', turtles: finishers });
  return {
    state: changed(state, {
      board,
      players: withHand(state.players, player, removeAt(player.cards, position)),
      trashCards: [...state.trashCards, card],
      currentPlaymaker: (state.currentPlaymaker + 1) % state.playingOrder.length,
      phase: finishers.length > 0 ? 'awaitingWin' : 'awaitingRound',
    }),
    facts,
  };
}

function winGame(state: TurtlesState): Outcome<TurtlesState, TurtlesFact> {
  if (isRacing(state)) return refuse('race-not-over', 'No turtle has reached the finish yet, so nobody has won.');
  if (state.phase === 'scored') return { state, facts: [] };

  const winnerId = raceWinner(state);
  const points = state.points.map((score, id) => (id === winnerId ? score + 1 : score));
  return {
    state: changed(state, { points, winnerId, phase: 'scored' }),
    facts: [{ type: 'raceScored', winnerIds: winnerId === null ? [] : [winnerId], scores: points }],
  };
}

function raceWinner(state: TurtlesState): number | null {
  const { setup, players, board } = state;
  if (setup.pointTo === 'lastMover') return lastMover(state).id;
  const owned = players.map((player) => player.turtle);
  const leader = leadingTurtle(board, owned);
  return leader ? owned.indexOf(leader) : null;
}
