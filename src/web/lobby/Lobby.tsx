import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Page } from '../common/Page';
import { KINDS, TABLE_KINDS, type TableKind } from '../game/kinds';
import { GameArt } from './GameArt';
import { NewGameForm } from './NewGameForm';
import { OpenExisting } from './OpenExisting';
import { SETUPS } from './setups';

export function Lobby({ firstKind = 'turtles' }: { firstKind?: TableKind }): VNode {
  const [chosen, setChosen] = useState(firstKind);
  const reference = (
    <a class="button small" href="docs/">
      API reference
    </a>
  );
  return (
    <Page class="lobby-page" tools={reference}>
      <main class="lobby">
        <h1 id="question">What shall we play?</h1>
        <div class="game-choices" role="radiogroup" aria-labelledby="question">
          {TABLE_KINDS.map((kind) => (
            <label key={kind} class="game-choice card">
              <GameArt kind={kind} />
              <input type="radio" name="game" checked={kind === chosen} onChange={() => setChosen(kind)} />
              <strong>{KINDS[kind].title}</strong>
              <small>{SETUPS[kind].pitch}</small>
            </label>
          ))}
        </div>
        <NewGameForm key={chosen} kind={chosen} />
        <OpenExisting />
      </main>
    </Page>
  );
}
