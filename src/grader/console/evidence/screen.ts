import type { Output } from '../driver/play';
import { NAMES } from './words';

/** A minus sign counts only where it cannot be a dash between two things. */
const NUMBER = /(?:(?<=[\s:=(])-)?\d+(?:\.\d+)?/g;
const ANY_NAME = new RegExp(NAMES.join('|'), 'gi');

/** A number on the screen. Its `slot` is the same each time that one statement prints it. */
export interface Figure {
  readonly slot: string;
  readonly value: number;
  readonly line: string;
}

export function textOf(steps: readonly Output[]): string {
  return steps.map(({ printed }) => printed).join('\n');
}

export function linesOf(steps: readonly Output[]): string[] {
  return textOf(steps)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** The line without its numbers and names. */
export function templateOf(line: string): string {
  return line.replace(ANY_NAME, '@').replace(NUMBER, '#').replace(/\s+/g, ' ');
}

export function figuresIn(steps: readonly Output[]): Figure[] {
  return linesOf(steps).flatMap((line) => {
    const template = templateOf(line);
    return (line.match(NUMBER) ?? []).map((digits, index) => ({
      slot: `${index} ${template}`,
      value: Number(digits),
      line,
    }));
  });
}

/** Whether the number is printed in these steps, or a variable takes it. */
export function turnsUp(value: number, steps: readonly Output[]): boolean {
  return (
    figuresIn(steps).some((figure) => figure.value === value) ||
    steps.some(({ changes }) => Object.values(changes).includes(value))
  );
}

/** In any letter case, and also with an ending, as in "Alvas tur". */
export function mentions(text: string, name: string): number {
  const pieces = text.toLowerCase().split(name.toLowerCase());
  return pieces.filter((after, index) => index > 0 && !/^\d/.test(after) && !/\p{L}$/u.test(pieces[index - 1] ?? ''))
    .length;
}

/** The last line that was printed before a question. */
export function promptOf(question: Output): string {
  return linesOf([question]).at(-1) ?? '';
}
