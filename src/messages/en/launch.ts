/** Why a launch from a learning platform, or its registration, was refused. */
export const LAUNCH = {
  'launch.heading': 'The referee could not be opened',
  'launch.missing': 'The launch has no {name}. Open the lab from its link in your course.',
  'launch.unregistered':
    'The issuer {issuer} with the client id {client} is not registered with this referee. Tell your teacher.',
  'launch.state': 'The launch’s state is unknown or has expired. Open the link in your course again.',
  'launch.declined': 'The platform declined the launch: {cause}. Sign in there, and open the link again.',
  'launch.noKeys': 'The platform’s keys could not be fetched ({cause}). Try again in a minute.',
  'launch.signature': 'The launch’s signature is not the platform’s. Tell your teacher.',
  'launch.issuer': 'The launch’s issuer is not the platform that began it. Tell your teacher.',
  'launch.audience': 'The launch’s audience is another tool than this one. Tell your teacher.',
  'launch.deployment': 'The deployment {deployment} is not registered with this referee. Tell your teacher.',
  'launch.expired':
    'The launch has expired, or one of the servers’ clocks is wrong. Open the link in your course again.',
  'launch.nonce': 'The launch’s nonce does not belong to its state. Open the link in your course again.',
  'launch.replayed': 'The launch’s nonce has already been used. Open the link in your course again.',
  'launch.kind': 'The message is a {kind}, but the referee takes only an ordinary link of LTI 1.3.0.',
  'launch.role': 'Your role in this course is neither student, teacher nor assistant.',
  'launch.notSetUp': 'This lab is not set up yet. A teacher must open the link first.',
  'launch.noAssignment': 'The link names the assignment {id}, which does not exist. Tell your teacher.',
  'launch.noLab': 'The link names the lab {lab}, but the labs are {labs}.',
  'launch.otherCourse':
    'The assignment that the link names belongs to another course. A teacher can remove the link’s parameter “assignment”, to get a new one.',
  'launch.inUse':
    'The assignment that the link names already has a sheet, hand-ins or a link for students, so no course can take it over. A teacher can remove the link’s parameter “assignment”, to get a new one.',
  'launch.trouble': '{cause}',

  'register.badLink': 'This registration link has been used, has expired or is incomplete. Ask for a new one.',
  'register.notFromPlatform':
    'Do not open this link yourself. Paste it as the “Tool URL” under “Manage tools” in Moodle.',
  'register.failed': 'The registration failed, and the link can be used again. {cause}',
} as const;
