import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CopyButton } from '../common/CopyButton';
import { Alert } from '../common/Page';
import type { TableView } from '../game/kinds';
import { gameFragment, type Role } from '../route';
import { savedTokens, survivesReload } from '../savedGames';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

interface Invitation {
  guest: string;
  role: Role;
}

export function ShareDialog({ view, role, onClose }: { view: TableView; role: Role; onClose: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [revealed, setRevealed] = useState(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog class="share card" ref={dialog} onClose={onClose} aria-labelledby="share-title">
      <h2 id="share-title">Share this game</h2>
      <p class="hint">
        {view.access === 'open'
          ? 'This game is open: anyone who knows its id can play every seat.'
          : 'A seat’s link plays that seat alone, so send it to that player only. Spectators see no hands.'}
      </p>
      <ul class="links">
        {invitationsOf(view, role).map((invitation, index) => {
          const { guest, role: invited } = invitation;
          const url = new URL(gameFragment({ kind: view.game, id: view.id, role: invited }), location.href).href;
          const isSecret = invited.as === 'seat' && !revealed;
          return (
            <li key={index}>
              <bdi class="clipped">{guest}</bdi>
              <input
                readOnly
                aria-label={`Link for ${guest}`}
                value={isSecret ? '•'.repeat(24) : url}
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
              <CopyButton text={url} subject={guest} />
              {/* No anchor: a browser shows its address, token and all, under the pointer. */}
              <button
                type="button"
                class="button small"
                aria-label={`Open: ${guest}`}
                onClick={() => open(url, '_blank', 'noopener')}
              >
                Open
              </button>
            </li>
          );
        })}
      </ul>
      {LOOPBACK.test(location.hostname) && (
        <p class="hint">
          These links work on this computer only. For a class, start the referee with <code>--host 0.0.0.0</code> and
          create the game at this computer’s network address.
        </p>
      )}
      {role.as === 'host' && !survivesReload(view.id) && (
        <Alert>This browser stores nothing, so a reload will lose the seats’ links. Copy them now.</Alert>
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

function invitationsOf({ id, players }: TableView, role: Role): Invitation[] {
  const spectators: Invitation = { guest: 'Spectators', role: { as: 'spectator' } };
  if (role.as === 'everyone') return [{ guest: 'Players', role }, spectators];
  const tokens = role.as === 'host' ? (savedTokens(id)?.seats ?? []) : [];
  const seats = players.flatMap(({ id: seat, name, bot }): Invitation[] => {
    const token = tokens[seat];
    return token && !bot ? [{ guest: name, role: { as: 'seat', seat, token } }] : [];
  });
  return [...seats, spectators];
}
