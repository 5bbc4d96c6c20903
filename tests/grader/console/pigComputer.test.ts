import { pigGame } from '../../../src/grader/labs/dice/games/pig';
import { fails, judged, passes, type Main } from './programs';

interface Variant {
  /** The pot at which the computer holds, or whether it tosses a coin for that. */
  holdsAt?: number | 'chance';
  begins?: boolean;
  pauses?: boolean;
  asksFirst?: boolean;
  goals?: [player: number, computer: number];
  start?: number;
  afterOne?: 'keeps the pot' | 'loses all';
  ending?: [won: string, lost: string];
}

const program =
  ({ holdsAt = 20, goals = [100, 100], ending = ['You win!', 'The computer wins!'], ...variant }: Variant): Main =>
  ({ text, roll, print }) => {
    const scores = [0, variant.start ?? 0];
    const wantsMore = () => text('(r)oll or (h)old?') === 'r';
    const goesOn = (seat: number, pot: number) => {
      if (seat === 0) return (pot === 0 && !variant.asksFirst) || wantsMore();
      if (variant.pauses) text('Type anything.');
      return pot === 0 || (holdsAt === 'chance' ? roll(2, 'coin') === 2 : pot < holdsAt && scores[1] + pot < goals[1]);
    };
    for (let seat = Number(variant.begins ?? false); ; seat = 1 - seat) {
      let pot = 0;
      while (goesOn(seat, pot)) {
        const face = roll(6);
        if (face === 1) {
          if (seat === 0 || variant.afterOne !== 'keeps the pot') pot = 0;
          if (seat === 1 && variant.afterOne === 'loses all') scores[1] = 0;
          break;
        }
        print(`The pot is ${(pot += face)}.`);
      }
      scores[seat] += pot;
      print(`It stands ${scores.join(' to ')}.`);
      if (scores[seat] >= goals[seat]) return print(ending[seat]);
    }
  };

const strategies: Variant[] = [2, 7, 15, 20, 25, 100, 'chance' as const].map((holdsAt) => ({ holdsAt }));
const habits: Variant[] = [{}, { begins: true }, { pauses: true }];

test.each([...strategies, ...habits, ...strategies.map((each) => ({ ...each, asksFirst: true }))])(
  'any choice of the computer is right: %j',
  async (variant) => {
    // The player's first answer is found among the program's menus, which these tests do not explore.
    const main: Main = (terminal) =>
      program(variant)({ ...terminal, text: (prompt) => (terminal.text(prompt) === 'h' ? 'h' : 'r') });
    const notes = variant.asksFirst ? ['asks-before-first-roll', 'fixed-players'] : ['fixed-players'];
    expect(await judged(pigGame, main)).toMatchObject(passes(...notes));
  },
);

test.each<[string, Variant, RegExp]>([
  ['the player needs 101', { goals: [101, 100] }, /Player has 100 points, but the game goes on/],
  ['the computer needs 101', { goals: [100, 101] }, /Computer has 100 points, but the game goes on/],
  ['the computer needs 50', { goals: [100, 50] }, /ends too early.*Computer has 50/],
  ['the computer keeps its pot after a 1', { afterOne: 'keeps the pot' }, /ends too early/],
  [
    'the computer loses its score after a 1',
    { afterOne: 'loses all' },
    /Computer has 100 points, but the game goes on/,
  ],
  ['the computer starts with a point', { start: 1 }, /Computer should have 0 points.*stands 5 to 1/],
  ['the player always wins', { ending: ['You win!', 'You win!'] }, /ends with "You win!" whoever wins/],
])('%s', async (_, variant, says) => {
  expect(await judged(pigGame, program(variant))).toMatchObject(fails(says));
});

test('an ending that sounds reversed is put before the teacher', async () => {
  const { status } = await judged(pigGame, program({ ending: ['You lose!', 'You win!'] }));
  expect(status).toBe('invalid');
});
