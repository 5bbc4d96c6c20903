import type { VNode } from 'preact';
import { Icon, type IconName } from '../common/Icon';
import { useShortcut } from '../common/useShortcut';
import { eventOfType, type Step } from '../game/steps';
import { SPEEDS, type Playback } from '../game/usePlayback';

export function Timeline({ playback, steps }: { playback: Playback; steps: readonly Step[] }): VNode {
  const { cursor, atEnd, playing, speed, seek, setSpeed, togglePlaying } = playback;
  const lastStep = steps.length - 1;
  const atStart = cursor === 0;
  const [playLabel, playIcon] = playButtonOf(atEnd, playing);
  return (
    <div class="timeline" role="group" aria-label="Replay">
      <Key label="First step" icon="first" shortcut="Home" idle={atStart} onPress={() => seek(0)} />
      <Key label="Step back" icon="back" shortcut="ArrowLeft" idle={atStart} onPress={() => seek(cursor - 1)} />
      <Key label={playLabel} icon={playIcon} shortcut="P" idle={lastStep === 0} onPress={togglePlaying} />
      <Key label="Step forward" icon="forward" shortcut="ArrowRight" idle={atEnd} onPress={() => seek(cursor + 1)} />
      <Key label="Latest step" icon="last" shortcut="End" idle={atEnd} onPress={() => seek(lastStep)} />
      <div class="slider">
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={lastStep}
          value={cursor}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
        <RaceMarks steps={steps} />
      </div>
      <span class="position">
        {cursor} / {lastStep}
      </span>
      <button
        type="button"
        class="key"
        aria-label={`Speed ${speed}×`}
        title="Speed"
        onClick={() => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1)}
      >
        {speed}×
      </button>
    </div>
  );
}

/** Where each race begins, once there are several. */
function RaceMarks({ steps }: { steps: readonly Step[] }): VNode | null {
  const starts = steps.flatMap((step, index) => (eventOfType(step, 'raceStarted') ? [index] : []));
  if (starts.length < 2) return null;
  return (
    <ol class="race-marks" aria-label="Races">
      {starts.map((start, race) => (
        <li
          key={start}
          aria-label={`Race ${race + 1} begins at step ${start}`}
          style={{ '--at': start / (steps.length - 1) }}
        >
          {race + 1}
        </li>
      ))}
    </ol>
  );
}

function playButtonOf(atEnd: boolean, playing: boolean): [label: string, icon: IconName] {
  if (atEnd) return ['Replay from the start', 'replay'];
  return playing ? ['Pause', 'pause'] : ['Play', 'play'];
}

interface KeyProps {
  label: string;
  icon: IconName;
  shortcut: string;
  idle: boolean;
  onPress: () => void;
}

function Key({ label, icon, shortcut, idle, onPress }: KeyProps): VNode {
  useShortcut(shortcut, onPress, { repeats: shortcut.startsWith('Arrow') });
  return (
    <button
      type="button"
      class="key"
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-disabled={idle}
      title={`${label} (${shortcut.replace('Arrow', '')})`}
      onClick={onPress}
    >
      <Icon name={icon} />
    </button>
  );
}
