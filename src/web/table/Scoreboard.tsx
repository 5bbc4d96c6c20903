import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { PlayerView } from '../../contract/game';
import { Icon } from '../common/Icon';
import type { Scene } from '../game/scene';
import type { Role } from '../route';

interface ScoreboardProps<Player> {
  players: readonly Player[];
  scene: Scene;
  role: Role;
  class: string;
  /** Drawn before the name. */
  emblem?: (player: Player) => ComponentChildren;
  /** Drawn below it. */
  detail?: (player: Player) => ComponentChildren;
}

/** The players in playing order. */
export function Scoreboard<Player extends PlayerView>(props: ScoreboardProps<Player>): VNode {
  const { players, scene, role, emblem, detail, class: layout } = props;
  const list = useRef<HTMLOListElement>(null);
  const featuredId = scene.currentPlayerId ?? scene.winnerIds?.[0];
  useEffect(() => {
    // Not scrollIntoView, which would also pull the page away from the buttons.
    const card = list.current?.querySelector<HTMLElement>('[aria-current=true], .winner');
    if (card) list.current?.scrollTo(card.offsetLeft - card.offsetWidth / 2, card.offsetTop - card.offsetHeight / 2);
  }, [featuredId]);

  return (
    <ol class={`scoreboard ${layout}`} aria-label="Players" ref={list}>
      {scene.playingOrder
        .flatMap((id) => players[id] ?? [])
        .map((player) => {
          const { id, name, bot } = player;
          const hasWon = scene.winnerIds?.includes(id);
          const isYou = role.as === 'seat' && role.seat === id;
          return (
            <li key={id} class={hasWon ? 'player winner' : 'player'} aria-current={id === scene.currentPlayerId}>
              {emblem?.(player)}
              <span class="who">
                <bdi class="name clipped" title={name}>
                  {name}
                </bdi>
                {(bot ?? isYou) && <small>{bot ? 'bot' : 'you'}</small>}
              </span>
              {scene.timedOutIds.includes(id) && (
                <span class="timed-out" role="img" aria-label="Ran out of time" title="Ran out of time">
                  <Icon name="clock" />
                </span>
              )}
              {hasWon && (
                <span class="crown" role="img" aria-label="Winner">
                  <Icon name="crown" />
                </span>
              )}
              <strong class="score">{scene.scores[id]?.toLocaleString('en')}</strong>
              {detail && <div class="detail">{detail(player)}</div>}
            </li>
          );
        })}
    </ol>
  );
}
