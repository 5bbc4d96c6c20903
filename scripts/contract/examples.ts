import { readFileSync } from 'node:fs';
import { STATUS_CODES } from 'node:http';
import path from 'node:path';
import type { ProblemDocument } from '../../src/contract/problem';
import type { Contract } from '../../src/http/openApi';

/** By operation id. scripts/recordExamples.ts writes it. */
export const ANSWERS_FILE = path.join(__dirname, 'exampleAnswers.json');

/** A code that is not here is explained by its response's description. */
const DETAILS: Record<string, string> = {
  'malformed-json': 'The body is not valid JSON at line 1, column 10 (position 9): a colon is missing.',
  'bad-encoding': 'The body is not valid UTF-8.',
  'token-required': 'This needs a token. Send it as "Authorization: Bearer TOKEN".',
  'bad-token': 'This token is not valid here.',
  'not-your-turn': 'It is the turn of Łukasz (player 1). Wait for yours.',
  forbidden: "This needs the host's token.",
  'game-not-found': 'There is no game "42". Use the "id" from the answer that created the game.',
  'tournament-not-found': 'There is no such tournament. Use the "id" from the answer that created it.',
  'assignment-not-found': 'There is no such assignment. Use the "id" from the answer that created it.',
  'student-not-found': 'The assignment has no student "42". Use an "id" from its list of students.',
  'attempt-not-found': 'The student has no such attempt. They are numbered from 1.',
  'decision-not-found': 'The assignment has no such decision.',
  'link-not-found': 'The assignment has no such link.',
  'platform-not-found': 'There is no such platform. Use an "id" from the list of platforms.',
  'no-course': 'This assignment has not been opened from a course on a learning platform.',
  'no-sheet': "There is no gradebook to fill in. Send the platform's sheet first.",
  'hand-ins-off': 'This service takes no hand-ins. It must be started with --hand-ins.',
  'other-assignment': 'This is another assignment. The earlier downloads were from Canvas, and this is from Moodle.',
  'nothing-waiting': 'No such decision on Berg, Anna is waiting to be kept or dropped.',
  'assignment-full': 'There can be at most 5,000 students in an assignment.',
  'round-not-started': 'No turn is open. Call newRound first.',
  'card-not-in-hand': 'Åsa does not hold RED +2.',
  'race-over': 'A turtle has reached the finish. Call winGame.',
  'race-not-over': 'No turtle has reached the finish yet.',
  'win-not-claimed': "The race's point has not been given. Call winGame first.",
  'must-roll-first': 'Åsa must roll at least once before holding.',
  'game-over': 'The game is over. Create a new game to play again.',
  'no-clock': 'This game has no turn clock.',
  'script-exhausted': 'The scripted rolls have all been used.',
  'stale-version': 'You expected version 3, but the game is at version 4. Read it again, then decide.',
  'game-too-long': 'This game has had 100,000 actions. It can still be read; create a new one to play on.',
  'too-large': 'The body is larger than the most that this route takes.',
  'invalid-request': 'limit must be at least 1, not 0.',
  'idempotency-key-reused': 'This Idempotency-Key was used for another request. Send a fresh one.',
  'rate-limited': 'Your address has sent too many requests in a minute. Is a loop running away?',
  'write-limited': 'Your address has stored its share for the day. Is a loop running away?',
  'storage-unavailable': 'The database is not available. Send the request again in a moment.',
  busy: 'The service has too much work waiting. Nothing was changed; send the request again in a moment.',
};

/** Gives a game's operation an answer of its own, and an error one example for each code that it describes. */
export function addExamples(contract: Contract): void {
  const answers = JSON.parse(readFileSync(ANSWERS_FILE, 'utf8')) as Record<string, unknown>;
  const examples: Record<string, { value: ProblemDocument }> = {};
  for (const { operationId, responses } of Object.values(contract.paths).flatMap((methods) => Object.values(methods))) {
    for (const [status, { description, content = {} }] of Object.entries(responses)) {
      for (const media of Object.values(content)) {
        if (Number(status) < 400) {
          media.example = answers[operationId] ?? media.example;
          continue;
        }
        const codes = codesIn(description);
        for (const code of codes) examples[code] ??= { value: problemOf(Number(status), code, description) };
        media.examples = Object.fromEntries(codes.map((code) => [code, { $ref: `#/components/examples/${code}` }]));
      }
    }
  }
  Object.assign(contract.components, { examples });
}

function codesIn(description: string): string[] {
  return [...description.matchAll(/`([a-z-]+)`/g)]
    .map(([, word = '']) => word)
    .filter((word) => word.includes('-') || word in DETAILS);
}

function problemOf(status: number, code: string, description: string): ProblemDocument {
  const explanation = description.replace(/^.*?`: /, '').replace(/^./, (initial) => initial.toUpperCase());
  return {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? '',
    status,
    code,
    detail: DETAILS[code] ?? explanation,
    ...(code === 'invalid-request' && { errors: [{ path: 'limit', message: 'must be at least 1, not 0' }] }),
  };
}
