import type { VNode } from 'preact';
import { CheckInvitation } from '../check/CheckInvitation';
import { Page } from '../common/Page';
import { KINDS, TABLE_KINDS, type TableKind } from '../game/kinds';
import { useEntries } from './entries';
import { GameArt } from './GameArt';
import { NewGameForm } from './NewGameForm';
import { SETUPS } from './setups';
import { WatchForm } from './WatchForm';
import { YourGames } from './YourGames';

export function Lobby({ firstKind }: { firstKind?: TableKind }): VNode {
  const { choose, ...form } = useEntries(firstKind);
  const chosen = form.entries.kind;
  const elsewhere = (
    <>
      <a class="button small" href="marking/" aria-label="Mark a class">
        <span>
          Mark<span class="wordy"> a class</span>
        </span>
      </a>
      <a class="button small" href="docs/" aria-label="API reference">
        <span>
          API<span class="wordy"> reference</span>
        </span>
      </a>
    </>
  );
  return (
    <Page class="lobby-page" tools={elsewhere}>
      <main class="lobby">
        <h1 id="question">What shall we play?</h1>
        <div class="game-choices" role="radiogroup" aria-labelledby="question">
          {TABLE_KINDS.map((kind) => (
            <label key={kind} class="game-choice card">
              <GameArt kind={kind} />
              <input type="radio" name="game" checked={kind === chosen} onChange={() => choose(kind)} />
              <strong>{KINDS[kind].title}</strong>
              <small>{SETUPS[kind].pitch}</small>
            </label>
          ))}
        </div>
        <NewGameForm key={chosen} {...form} />
        <aside class="open-existing card">
          <CheckInvitation />
          <WatchForm />
          <YourGames />
        </aside>
      </main>
    </Page>
  );
}
