import type { Request, RequestHandler } from 'express';

/** A header of another scheme is passed on whole, to be refused as a bad token where one matters. */
export const readToken: RequestHandler = (request, _response, next) => {
  const { authorization } = request.headers;
  request.token = authorization ? authorization.replace(/^bearer\s+/i, '') : undefined;
  next();
};

/**
 * What tsoa calls for `@Security('bearer', [scope])`. A `game` token can be judged only against its game, so the
 * game's service does that. `course` takes the course key too. Any other scope, or none, takes the admin token.
 */
export function expressAuthentication({ app, token }: Request, _scheme: string, scopes: string[] = []): Promise<void> {
  return new Promise((resolve) => {
    const { access, handIns } = app.locals.services;
    if (scopes.includes('course')) {
      // A service that takes no hand-ins has no course key to ask for.
      handIns.requireOpen();
      access.requireMayHandIn(token);
    } else if (!scopes.includes('game')) access.requireAdmin(token);
    resolve();
  });
}
