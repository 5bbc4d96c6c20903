import { openingScene } from '../../src/web/game/scene';
import { extendSteps } from '../../src/web/game/steps';
import { namesInWords, storyOf } from '../../src/web/game/telling';

test('a time-out is told through the bots’ moves, until a person moves', () => {
  const players: any = [
    { id: 0, name: 'Åsa' },
    { id: 1, name: 'Bo', bot: 'holdAt20' },
  ];
  const events = [
    { version: 1, type: 'timedOut', playerId: 0, text: 'Åsa ran out of time, so a bot plays this turn.' },
    { version: 1, type: 'rolled', playerId: 0, pot: 3, text: 'Åsa rolls 3.' },
    { version: 2, type: 'held', playerId: 0, text: 'Åsa holds.' },
    { version: 3, type: 'rolled', playerId: 1, pot: 0, text: 'Bo rolls 1.' },
    { version: 4, type: 'clockPaused', text: 'The clock is paused.' },
    { version: 5, type: 'rolled', playerId: 0, pot: 2, text: 'Åsa rolls 2.' },
  ].map((event, index) => ({ ...event, seq: index + 1 }));
  const steps = extendSteps([], events, openingScene({ game: 'pig', players } as any));
  expect(steps.map((_, index) => storyOf(steps.slice(0, index + 1), players))).toEqual([
    'Åsa ran out of time, so a bot plays this turn. Åsa’s stand-in bot rolls 3.',
    'Åsa ran out of time. Åsa’s stand-in bot holds.',
    'Åsa ran out of time. Bo rolls 1.',
    'Åsa rolls 2.',
  ]);
});

test.each([
  ['AB', 'A and B'],
  ['ABCD', 'A, B, C and D'],
  ['ABCDE', 'A, B, C and 2 others'],
])('the winners %s are named as "%s"', (names, words) => {
  expect(namesInWords([...names])).toBe(words);
});
