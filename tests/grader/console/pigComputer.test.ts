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
  afterOne?: 'keeps the pot' | 'loses all' | 'rolls on' | 'rolls on with a pot' | 'holds if that is enough';
  /** A face that the computer takes for a 1. */
  unlucky?: number;
  /** Whether both roll in the same method. */
  sharesCode?: boolean;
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
        const face = roll(6, variant.sharesCode ? 'roll' : `roll ${seat}`);
        const afterOne = seat === 1 && face === 1 && variant.afterOne;
        if (afterOne === 'holds if that is enough' && pot + 1 === holdsAt) break;
        if (afterOne === 'rolls on' || (afterOne === 'rolls on with a pot' && pot > 0)) {
          pot = 0;
          continue;
        }
        if (face === 1 || (seat === 1 && face === variant.unlucky)) {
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

const manners: Variant[] = [{}, { asksFirst: true }, { sharesCode: true }, { asksFirst: true, sharesCode: true }];

test.each([...habits, ...manners.flatMap((manner) => strategies.map((each) => ({ ...each, ...manner })))])(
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
  ['the computer starts with a point', { start: 1 }, /Computer should have 0 points.*stands 2 to 1/],
  ...[2, 3, 4, 6].map((unlucky): [string, Variant, RegExp] => [
    `the computer loses its pot by a ${unlucky}`,
    { unlucky },
    /Computer (should have|has \d+ points, but)/,
  ]),
  ...[12, 20, 25].map((holdsAt): [string, Variant, RegExp] => [
    `a 1 makes the ${holdsAt} that the computer holds at`,
    { holdsAt, afterOne: 'holds if that is enough' },
    /After a 1 in Computer's turn|ends too early/,
  ]),
  ['the computer rolls on after a 1', { afterOne: 'rolls on' }, /^The computer rolls a 1, but its turn goes on\.$/],
  ['the computer rolls on after a 1, in shared code', { afterOne: 'rolls on', sharesCode: true }, /its turn goes on/],
  ['the computer rolls on after a late 1', { afterOne: 'rolls on with a pot' }, /its turn goes on/],
  ['the player always wins', { ending: ['You win!', 'You win!'] }, /ends with "You win!" whoever wins/],
])('%s', async (_, variant, says) => {
  expect(await judged(pigGame, program(variant))).toMatchObject(fails(says));
});

test('a computer that never holds has made a choice too', async () => {
  const main = program({ holdsAt: Infinity, goals: [100, Infinity] });
  expect(await judged(pigGame, main)).toMatchObject(passes('fixed-players'));
});

test('an ending that sounds reversed is put before the teacher', async () => {
  const { status } = await judged(pigGame, program({ ending: ['You lose!', 'You win!'] }));
  expect(status).toBe('invalid');
});

describe('beside several players', () => {
  /** `seats` has a C for each computer. Without it, one comes on top of the players that are asked for. */
  const table =
    (seats?: string, fault?: 'needs 101' | 'keeps the pot' | 'names the first'): Main =>
    ({ number, text, roll, print }) => {
      const kinds = [...(seats ?? `${'P'.repeat(number('How many?'))}C`)];
      const names = kinds.map((kind) => (kind === 'C' ? 'Robot' : text('Name?')));
      const scores = names.map(() => 0);
      for (let seat = 0; ; seat = (seat + 1) % names.length) {
        const isComputer = kinds[seat] === 'C';
        let pot = 0;
        let face: number;
        do {
          face = roll(6, kinds[seat]);
          pot = face > 1 ? pot + face : isComputer && fault === 'keeps the pot' ? pot : 0;
          print(`${names[seat]} ${face}, ${pot}`);
        } while (face > 1 && (isComputer ? pot < 20 : text('(y/n)') === 'y'));
        scores[seat] += pot;
        if (scores[seat] >= (isComputer && fault === 'needs 101' ? 101 : 100)) {
          return print(`${names[fault === 'names the first' ? 0 : seat]} wins`);
        }
      }
    };

  test.each<[...Parameters<typeof table>, object]>([
    ['PPC', undefined, passes('fixed-players')],
    ['PCP', undefined, passes('fixed-players')],
    ['PPPC', undefined, passes('fixed-players')],
    [undefined, undefined, passes()],
    ['PPC', 'needs 101', fails(/Computer has 100 points, but the game goes on/)],
    [undefined, 'keeps the pot', fails(/ends too early/)],
    ['PPC', 'names the first', fails(/Bosse has the highest score|whoever wins/)],
    ['PCC', undefined, { status: 'invalid' }],
  ])('%s, %s', async (seats, fault, verdict) => {
    expect(await judged(pigGame, table(seats, fault))).toMatchObject(verdict);
  });
});
