import type { Request, RequestHandler } from 'express';
import { ROLES } from '../services/accessControl';

/** A header of another scheme is passed on whole, to be refused as a bad token where one matters. */
export const readToken: RequestHandler = (request, _response, next) => {
  const { authorization } = request.headers;
  request.token = authorization ? authorization.replace(/^bearer\s+/i, '') : undefined;
  next();
};

/**
 * What tsoa calls for `@Security('bearer', [scope])`. A `game` token can be judged only against its game, so the
 * game's service does that. `course` takes the course key too, and a role a link to the assignment in the path.
 * Any other scope, or none, takes the admin token.
 */
export async function expressAuthentication(request: Request, _scheme: string, scopes: string[] = []): Promise<void> {
  const { app, token, params } = request;
  const { access } = app.locals.services;
  const role = ROLES.find((each) => scopes.includes(each));
  if (role) request.actor = await access.requireRole(String(params.id), role, token);
  else if (scopes.includes('course')) access.requireMayHandIn(token);
  else if (!scopes.includes('game')) access.requireAdmin(token);
}
