import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseDeck } from '../../src/grader/labs/turtles/cards';
import { CORRECT_DICE } from '../fixtures/handins/dice';
import { writeHandIn } from '../fixtures/handins/handin';
import { referee, scratchFolder } from '../support/command';

const scratch = scratchFolder();
const folder = writeHandIn(CORRECT_DICE[0], scratch);
const file = path.join(scratch, 'Die.java');
writeFileSync(file, '');

test.each([
  ['no JDK', [folder], /needs a JDK, version 17 or later, but there is no javac/],
  ['no such folder', [path.join(scratch, 'nobody')], /There is no folder or zip .*nobody/],
  ['a file', [file], /Die.java is a file/],
  ['an unknown card', [folder, '--deck', '2x*+1,PINK+1'], /"PINK\+1" is not a card/],
  ['a tiny deck', [folder, '--deck', 'RED+1'], /10 to 200 cards, but this one has 1/],
  ['no time', [folder, '--timeout', '0'], /--timeout.*whole number from 1/],
  ['an unknown rule', [folder, '--point-to', 'me'], /lastMover, turtleOwner/],
])('referee grade names the cause of %s, and exits with 2', (_, args, cause) => {
  const { status, stdout, stderr } = referee(['grade', ...args], { env: { PATH: scratch } });
  expect(stderr).toMatch(cause);
  expect([status, stdout]).toEqual([2, '']);
});

test('a deck is a list of cards, with counts and wildcards', () => {
  const deck = parseDeck('2x*+1, red -2,3xBLUE2');
  expect(deck).toHaveLength(14);
  expect(deck.slice(-4)).toEqual([{ turtle: 'RED', move: -2 }, ...Array(3).fill({ turtle: 'BLUE', move: 2 })]);
});
