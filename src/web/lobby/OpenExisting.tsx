import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { creatorsFragment } from '../game/createGame';
import { isTableKind, KINDS, TABLE_KINDS } from '../game/kinds';
import { gameFragment, tournamentFragment } from '../route';
import { savedGames } from '../savedGames';

export function OpenExisting(): VNode {
  const games = savedGames();
  return (
    <aside class="open-existing card">
      <WatchForm />
      {games.length > 0 && (
        <nav aria-labelledby="your-games">
          <h2 id="your-games">Your games</h2>
          <ul>
            {games.map((game) => (
              <li key={game.id}>
                <a href={creatorsFragment(game)}>
                  <strong>{KINDS[game.kind].title}</strong>
                  <span class="clipped">{game.names.join(', ')}</span>
                </a>
              </li>
            ))}
          </ul>
        </nav>
      )}
    </aside>
  );
}

/** For what a program has created through the API. */
function WatchForm(): VNode {
  const [kind, setKind] = useState('turtles');
  const [id, setId] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    location.hash = isTableKind(kind)
      ? gameFragment({ kind, id: id.trim(), role: { as: 'spectator' } })
      : tournamentFragment(id.trim());
  };
  return (
    <form onSubmit={submit}>
      <h2>Watch by id</h2>
      <select aria-label="What to watch" value={kind} onChange={({ currentTarget }) => setKind(currentTarget.value)}>
        {TABLE_KINDS.map((choice) => (
          <option key={choice} value={choice}>
            {KINDS[choice].title}
          </option>
        ))}
        <option value="tournament">Pig tournament</option>
      </select>
      <div class="inline-form">
        <input
          aria-label="Id"
          placeholder="Its id"
          required
          pattern="\s*[\w\-]+\s*"
          autocapitalize="off"
          value={id}
          onInput={({ currentTarget }) => setId(currentTarget.value)}
        />
        <button class="button">Watch</button>
      </div>
    </form>
  );
}
