import { finished } from 'node:stream/promises';
import type { Request, RequestHandler } from 'express';
import multer, { MulterError, type Multer } from 'multer';
import { invalidField, Problem } from '../../services/problem';
import { messageOf } from '../../support/userError';
import { operations } from '../openApi';
import { withBody } from './readBody';
import { parameterValidator } from './requestValidator';

const MAX_BYTES = 16 * 2 ** 20;
const MAX_FILES = 500;
const CHOOSE_A_FILE = 'Choose a .java file or a zip';
const HOW_TO_SEND =
  'Send a zip (curl --data-binary @lab.zip -H "Content-Type: application/zip") or a form (curl -F files=@Die.java)';
const HOW_TO_SEND_A_SHEET =
  'Send it as the body (curl --data-binary @sheet.csv) or in a form (curl -F files=@sheet.csv)';

const form = multer({
  preservePath: true,
  defParamCharset: 'utf8',
  limits: { files: MAX_FILES, fields: 10, parts: MAX_FILES + 10, fieldSize: 1024 },
});
const parseForm = form.any();

interface UploadTerms {
  readonly maxBytes: number;
  readonly isZip: boolean;
  readonly checkFields: ReturnType<typeof parameterValidator>;
}

const TERMS = new Map(
  operations
    .filter(({ requestBody }) => requestBody?.content['multipart/form-data'])
    .map(({ operationId, parameters, ...extensions }): [string | undefined, UploadTerms] => [
      operationId,
      {
        maxBytes: extensions['x-max-body-bytes'] ?? MAX_BYTES,
        isZip: extensions['x-bare-body'] === undefined,
        checkFields: parameterValidator(parameters.filter((parameter) => parameter.in === 'query')),
      },
    ]),
);

export function sentFiles(files: readonly Express.Multer.File[]): { name: string; bytes: Buffer }[] {
  return files.map(({ originalname, buffer }) => ({ name: originalname, bytes: buffer }));
}

const readForm: RequestHandler = (request, response, next) =>
  parseForm(request, response, (error?: unknown) => next(error && problemOf(error)));

/** Leaves the files where tsoa looks for them, under whatever name they came. They count as held until answered. */
const readUpload: RequestHandler = (request, response, next) => {
  const terms = TERMS.get(response.locals.operationId) as UploadTerms;
  const isForm = Boolean(request.is('multipart'));
  const use = async (body: Buffer): Promise<void> => {
    const files = isForm ? filesOfForm(request, terms) : filesOfBody(body, terms);
    const how = terms.isZip ? (isForm ? CHOOSE_A_FILE : HOW_TO_SEND) : HOW_TO_SEND_A_SHEET;
    if (files.length === 0) throw invalidField('files', `is required. ${how}`);
    request.files = { files };
    next();
    await finished(response).catch(() => undefined);
  };
  return withBody(request, response, terms.maxBytes, use, isForm ? readForm : undefined);
};

/** The multer that tsoa is given. Multer alone has no limit on a whole upload, and takes no bare zip. */
export const uploads: Multer = Object.assign(form, { fields: () => readUpload });

/** A form may hold the query's parameters too. */
function filesOfForm({ body, query, files = [] }: Request, { checkFields }: UploadTerms): Express.Multer.File[] {
  const fields = Object.fromEntries(Object.entries((body ?? {}) as object).filter(([, value]) => value !== ''));
  if ('files' in fields) throw textInPlaceOfFile(String(fields.files));
  checkFields(fields);
  const conflict = Object.keys(fields).find((name) => name in query && query[name] !== fields[name]);
  if (conflict) throw invalidField(conflict, 'is given twice');
  Object.assign(query, fields);
  return files as Express.Multer.File[];
}

/** Swagger UI sends the word "string" where no file was chosen, and curl sends the name of a file that lacks its @. */
function textInPlaceOfFile(text: string): Problem {
  return /[./\\]/.test(text)
    ? invalidField('files', 'is text, not a file. With curl, put @ before its name')
    : invalidField('files', `has an item with no file. ${CHOOSE_A_FILE}`);
}

function filesOfBody(buffer: Buffer, { isZip }: UploadTerms): Express.Multer.File[] {
  if (buffer.length === 0) return [];
  if (!isZip) return [{ originalname: 'sheet.csv', buffer } as Express.Multer.File];
  if (buffer.toString('latin1', 0, 2) !== 'PK') throw invalidField('', `is not a zip. ${HOW_TO_SEND}`);
  return [{ originalname: 'hand-in.zip', buffer } as Express.Multer.File];
}

function problemOf(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (!(error instanceof MulterError))
    return new Problem('malformed-request', `The form cannot be read: ${messageOf(error)}.`);
  return error.code === 'LIMIT_FILE_COUNT'
    ? new Problem('too-large', `The form has more than ${MAX_FILES} files. Send only the .java files, or a zip.`)
    : invalidField(error.field?.slice(0, 60) ?? '', `cannot be taken: ${error.message.toLowerCase()}`);
}
