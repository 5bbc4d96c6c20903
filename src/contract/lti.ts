// Learning platforms that launch the service by LTI 1.3, and the marks that go back to them.

/**
 * As the platform gives it.
 * @minLength 1
 * @maxLength 255
 * @pattern ^[!-~]+$
 */
export type PlatformName = string;

/**
 * It begins with `https://`, unless it is on loopback.
 * @maxLength 1000
 * @pattern ^[!-~]+$
 */
export type PlatformUrl = string;

/**
 * @example {"issuer": "https://moodle.example.edu", "clientId": "h3Kq9sLm2", "deploymentId": "4", "authUrl": "https://moodle.example.edu/mod/lti/auth.php", "tokenUrl": "https://moodle.example.edu/mod/lti/token.php", "jwksUrl": "https://moodle.example.edu/mod/lti/certs.php"}
 */
export interface NewPlatform {
  issuer: PlatformName;
  clientId: PlatformName;
  deploymentId: PlatformName;
  authUrl: PlatformUrl;
  tokenUrl: PlatformUrl;
  jwksUrl: PlatformUrl;
  /**
   * The platform's other sites, such as a university's own name for its Canvas. Only these, and those of the addresses
   * above, are called or may show the pages in a frame.
   * @maxItems 10
   */
  origins?: PlatformUrl[];
}

/**
 * @example {"id": "01kd9x5r7c3j0w8m2ftve", "issuer": "https://moodle.example.edu", "clientId": "h3Kq9sLm2", "deploymentId": "4", "authUrl": "https://moodle.example.edu/mod/lti/auth.php", "tokenUrl": "https://moodle.example.edu/mod/lti/token.php", "jwksUrl": "https://moodle.example.edu/mod/lti/certs.php"}
 */
export interface PlatformView extends NewPlatform {
  id: string;
}

/** @example {"platforms": []} */
export interface PlatformList {
  /** Oldest first. */
  platforms: PlatformView[];
}

/** @example {"site": "https://moodle.example.edu"} */
export interface NewRegistrationLink {
  /** The platform's address. The link registers no other. */
  site: PlatformUrl;
}

/** @example {"url": "https://referee.example.edu/lti/register?link=eyJh…", "expiresAt": "2026-09-21T08:15:00.000Z"} */
export interface RegistrationLink {
  /** For the platform's administrator. It works once. */
  url: string;
  /** @format date-time */
  expiresAt: string;
}

/**
 * What Canvas takes under "Paste JSON", for a developer key.
 * @example {"title": "Tabletop referee", "description": "Checks and marks Java labs.", "oidc_initiation_url": "https://referee.example.edu/lti/login", "target_link_uri": "https://referee.example.edu/lti/launch", "public_jwk_url": "https://referee.example.edu/lti/jwks", "scopes": ["https://purl.imsglobal.org/spec/lti-ags/scope/score"], "extensions": []}
 */
export interface CanvasConfiguration {
  title: string;
  description: string;
  oidc_initiation_url: string;
  target_link_uri: string;
  public_jwk_url: string;
  scopes: string[];
  extensions: unknown[];
}

/** A mark that is `held` is undecided or being graded. Nothing is sent for it, so an earlier one stays in the gradebook. */
export type SendingState = 'held' | 'unreleased' | 'waiting' | 'arrived' | 'refused';

export interface SentMark {
  /** The student's. */
  id: string;
  /** Of their present mark and feedback. */
  state: SendingState;
  /** The latest mark that arrived. */
  arrived?: string;
  /** Why it was `refused`. */
  refusal?: string;
}

/**
 * @example {"link": "Labb 1", "automatic": false, "students": [{"id": "17", "state": "arrived", "arrived": "9 / 11"}]}
 */
export interface PassbackView {
  /** The title of the platform's link whose column gets the marks. */
  link: string;
  automatic: boolean;
  /** Why nothing can be sent just now. */
  problem?: string;
  /**
   * When it is next tried.
   * @format date-time
   */
  retryAt?: string;
  /** Why the platform did not give its roster. Students are then added as they come. */
  rosterProblem?: string;
  /** Without those who have neither work nor a mark. */
  students: SentMark[];
}

/** @example {"automatic": true} */
export interface PassbackSettings {
  /** Whether each mark is sent as soon as it is decided and needs no look. */
  automatic: boolean;
}
