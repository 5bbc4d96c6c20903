// Reading what a program prints, and what it is told.

/** The names that players are given. None is a word that a game would print by itself. */
export const NAMES = ['Alva', 'Bosse', 'Cleo', 'Folke', 'Greta', 'Hugo', 'Iris', 'Ludvig', 'Maja', 'Otto'];

const ANY_NAME = new RegExp(NAMES.join('|'), 'gi');
/** A minus sign counts only where it cannot be a dash between two things. */
export const NUMBER = /(?:(?<=[\s:=(])-)?\d+(?:\.\d+)?/g;

/**
 * All that the driver knows of Swedish and English. No question gets its role from these, and no game passes by them:
 * they order its tries, name things in messages, cast doubt on a pass, and second what an experiment has already shown.
 */
export const WORDS = {
  score: /score|point|po[äa]ng|total/i,
  playersScore: /(player|spelare)\.\w*(score|point|po[äa]ng)\w*$/i,
  rounds: /round|omg[åa]ng|rund|turns/i,
  sides: /side|sido|sidig|faces/i,
  dice: /dice|dies|t[äa]rningar/i,
  wins: /\bw[io]n|vinn|vann|segra/i,
  loses: /\blos[et]|f[öo]rlor/i,
  computer: /comp(uter)?\b|dator|cpu|\b(bot|ai)\b/i,
  you: /\b(you|du|human|user)\b/i,
  no: /^(n|no|nej)$/i,
  potVariable: /round|turn|pot|temp|omg|rund|tur/i,
  nameVariable: /\.\w*(nam[en]|players|spelare)\w*(\[\d+\])?$|(player|spelare)#\d/i,
  numberedPlayer: /(player|spelare) ?#?\d(?!\d)/gi,
};

/** What lines of Java tend to look like. They only choose the line that a failure points at. */
export const STATEMENTS = {
  compares: /\bif\b.*[<>=]/,
  scores: /increaseScore|(set|add)\w*(score|point|po[äa]ng)|(score|point|po[äa]ng|total|hits)\S*\s*(\+\+|--|[-+]=)/i,
  prints: /\bprint/,
  readsLine: /nextLine/,
  closes: /\.close\s*\(|\btry\s*\(/,
  makesPlayer: /new\s+(Player|Spelare)/,
  makesDie: /(addDi\w*|new\s+(Di[ec]|T.rning)\w*)\s*\(/,
  findsOne: /[=!<>]=?\s*1\b/,
};

export function isName(typed: string): boolean {
  return NAMES.includes(typed);
}

export function isNumber(typed: string): boolean {
  return /^-?\d+$/.test(typed);
}

/** Those that are not blank. */
export function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

/** The line without its numbers and names. */
export function templateOf(line: string): string {
  return line.replace(ANY_NAME, '@').replace(NUMBER, '#').replace(/\s+/g, ' ');
}

/** In any letter case, and also with an ending, as in "Alvas tur". */
export function mentions(text: string, name: string): number {
  const pieces = text.toLowerCase().split(name.toLowerCase());
  return pieces.filter((after, index) => index > 0 && !/^\d/.test(after) && !/\p{L}$/u.test(pieces[index - 1] ?? ''))
    .length;
}
