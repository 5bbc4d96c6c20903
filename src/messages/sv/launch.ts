import type { Translation } from '../catalogue';
import type { LAUNCH } from '../en/launch';

export const LAUNCH_SV: Translation<typeof LAUNCH> = {
  'launch.heading': 'Domaren kunde inte öppnas',
  'launch.missing': 'Anropet saknar {name}. Öppna labben från länken i din kurs.',
  'launch.unregistered':
    'Utfärdaren {issuer} med klient-id {client} är inte registrerad hos den här domaren. Säg till din lärare.',
  'launch.state': 'Anropets state är okänt eller har gått ut. Öppna länken i din kurs igen.',
  'launch.declined': 'Lärplattformen nekade anropet: {cause}. Logga in där och öppna länken igen.',
  'launch.noKeys': 'Lärplattformens nycklar gick inte att hämta ({cause}). Försök igen om en minut.',
  'launch.signature': 'Anropets signatur är inte lärplattformens. Säg till din lärare.',
  'launch.issuer': 'Anropets utfärdare är inte den lärplattform som påbörjade det. Säg till din lärare.',
  'launch.audience': 'Anropet är avsett för ett annat verktyg än det här. Säg till din lärare.',
  'launch.deployment':
    'Installationen (deployment) {deployment} är inte registrerad hos den här domaren. Säg till din lärare.',
  'launch.expired': 'Anropet har gått ut, eller så går någon av servrarnas klockor fel. Öppna länken i din kurs igen.',
  'launch.nonce': 'Anropets nonce hör inte ihop med dess state. Öppna länken i din kurs igen.',
  'launch.replayed': 'Anropets nonce har redan använts. Öppna länken i din kurs igen.',
  'launch.kind': 'Meddelandet är av typen {kind}, men domaren tar bara emot en vanlig länk enligt LTI 1.3.0.',
  'launch.role': 'Din roll i kursen är varken student, lärare eller assistent.',
  'launch.notSetUp': 'Labben är inte förberedd än. En lärare måste öppna länken först.',
  'launch.noAssignment': 'Länken anger uppgiften {id}, som inte finns. Säg till din lärare.',
  'launch.noLab': 'Länken anger labben {lab}, men labbarna är {labs}.',
  'launch.otherCourse':
    'Uppgiften som länken anger hör till en annan kurs. En lärare kan ta bort länkens parameter ”assignment” för att få en ny.',
  'launch.inUse':
    'Uppgiften som länken anger har redan en betygslista, inlämningar eller en länk för studenter, så ingen kurs kan ta över den. En lärare kan ta bort länkens parameter ”assignment” för att få en ny.',
  'launch.trouble': 'Det gick inte: {cause}',

  'register.badLink': 'Registreringslänken är använd, har gått ut eller är ofullständig. Be om en ny.',
  'register.notFromPlatform':
    'Öppna inte länken själv. Klistra in den som verktygets URL där externa verktyg hanteras i Moodle.',
  'register.failed': 'Registreringen misslyckades, och länken kan användas igen. {cause}',
};
