import express, { type Router } from 'express';
import helmet from 'helmet';
import swaggerUi from 'swagger-ui-express';
import { packageFile } from '../support/packageFiles';
import { allowPlatformsFrame } from './launches';
import { contract } from './openApi';
import { sendText } from './send';

/** What is served beside the API: the contract, Swagger UI, the table and the Java client. */
export function pages(): Router {
  const router = express.Router();
  const published = JSON.stringify(contract);
  router.get('/openapi.json', (_request, response) => void sendText(response, 'application/json', published));

  router.use((_request, response, next) => {
    response.removeHeader('Cache-Control');
    next();
  });
  router.use(
    helmet({
      // A classroom reaches the service over plain HTTP; TLS and its headers belong to a proxy.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
      contentSecurityPolicy: {
        directives: { upgradeInsecureRequests: null, styleSrc: ["'self'", "'unsafe-inline'"], fontSrc: ["'self'"] },
      },
    }),
  );

  // Swagger UI's own index.html shows the Petstore demo.
  router.get('/docs/index.html', (_request, response) => response.redirect('/docs/'));
  const swaggerOptions = {
    url: '/openapi.json',
    validatorUrl: null,
    displayOperationId: true,
    defaultModelsExpandDepth: 0,
    persistAuthorization: true,
    responseInterceptor: restoreByteOrderMark,
  };
  const options = {
    customSiteTitle: 'Tabletop referee',
    customCss: '.swagger-ui .topbar { display: none }',
    swaggerOptions,
  };
  // It also answers for its package.json itself, in plain text.
  router.use('/docs', (request, _response, next) => next(request.url.includes('/package.json') ? 'router' : undefined));
  router.use('/docs', swaggerUi.serveFiles(undefined, options));
  router.get('/docs', swaggerUi.setup(undefined, options));

  router.use(
    '/java',
    express.static(packageFile('java', 'client'), { setHeaders: (response) => response.type('text') }),
  );
  router.get(['/', '/marking/'], allowPlatformsFrame);
  router.use(express.static(packageFile('dist', 'web')));
  return router;
}

/** Runs in the browser. Swagger UI decodes even an attachment, and Excel garbles names in a CSV without its mark. */
function restoreByteOrderMark(answer: { headers: Record<string, unknown>; text: string }): object {
  if (String(answer.headers['content-type']).startsWith('text/csv')) answer.text = `\uFEFF${answer.text}`;
  return answer;
}
