import { multiplayerGame } from '../../../src/grader/labs/dice/games/multiplayer';
import { range } from '../../../src/rules/lists';
import { fails, judged, passes, type Main } from './programs';

interface Variant {
  prompts?: [rounds: string, dice: string];
  dice?: number;
  unnamed?: boolean;
  forgets?: boolean;
  announces?: 'all' | 'first' | 'scores' | 'nothing';
}

const program =
  ({ prompts = ['A?', 'B?'], announces = 'all', ...variant }: Variant): Main =>
  ({ number, text, roll, print, keep }) => {
    const rounds = number(prompts[0]);
    const dice = variant.dice ?? number(prompts[1]);
    const sides = number('C?');
    const names = range(number('D?')).map((seat) => (variant.unnamed ? `Player ${seat + 1}` : text('E?')));
    names.forEach((name, seat) => keep(`Player#${seat}.name`, name));
    const scores = names.map(() => 0);
    for (let turn = 0; turn < rounds * names.length; turn++) {
      const seat = turn % names.length;
      scores[seat] = range(dice).reduce((sum) => sum + roll(sides), variant.forgets ? 0 : scores[seat]);
      keep(`Player#${seat}.score`, scores[seat]);
    }
    const winners = names.filter((_, seat) => scores[seat] === Math.max(...scores));
    const lines = {
      all: winners,
      first: winners.slice(0, 1),
      scores: names.map((name, seat) => `${name} ${scores[seat]}`),
      nothing: [],
    };
    lines[announces].forEach(print);
  };

test.each<[string, Variant, object]>([
  ['the handout, with prompts that say nothing', {}, passes()],
  ['players whom the program names itself', { unnamed: true }, passes()],
  ['two dice always', { dice: 2 }, fails(/number of dice cannot be set.* 2\.$/)],
  ['swapped answers', { prompts: ['Dice?', 'Rounds?'] }, fails(/"Dice\?" is used as the number of rounds/)],
  ['only the last round counts', { forgets: true }, fails(/not scored the sum.*Player\.score is/)],
  ['one of a tie', { announces: 'first' }, fails(/Alva and Bosse share the highest score/)],
  ['no ending', { announces: 'nothing' }, fails(/without naming a winner/)],
  ['only the standings', { announces: 'scores' }, passes('winner-unnamed')],
  ['two faults', { dice: 2, announces: 'first' }, fails(/dice cannot be set.*share the highest score/)],
])('%s', async (_, variant, verdict) => {
  expect(await judged(multiplayerGame, program(variant))).toMatchObject(verdict);
});

test('a wrong sum is shown with two players and one die, at the second turn of the first', async () => {
  const { transcript } = await judged(multiplayerGame, program({ forgets: true, prompts: ['Rounds?', 'Dice?'] }));
  expect(transcript.filter(({ kind }) => kind === 'rolled')).toHaveLength(3);
});
