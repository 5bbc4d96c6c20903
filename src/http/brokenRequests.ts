import { STATUS_CODES, type Server, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { Problem } from '../services/problem';
import { API_HEADERS, PROBLEM_TYPE, problemText, sendProblem } from './send';

/** What Node's parser refuses never reaches Express, but still gets a problem document. */
export function answerBrokenRequests(server: Server): void {
  const latestResponses = new WeakMap<Duplex, ServerResponse>();
  server.on('request', (request, response) => latestResponses.set(request.socket, response));
  server.on('clientError', (error: NodeJS.ErrnoException, socket) => {
    const latest = latestResponses.get(socket);
    const pending = latest?.writableFinished ? undefined : latest;
    if (!socket.writable || pending?.headersSent) return void socket.destroy();
    if (!pending) return refuseOn(socket, problemOf(error.code));
    pending.setHeader('Connection', 'close');
    // A whole request before the fault may act, and so must get its own answer and not a refusal.
    if (!pending.req.complete) sendProblem(pending, problemOf(error.code));
  });
}

function refuseOn(socket: Duplex, problem: Problem): void {
  const body = problemText(problem);
  const headers = {
    ...API_HEADERS,
    'Content-Type': PROBLEM_TYPE,
    'Content-Length': Buffer.byteLength(body),
    Connection: 'close',
  };
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.write(`HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}\r\n${lines.join('')}\r\n${body}`);
  socket.destroy();
}

function problemOf(parserCode: string | undefined): Problem {
  switch (parserCode) {
    case 'HPE_HEADER_OVERFLOW':
      return new Problem('too-large', 'The URL and headers are larger than 16 KB.');
    case 'ERR_HTTP_REQUEST_TIMEOUT':
      return new Problem(
        'request-timeout',
        'The request did not arrive in time. Is Content-Length larger than the body?',
      );
    case 'HPE_INVALID_HEADER_TOKEN':
    case 'HPE_LF_EXPECTED':
    case 'HPE_CR_EXPECTED':
      return new Problem(
        'malformed-request',
        'A header holds a character that HTTP does not allow. Was a control character or a line break pasted along with a token or a key?',
      );
    default:
      return new Problem(
        'malformed-request',
        'This is not a valid HTTP request. Content-Length must count bytes, not characters, and the URL must be percent-encoded.',
      );
  }
}
