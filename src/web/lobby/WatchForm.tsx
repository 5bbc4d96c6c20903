import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { complaintOf } from '../api/complaints';
import { get } from '../api/request';
import { Alert } from '../common/Page';
import { useMessage } from '../common/useMessage';
import { TABLE_KINDS, tournamentPath, viewPath } from '../game/kinds';
import { gameFragment, parseRoute, tournamentFragment } from '../route';

/** For what a program has created through the API. */
export function WatchForm(): VNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useMessage(text);
  const submit = (event: Event): void => {
    event.preventDefault();
    void goTo(text.trim()).then(setProblem);
  };
  return (
    <form onSubmit={submit}>
      <h2>Watch by id</h2>
      <div class="inline-form">
        <input
          aria-label="Id"
          placeholder="Id or link"
          required
          autocapitalize="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button class="button">Watch</button>
      </div>
      {problem && <Alert>{problem}</Alert>}
    </form>
  );
}

/** Goes to whatever has this id or link, or returns why it cannot. */
async function goTo(text: string): Promise<string | undefined> {
  const [, linked = ''] = text.split('#');
  if (parseRoute(linked).page !== 'lobby') return void (location.hash = linked);

  // Copied from an answer's JSON, an id may come with its quotes.
  const id = text.replace(/^["']|["'],?$/g, '').toLowerCase();
  const places = [
    ...TABLE_KINDS.map((kind) => ({
      path: viewPath(kind, id),
      fragment: gameFragment({ kind, id, role: { as: 'spectator' } }),
    })),
    { path: tournamentPath(id), fragment: tournamentFragment(id) },
  ];
  for (const { path, fragment } of /^[\w-]+$/.test(id) ? places : []) {
    const answer = await get(path);
    if (answer.ok) return void (location.hash = fragment);
    if (answer.status !== 404) return complaintOf(answer.body);
  }
  return 'No game or tournament has this id. (A single die has no table.)';
}
