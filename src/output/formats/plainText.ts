/**
 * A student's exception can hold any characters. XML, databases and other languages' JSON readers refuse a NUL or half
 * a surrogate pair, even as an escape, and a log would obey the other control characters.
 */
export function plainText(text: string): string {
  return text.replace(/[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD');
}
