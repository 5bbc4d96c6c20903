/** What the page shows, and with which token. No cookie is used, as a platform's frame may block them. */
export interface Opening {
  /** Without it, the list of them all. */
  readonly assignment?: string;
  readonly token?: string;
  /** Whether the token is the admin's, which opens the list too. */
  readonly isAdmin: boolean;
}

const ADMIN = '';
/** For a browser that stores nothing. */
const tokens = new Map<string, string>();

/** A link's token leaves the address once this tab has it, so that it is not shown or copied on by mistake. */
export function readOpening(): Opening {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const assignment = fragment.get('assignment') ?? undefined;
  const given = fragment.get('token');
  if (given && keepToken(given, assignment)) history.replaceState(null, '', addressOf(assignment));
  const own = assignment && tokenOf(assignment);
  return { assignment, token: own || tokenOf(ADMIN), isAdmin: !own };
}

export function addressOf(assignment?: string): string {
  return assignment ? `#assignment=${encodeURIComponent(assignment)}` : '#';
}

/** An empty token forgets the one from before. Tells whether it will outlast a reload. */
export function keepToken(token: string, assignment = ADMIN): boolean {
  tokens.set(assignment, token);
  try {
    sessionStorage.setItem(storageKey(assignment), token);
    return true;
  } catch {
    return false;
  }
}

function tokenOf(assignment: string): string | undefined {
  try {
    return tokens.get(assignment) ?? sessionStorage.getItem(storageKey(assignment)) ?? undefined;
  } catch {
    return undefined;
  }
}

function storageKey(assignment: string): string {
  return `tabletop-referee.marking.${assignment}`;
}
