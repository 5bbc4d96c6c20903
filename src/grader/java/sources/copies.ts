import path from 'node:path';
import { classNameOf } from './fileNames';
import type { JavaType, Unit } from './javaType';

/** In English, Swedish and Polish. */
const OLD_WORDS =
  /^(old|older|backup|bak|copy|archive|unused|draft|gammal|gammalt|gamla|kopia|arkiv|utkast|star[yae]|archiwum)$/;

/** Unpacking or checking out gives every file nearly the same time, which says nothing. */
export const TELLING_TIME_MS = 60_000;

/** Stands for the hand-in's own folder, and is no name that a file can have. */
const FROM_THE_TOP = '\0/';

/** A choice is a class, with or without its package, or a file or folder of the hand-in. */
export function isChosenBy(type: JavaType, choice: string): boolean {
  return isNamedBy(type, choice) || liesIn(type.file, choice);
}

function isNamedBy({ binaryName, simpleName }: JavaType, choice: string): boolean {
  return choice === simpleName || choice === binaryName.replaceAll('$', '.');
}

export function isChosenFile({ source }: Unit, choices: readonly string[]): boolean {
  return choices.some((choice) => liesIn(source.file, choice));
}

/** A choice that is a path from the top of this hand-in means that place alone: Die.java, and not old/Die.java too. */
export function pinned(choice: string, types: readonly JavaType[]): string {
  const exact = `${FROM_THE_TOP}${tidied(choice)}`;
  const isPath = types.some(({ file }) => liesIn(file, exact)) && !types.some((type) => isNamedBy(type, choice));
  return isPath ? exact : choice;
}

function liesIn(file: string, choice: string): boolean {
  return `/${FROM_THE_TOP}${file}/`.includes(`/${tidied(choice)}/`);
}

function tidied(choice: string): string {
  return choice.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '');
}

/** How many words of its path call it old, as in gammal/Die.java or "Die - kopia.java". */
export function oldness({ source }: Unit): number {
  const words = source.file.match(/\p{Lu}?\p{Ll}+|\p{Lu}+/gu) ?? [];
  return words.filter((word) => OLD_WORDS.test(word.toLowerCase())).length;
}

/** Negative if `a` is the later version: by its time, or else by a number as in "Die (1).java", Die-1.java or v2/. */
export function laterFirst({ source: a }: Unit, { source: b }: Unit): number {
  const elapsed = a.modified && b.modified ? b.modified.getTime() - a.modified.getTime() : 0;
  if (Math.abs(elapsed) > TELLING_TIME_MS) return elapsed;
  return versionOf(b.file) - versionOf(a.file) || Number(/\.txt$/i.test(a.file)) - Number(/\.txt$/i.test(b.file));
}

function versionOf(file: string): number {
  const numbers = file.matchAll(/\((\d+)\)|[- ](\d+)\.(?:java|txt)|(?<!\p{L})v(?:ersion)?[ _-]?(\d+)/giu);
  return [...numbers].reduce((sum, [, ...groups]) => sum + Number(groups.find(Boolean)), 0);
}

/** 0 within one file, 1 within one folder, and one more for each folder between the two. */
export function distance(a: Unit, b: Unit): number {
  if (a.source === b.source) return 0;
  const [from = [], to = []] = [a, b].map((unit) => unit.source.file.split('/').slice(0, -1));
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return 1 + from.length + to.length - 2 * shared;
}

/** Sorts first the copy that `user` is compiled with. */
export function nearestFirst(user: Unit, choices: readonly string[]): (a: Unit, b: Unit) => number {
  const beside = (unit: Unit): number => Math.min(distance(user, unit), 2);
  return (a, b) =>
    beside(a) - beside(b) || currentFirst(a, b, choices) || distance(user, a) - distance(user, b) || laterFirst(a, b);
}

/** The copy that replaces this one: a better one in its folder, or one that is chosen or not called old. */
export function successorOf(unit: Unit, copies: readonly Unit[], choices: readonly string[]): Unit | undefined {
  const order = (a: Unit, b: Unit): number => currentFirst(a, b, choices) || laterFirst(a, b);
  const replaces = (other: Unit): boolean =>
    folderOf(other) === folderOf(unit) && isCopyOfFile(other, unit)
      ? order(other, unit) < 0
      : oldness(other) !== oldness(unit) && currentFirst(other, unit, choices) < 0;
  return copies.filter(replaces).sort(order)[0];
}

function currentFirst(a: Unit, b: Unit, choices: readonly string[]): number {
  return Number(isChosenFile(b, choices)) - Number(isChosenFile(a, choices)) || oldness(a) - oldness(b);
}

export function folderOf({ source }: Unit): string {
  return path.posix.dirname(source.file);
}

/** Two programs of one file each may lie side by side, each with a Die of its own. */
function isCopyOfFile(a: Unit, b: Unit): boolean {
  const [first = '', second = ''] = [a, b].map(({ source }) => classNameOf(source.file));
  return first.includes(second) || second.includes(first);
}
