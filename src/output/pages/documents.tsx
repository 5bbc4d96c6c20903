import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { feedbackPhrases } from '../../messages/feedbackPhrases';
import type { Language } from '../../support/language';
import type { Documents } from '../html/pageData';
import { Phrases } from './common/phrases';
import { FeedbackSheet } from './feedback/FeedbackSheet';

const builtFile = (name: string): string => readFileSync(path.join(__dirname, name), 'utf8');
const FEEDBACK_STYLE = builtFile('feedback.css');

/** A page may load nothing, and run only the script that it was written with. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

export const feedbackDocument: Documents['feedbackDocument'] = (feedback, title) =>
  documentOf(
    {
      title: [title, feedback.name].filter(Boolean).join(' · '),
      style: FEEDBACK_STYLE,
      policy: POLICY,
      language: feedback.language,
    },
    <Phrases.Provider value={feedbackPhrases(feedback.language)}>
      <FeedbackSheet feedback={feedback} title={title} />
    </Phrases.Provider>,
  );

export const reportDocument: Documents['reportDocument'] = (data) => {
  const script = builtFile('report.js');
  const policy = `${POLICY}; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`;
  // Without a "<", no text can end the element that holds it.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return documentOf(
    { title: `${data.title} · Tabletop referee`, style: builtFile('report.css'), policy },
    <>
      <div id="report" />
      <noscript>This report needs JavaScript. Save it, and open it in a browser.</noscript>
      <script id="data" type="application/json" dangerouslySetInnerHTML={{ __html: json }} />
      <script dangerouslySetInnerHTML={{ __html: script }} />
    </>,
  );
};

function documentOf(
  head: { title: string; style: string; policy: string; language?: Language },
  body: ComponentChildren,
): string {
  return `<!doctype html>${renderToString(
    <html lang={head.language ?? 'en'}>
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={head.policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{head.title}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: head.style }} />
      </head>
      <body>{body}</body>
    </html>,
  )}`;
}
