import type { VNode } from 'preact';
import type { Turtle } from '../../contract/card';

export function turtleName(turtle: Turtle): string {
  return turtle.charAt(0) + turtle.slice(1).toLowerCase();
}

/** Stands on (0, 0). The initial on the shell tells the turtles apart without colour. */
export function TurtleFigure({ turtle, facing = 1 }: { turtle: Turtle; facing?: number }): VNode {
  return (
    <g class={`turtle ${turtle.toLowerCase()}`}>
      <g transform={`scale(${facing} 1)`}>
        <path class="skin" d="M-38-19l-14 5 15 4z" />
        <path class="skin" d="M-29-14v9a6 6 0 0 0 6 6h9v-15zM11-14v9a6 6 0 0 0 6 6h9v-15z" />
        <path class="skin" d="M28-12c9 1 14-3 17-9c17 1 19-22 3-25c-10-2-16 5-15 14l-7 8z" />
        <circle class="eye" cx="49" cy="-37" r="2.6" />
        <path class="smile" d="M48-28.5q4 1.5 8-1.5" />
        <path class="shell" d="M-39-16c0-25 15-38 37-38s37 13 37 38z" />
        <path class="plates" d="M-21-48l4 15-5 17M17-48l-4 15 5 17M-17-33h-18M13-33h18" />
        <rect class="rim" x="-42" y="-18" width="80" height="9" rx="4.5" />
      </g>
      <text x={-2 * facing} y="-25">
        {turtle.charAt(0)}
      </text>
    </g>
  );
}

export function TurtleIcon({ turtle, facing }: { turtle: Turtle; facing?: number }): VNode {
  return (
    <svg class="turtle-icon" viewBox="-63 -58 126 62" role="img" aria-label={`${turtleName(turtle)} turtle`}>
      <TurtleFigure turtle={turtle} facing={facing} />
    </svg>
  );
}
