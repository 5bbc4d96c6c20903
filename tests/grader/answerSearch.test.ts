import { searchAnswers, type Attempt } from '../../src/grader/labs/dice/answerSearch';

const CANDIDATES = ['', '3', '1', 'y', 'n'];

const search = (method: (answers: string[]) => Attempt, candidates = CANDIDATES) =>
  searchAnswers(candidates, async (answers) => ({ ...method(answers), answers }));

test('a method that asks nothing is run once', async () => {
  const { attempts } = await search(() => ({ outcome: 'wrong', questions: 0, lastQuestion: 0 }));
  expect(attempts).toHaveLength(1);
});

test('a question that only another answer leads to is answered too', async () => {
  const { attempts } = await search(([number, rolls, keeps]) => {
    if (!Number(number)) return { outcome: 'stopped', questions: 1, lastQuestion: 0 };
    if (rolls !== 'y') return { outcome: 'wrong', questions: 2, lastQuestion: 1 };
    return { outcome: keeps === 'n' ? 'right' : 'wrong', questions: 3, lastQuestion: 2 };
  });
  expect(attempts.at(-1)).toMatchObject({ outcome: 'right', answers: ['3', 'y', 'n'] });
});

test('the search tells whether it has tried everything', async () => {
  const neverRight = (questions: number) => () => ({ outcome: 'wrong' as const, questions, lastQuestion: 0 });
  const few = await search(neverRight(2));
  expect([few.attempts.length, few.gaveUp]).toEqual([9, false]);
  const many = await search(neverRight(30));
  expect([many.attempts.length, many.gaveUp]).toEqual([60, true]);
});
