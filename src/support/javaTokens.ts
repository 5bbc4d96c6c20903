import Prism from 'prismjs';
import 'prismjs/components/prism-java';

/** `kind` is Prism's name for it. What lies between its tokens, such as names and punctuation, is `plain`. */
export interface Token {
  readonly kind: string;
  readonly text: string;
}

// Prism's rules for class names, imports and generics take quadratic time on some texts.
const KINDS = ['comment', 'triple-quoted-string', 'string', 'char', 'annotation', 'keyword', 'boolean', 'number'];
const GRAMMAR = Object.fromEntries(Object.entries(Prism.languages.java ?? {}).filter(([kind]) => KINDS.includes(kind)));

/** Keywords in module-info.java alone. In a student's code they are names. */
const MODULE_WORDS = /^(exports|module|opens?|provides|requires|to|transitive|uses|with)$/;

/** The tokens of each line, whether or not the text compiles. One that spans lines is cut at their ends. */
export function tokenLines(source: string): Token[][] {
  let line: Token[] = [];
  const lines = [line];
  for (const token of Prism.tokenize(source.replace(/\r\n?/g, '\n').trimEnd(), GRAMMAR)) {
    const content = typeof token === 'string' ? token : (token.content as string);
    const kind = typeof token === 'string' || MODULE_WORDS.test(content) ? 'plain' : token.type;
    content.split('\n').forEach((text, index) => {
      if (index > 0) lines.push((line = []));
      if (text !== '') line.push({ kind, text });
    });
  }
  return lines;
}
