import { invalidField } from './problem';

/** An unencoded "+" in a query arrives as a space. */
const MOMENT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[-+ ]\d\d:\d\d)?)?$/;

/** Reads a date, or a date and time, as milliseconds since 1970. Without an offset it is in UTC. */
export function parseMoment(field: string, text: string): number {
  const [, date = '', time = '00:00', offset = 'Z'] = MOMENT.exec(text.toUpperCase()) ?? [];
  const moment = Date.parse(`${date}T${time}${offset.replace(' ', '+')}`);
  // JavaScript takes the 30th of February for a day in March.
  if (!Number.isNaN(moment) && new Date(date).toISOString().startsWith(date)) return moment;
  throw invalidField(field, 'must be a date such as 2026-06-30, or a time such as 2026-06-30T18:00:00+02:00');
}
