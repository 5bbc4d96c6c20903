import type { Program } from '../../java/jvm/studentJvm';
import type { Literal } from '../../java/sources/javaType';
import { isNumber } from '../evidence/words';
import type { Prompt, Site } from './play';

const MAX_CHOICES = 10;
const MAX_LENGTH = 16;
const COMPARISON = /^(==|!=|case|equals|equalsIgnoreCase|contentEquals|startsWith|contains|matches|compareTo\w*)$/;
/** A constant or a helper's argument may be compared elsewhere. */
const PRINTING = /^(print|println|printf|format|append|sleep|repeat|join|split|replace\w*|)$/;
/** As in (y/n), [R]oll, 'hold', "2. Pig" and "j = ja". */
const OFFERED = [
  /[(['"<]\s*([\p{L}\d]{1,12})\s*[)\]'">]/gu,
  /([\p{L}\d]{1,12})(?=\s*\/)|(?<=\/\s*)([\p{L}\d]{1,12})/gu,
  /(?<![\p{L}\d])([\p{L}\d])\s*(?:[.):=]|- )/gu,
];

/** The answers that a question may be telling apart, the likeliest first. Only experiments give them a meaning. */
export function choicesFor({ site, wants, printed }: Prompt, program: Program): string[] {
  if (wants === 'boolean') return ['true', 'false'];
  const offered = offeredIn(printed);
  const compared = comparedNear(site, program)
    .filter(({ kind }) => kind === 'int' || wants !== 'number')
    .flatMap(({ value, usedIn }) => (usedIn === 'matches' ? (value.match(/\p{L}{1,12}/gu) ?? []) : value));
  const isOffered = (choice: string): boolean => offered.some((other) => other.toLowerCase() === choice.toLowerCase());
  const choices = [...compared.filter(isOffered), ...offered, ...namedIn(printed, program), ...compared].filter(
    (choice) => choice.trim() !== '' && choice.length <= MAX_LENGTH && (wants !== 'number' || isNumber(choice)),
  );
  return [...new Set(choices)].slice(0, MAX_CHOICES);
}

/** Whether the program compares anything with a text, and so might wait for a word that the driver does not find. */
export function comparesTexts({ types }: Program): boolean {
  return types.some(({ literals }) => literals.some(({ kind, usedIn }) => kind !== 'int' && COMPARISON.test(usedIn)));
}

function offeredIn(printed: string): string[] {
  const lastLines = printed.trimEnd().split('\n').slice(-8);
  const prompt = lastLines.map((line) => line.slice(-200)).join('\n');
  const offered = OFFERED.flatMap((pattern) =>
    [...prompt.matchAll(pattern)].map((match) => match[1] ?? match[2] ?? ''),
  );
  const isMenu = offered.includes('1') && (offered.includes('2') || offered.includes('0'));
  return offered.filter((choice) => isMenu || !isNumber(choice));
}

/** The words of the prompt that the source has too, as constants of an enum or as texts of their own. */
function namedIn(printed: string, { types }: Program): string[] {
  const lastLine = printed.trimEnd().split('\n').at(-1) ?? '';
  const literals = types.flatMap((type) => type.literals);
  const texts = literals.filter(({ usedIn }) => usedIn === '=' || COMPARISON.test(usedIn));
  return (lastLine.slice(-200).match(/\p{L}{2,}/gu) ?? []).filter(
    (word) =>
      (word.length > 2 && types.some(({ unit }) => unit.source.text.includes(word.toUpperCase()))) ||
      texts.some(({ value }) => value.toLowerCase() === word.toLowerCase()),
  );
}

/** The nearest to the calls of the site first. Numbers count only within the calling methods. */
function comparedNear(site: Site, { types }: Program): Literal[] {
  const ranked = types.flatMap((type) =>
    type.literals.filter(mayBeAnswer).map((literal) => {
      const distances = site
        .filter((frame) => frame.type === type.binaryName)
        .filter(({ line }) =>
          type.methods.some((method) => [line, literal.line].every((at) => at >= method.line && at <= method.endLine)),
        )
        .map(({ line }) => (literal.line >= line ? literal.line - line : 3 * (line - literal.line)));
      const elsewhere = literal.kind === 'int' ? Infinity : 1000;
      return { literal, rank: Math.min(elsewhere, ...distances) + (COMPARISON.test(literal.usedIn) ? 0 : 2000) };
    }),
  );
  return ranked
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map(({ literal }) => literal);
}

function mayBeAnswer({ kind, value, usedIn }: Literal): boolean {
  if (kind === 'int') return ['==', '!=', 'case'].includes(usedIn) && value.length === 1;
  return COMPARISON.test(usedIn) || (!PRINTING.test(usedIn) && /^[\p{L}\d]{1,4}$/u.test(value));
}
