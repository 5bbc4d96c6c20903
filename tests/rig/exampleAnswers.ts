import type { PigGameView } from '../../src/contract/pig';
import type { TurtleGameView } from '../../src/contract/turtles';
import { operations } from '../../src/http/openApi';

const [ID, TIME] = ['01kd9x2m7q4hd8w3bn5tc', '2026-09-14T08:15:30.000Z'];

/** Plays each game from the contract's example bodies, and returns each operation's first answer. */
export async function exampleAnswers(url: string): Promise<Record<string, unknown>> {
  const answers: Record<string, unknown> = {};

  async function call<View = { id: string }>(operationId: string, id = '', fields?: object): Promise<View> {
    const operation = operations.find((each) => each.operationId === operationId);
    if (!operation) throw new Error(`There is no operation ${operationId}.`);
    const example = operation.requestBody?.content['application/json']?.example as object | undefined;
    const body = example && JSON.stringify({ ...example, ...fields });
    const response = await fetch(url + operation.path.replace('{id}', id), { method: operation.method, body });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    answers[operationId] ??= JSON.parse(text.replace(/\b\w{21}\b/, ID).replace(/[\d-]{10}T[\d:.]+Z/, TIME));
    return JSON.parse(text) as View;
  }

  async function play(creation: string, actions: string[], fields: object = { seed: 42 }): Promise<string> {
    const { id } = await call(creation, '', fields);
    for (const action of actions) await call(action, id);
    return id;
  }

  const race = await play('newGame', ['newRound', 'makeMove', 'getTurtleGame']);
  for (let view; (view = await call<TurtleGameView>('newRound', race)).phase === 'awaitingMove';) {
    await call('makeMove', race, { card: view.player?.cards.toSorted((a, b) => b.move - a.move)[0] });
  }
  for (const action of ['winGame', 'getResult', 'newRace']) await call(action, race);

  await play('newDie', ['rollDie', 'getDie']);
  await play('newDiceGame', ['guess', 'getDiceGame', 'guess', 'guess', 'getDiceGameResult']);
  const rounds = ['takeTurn', 'getMultiplayerDiceGame', 'takeTurn', 'takeTurn', 'getMultiplayerDiceGameResult'];
  await play('newMultiplayerDiceGame', rounds);

  const pig = await play('newPigGame', ['roll', 'hold']);
  for (let view; (view = await call<PigGameView>('getPigGame', pig)).status === 'playing';) {
    await call(view.pot < 10 ? 'roll' : 'hold', pig);
  }
  await call('getPigGameResult', pig);
  await play('newPigGame', ['pauseClock', 'resumeClock'], { turnSeconds: 30, clockStarts: 'firstMove' });
  return answers;
}
