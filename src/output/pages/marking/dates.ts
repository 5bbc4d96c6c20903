const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** In the reader's own time and notation. */
export function moment(time: string): string {
  return FORMAT.format(new Date(time));
}
