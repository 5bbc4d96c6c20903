import type { StateKey, TraceSetup } from '../../contract/trace';
import { players, type ScenarioDraft } from './draft';
import { race, type Race } from './race';

/** Five players, so that every turtle has an owner whether or not a program races the others. */
const ORDER = [2, 0, 4, 1, 3];

/** The last mover owns the winning turtle, so both values of pointTo give the same point. */
const GREEN_WINS = 'B+2 G+2 B+2 G+2 G+1';

const BOARD: StateKey[] = ['fields'];
const TURN: StateKey[] = ['fields', 'cards', 'currentPlayerId'];
const POINT: StateKey[] = ['fields', 'scores', 'winnerIds'];

const OWNER: TraceSetup = { pointTo: 'turtleOwner' };

function scenario(basis: ScenarioDraft['basis']) {
  return (
    name: string,
    description: string,
    report: StateKey[],
    races: Race[],
    settings: TraceSetup = {},
  ): ScenarioDraft => {
    const { playingOrder = [], hands } = races[0] ?? {};
    return {
      name: `turtles-${name}`,
      basis,
      description,
      report,
      setup: {
        players: players(playingOrder.length),
        fieldCount: 8,
        pointTo: 'lastMover',
        ...settings,
        playingOrder,
        hands,
      },
      steps: races.flatMap(({ steps, ...deal }, index) =>
        index === 0 ? steps : [{ action: 'newRace', ...deal }, ...steps],
      ),
    };
  };
}

/** These stay within fields 0 to 3 and play no card past the start, so they fit any board and any ruling. */
const handout = scenario('handout');
const ruling = scenario('ruling');

// prettier-ignore
export const TURTLES_1: readonly ScenarioDraft[] = [
  handout('playing-order', 'The turn passes in the drawn order, and from its end to its beginning.', ['currentPlayerId'],
    [race(ORDER, 'R+1 R-1 B+2 B-2 Y+1 Y-1 G+2')]),
  handout('hands', 'A move uses up one card, even of two alike, and newRound fills the hand to five.', ['cards'],
    [race(ORDER, 'R+1 R-1 B+2 B-2 Y+1 Y-1 G+2 G-2 P+1 P-1 R+1 open')]),
  handout('every-move', 'A card moves its turtle by its number, forward or back.', BOARD,
    [race(ORDER, 'R+2 R+1 R-2 R+2 R-1')]),
  handout('start-field', 'Turtles do not stack on the start, not even those that return to it together.', BOARD,
    [race(ORDER, 'R+1 B+1 R-1 R+2 Y+1')]),
  handout('stacking', 'A turtle lands on top of those on its new field.', BOARD,
    [race(ORDER, 'R+1 G+1 Y+2 Y-1 B+1')]),
  handout('carrying', 'A turtle carries those above it, in order, and leaves those below.', BOARD,
    [race(ORDER, 'R+1 B+1 Y+1 G+2 B+1 G+1 B-2 Y+1')]),
  handout('illegal-card', 'A card that is not in the hand is refused, and nothing changes.', TURN,
    [race(ORDER, 'R+2 open ?B+1 ?R+2 ?G+2 G+1 B+1')]),

  ruling('past-the-start', 'A move past the start stops on it.', BOARD,
    [race(ORDER, 'R+1 B+1 R-2 B+2')]),
  ruling('backward-from-start', 'A backward card for a turtle on the start is used up and moves nothing.', TURN,
    [race(ORDER, 'R-1 B-2 R+1')]),
  ruling('past-the-finish', 'A move past the finish stops on it.', POINT,
    [race([3, 0, 4, 1, 2], 'B+2 G+2 B+2 B+1 B+1 G+2 winGame')]),
  ruling('short-board', 'The last field is the finish, however many there are.', POINT,
    [race(ORDER.toReversed(), 'B+1 B-1 R+2 Y+1 R+1 winGame')], { fieldCount: 4 }),
  ruling('three-players', 'All five turtles race, whether or not they have an owner.', TURN,
    [race([1, 2, 0], 'P+1 G+2 Y+1 P+1')]),
  ruling('reshuffle', 'When the pile is empty the trash becomes the pile, and there are still 40 cards.',
    ['cards', 'availableCardCount', 'trashCardCount'],
    [race(ORDER, 'Y+2 Y-2 B+2 B-2 R+2 R-2 G+2 G-2 P+2 P-2 Y+1 Y-1 B+1 B-1 R+1 R-1 G+1 G-1 P+1 P-1 Y+2 B+2 R+1 G+1 P+2')]),
  ruling('point-to-last-mover', 'The player who moved last gets the point, whoever owns the turtle.', POINT,
    [race(ORDER, 'B+2 R+2 B+2 R+2 R+1 winGame')]),
  ruling('point-to-turtle-owner', 'With turtleOwner, the lowest turtle on the finish gets its owner the point.', POINT,
    [race(ORDER, 'Y+2 B+2 R+2 Y+2 Y+1 Y+1 B+1 winGame')], OWNER),
  ruling('point-to-leading-owner', 'With turtleOwner, if nobody owns the finisher, the leading owned turtle counts.', POINT,
    [race([0, 1], 'G+2 P+2 G+2 P+2 Y+1 B+2 P+1 winGame')], OWNER),
  ruling('point-to-nobody', 'With turtleOwner, nobody scores if every owned turtle is on the start.', POINT,
    [race([1, 0], 'G+2 P+2 G+2 P+2 P+1 winGame')], OWNER),
  ruling('second-race', 'A new race clears the board and the trash, deals again and keeps the points.',
    ['fields', 'scores', 'currentPlayerId', 'trashCardCount'],
    [
      race(ORDER, `${GREEN_WINS} winGame`),
      race([1, 4, 0, 3, 2], 'B+2 R+2 B+2 R+2 R+1 winGame'),
      race([4, 2, 1, 0, 3], `${GREEN_WINS} winGame`),
    ]),
  ruling('move-before-round', 'makeMove is refused until newRound has opened the turn.', TURN,
    [race(ORDER, '?R+1 R+1 ?B+1 B+1')]),
  ruling('repeated-round', 'newRound does nothing while a turn is open.', TURN,
    [race(ORDER, 'open newRound R+1 R-1 B+1 B-1 Y+1 open newRound Y+2')]),
  ruling('early-win', 'winGame is refused until a turtle has reached the finish.', POINT,
    [race(ORDER, 'R+1 winGame open winGame B+1')]),
  ruling('early-race', 'newRace is refused until the race is over and its point is given.', POINT,
    [race(ORDER, 'B+2 newRace open newRace G+2 B+2 G+2 G+1 newRace winGame')]),
  ruling('after-the-finish', 'After the finish, makeMove is refused, and newRound and a second winGame do nothing.', POINT,
    [race(ORDER, `${GREEN_WINS} newRound ?B-2 winGame winGame newRound ?B-2`)]),
];
