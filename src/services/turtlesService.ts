import type { Card } from '../contract/card';
import type { NewTurtleGame, PlayerWithHand, TurtleGameView } from '../contract/turtles';
import { DEFAULTS } from '../rules/defaults';
import { itemAt, range } from '../rules/lists';
import { CARD_FACES, cardName, sameCard, type Turtle } from '../rules/turtles/card';
import type { TurtlesAction } from '../rules/turtles/game';
import { currentPlayer, type TurtlesState } from '../rules/turtles/state';
import type { Viewer } from './accessControl';
import type { GameSnapshot, Caller, GameCall } from './games/gameRunner';
import { GameService } from './games/gameService';
import { clockView, playedGameView } from './games/views';
import { invalidField } from './problem';

export class TurtlesService extends GameService<TurtlesState, TurtlesAction, TurtleGameView> {
  protected readonly kind = 'turtles';

  newGame(request: NewTurtleGame, caller: Caller): Promise<TurtleGameView> {
    const { fieldCount = DEFAULTS.fieldCount, pointTo = DEFAULTS.pointTo, ...options } = request;
    checkScriptedRace(request);
    return this.create({ ...options, settings: { fieldCount, pointTo } }, caller);
  }

  newRound(call: GameCall): Promise<TurtleGameView> {
    return this.act(call, { type: 'newRound' });
  }

  makeMove(call: GameCall, card: Card): Promise<TurtleGameView> {
    return this.act(call, { type: 'makeMove', card });
  }

  winGame(call: GameCall): Promise<TurtleGameView> {
    return this.act(call, { type: 'winGame' });
  }

  newRace(call: GameCall, abandon = false): Promise<TurtleGameView> {
    return this.act(call, abandon ? { type: 'newRace', abandon } : { type: 'newRace' });
  }

  protected view(answer: GameSnapshot<TurtlesState>): TurtleGameView {
    const { state } = answer.game;
    const view = playedGameView(answer, {
      phase: state.phase,
      race: state.race,
      fieldCount: state.setup.fieldCount,
      pointTo: state.setup.pointTo,
      board: { fields: state.board.fields as Turtle[][] },
      playingOrder: [...state.playingOrder],
      availableCardCount: state.availableCards.length,
      trashCardCount: state.trashCards.length,
      player: visibleHand(state, answer.viewer),
      ...clockView(answer.game),
    });
    const players = view.players.map((player) =>
      Object.assign(player, { turtle: itemAt(state.players, player.id).turtle }),
    );
    return Object.assign(view, { players });
  }
}

function visibleHand(state: TurtlesState, viewer: Viewer): PlayerWithHand | undefined {
  if (viewer === 'spectator') return undefined;
  const { id, name, turtle, cards } = viewer === 'host' ? currentPlayer(state) : itemAt(state.players, viewer);
  return { id, name, turtle, cards: [...cards] };
}

function checkScriptedRace({ players, deck, playingOrder }: NewTurtleGame): void {
  if (!deck && !playingOrder) return;
  if (!deck) throw invalidField('deck', 'is required together with playingOrder');
  if (!playingOrder) throw invalidField('playingOrder', 'is required together with deck');

  const ids = range(players.length);
  if (playingOrder.toSorted().join() !== ids.join()) {
    throw invalidField('playingOrder', `must hold each player id once: ${ids.join(', ')}, in any order`);
  }
  const miscounted = CARD_FACES.flatMap((face) => {
    const count = deck.filter((card) => sameCard(card, face)).length;
    return count === 2 ? [] : [`${count} of ${cardName(face)}`];
  });
  if (miscounted.length > 0) throw invalidField('deck', `must hold two of each card, but has ${miscounted.join(', ')}`);
}
