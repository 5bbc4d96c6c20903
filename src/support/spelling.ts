/** The words of a name, without case, accents or punctuation. */
export function plainWords(text: string): string[] {
  return (
    text
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Equal for two spellings of one name: "Die: roll" and "die roll". */
export function plain(text: string): string {
  return plainWords(text).join('');
}

/** Without accents "Godkänd" is still itself, but a grade "A+" is not "A". */
export function isSameWord(a: string, b: string): boolean {
  return a.trim().localeCompare(b.trim(), 'en', { sensitivity: 'base' }) === 0;
}

/** A number from 0 up, with a decimal point or comma. "1,000" could be either, and is no number. */
export function parseDecimal(text: string): number | undefined {
  const digits = text.trim();
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) return undefined;
  return /^(\d{1,9}([.,]\d*)?|[.,]\d+)$/.test(digits) ? Number(digits.replace(',', '.')) : undefined;
}

/** Equal for "Berg, Anna" and "anna_berg". */
export function nameKey(name: string): string {
  return plainWords(name).sort().join(' ');
}

/** For the steps of a scale, where "4" is "4,0". */
export function isSameLabel(a: string, b: string): boolean {
  return isSameWord(a, b) || (parseDecimal(a) ?? NaN) === parseDecimal(b);
}
