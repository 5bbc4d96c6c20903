import type { VNode } from 'preact';

const PATHS = {
  first: 'M6 5v14M18 5l-8 7 8 7',
  back: 'M15 5l-8 7 8 7',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
  replay: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  forward: 'M9 5l8 7-8 7',
  last: 'M18 5v14M6 5l8 7-8 7',
  link: 'M10 14l4-4M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1',
  crown: 'M4 18L3 7l5 4 4-7 4 7 5-4-1 11z',
  clock: 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 2',
  check: 'M5 13l5 5 9-11',
  cross: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  upload: 'M12 16V4M7 9l5-5 5 5M4 16v4h16v-4',
  warning: 'M12 3l10 18H2zM12 10v4M12 17.5v.1',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
