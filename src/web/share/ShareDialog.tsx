import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Alert } from '../common/Page';
import { clockOf, type TableView } from '../game/kinds';
import { gameFragment, type Role } from '../route';
import { tokensSurviveReload } from '../savedGames';
import { invitationsOf } from './invitations';
import { LinkRow } from './LinkRow';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function ShareDialog({ view, role, onClose }: { view: TableView; role: Role; onClose: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [revealed, setRevealed] = useState(false);
  // One at a time, or a camera could take a neighbour's seat.
  const [codeOnShow, setCodeOnShow] = useState<number>();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog class="share card" ref={dialog} onClose={onClose} aria-labelledby="share-title">
      <h2 id="share-title">Share this game</h2>
      <p class="hint">
        {view.access === 'open'
          ? 'This game is open: anyone who knows its id can play every seat.'
          : 'A seat’s link plays that seat alone, so send it to that player only. Spectators see no hands.'}
        {clockOf(view).clockState === 'waiting' && ' There is no hurry: the clock starts with the first move.'}
      </p>
      <ul class="links">
        {invitationsOf(view, role).map(({ guest, role: invited }, index) => (
          <LinkRow
            key={index}
            guest={guest}
            url={new URL(gameFragment({ kind: view.game, id: view.id, role: invited }), location.href).href}
            isMasked={invited.as === 'host' || (invited.as === 'seat' && !revealed)}
            showsCode={index === codeOnShow}
            onToggleCode={
              invited.as === 'host' ? undefined : () => setCodeOnShow(index === codeOnShow ? undefined : index)
            }
          />
        ))}
      </ul>
      {role.as === 'host' && <p class="hint">Keep the host’s link to yourself: it hosts this game in any browser.</p>}
      {LOOPBACK.test(location.hostname) && (
        <p class="hint">
          These links work on this computer only. For a class, start the referee with <code>--host 0.0.0.0</code> and
          create the game at this computer’s network address.
        </p>
      )}
      {role.as === 'host' && !tokensSurviveReload() && (
        <Alert>This browser stores nothing, so a reload will lose the links. Copy the host’s now.</Alert>
      )}
      <form method="dialog">
        {role.as === 'host' && (
          <label class="switch">
            <input type="checkbox" checked={revealed} onChange={() => setRevealed(!revealed)} />
            Show the seats’ links on this screen
          </label>
        )}
        <button class="button primary" autofocus>
          Done
        </button>
      </form>
    </dialog>
  );
}
