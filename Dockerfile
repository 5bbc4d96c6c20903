FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --omit=optional --ignore-scripts

FROM node:22-bookworm-slim AS service
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/openapi openapi
COPY --from=build /app/prisma prisma
COPY --from=build /app/java java
RUN ln -s /app/dist/cli/main.js /usr/local/bin/referee && install -d -o node -g node /data
USER node
ENV HOST=0.0.0.0 PORT=3000 DATABASE_URL=file:/data/referee.db
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["referee"]
CMD ["serve"]

# docker build --target hand-ins. docs/operators/sandbox.md says what its container must be allowed.
FROM service AS hand-ins
# The grader warms up on these.
COPY --from=build /app/examples/handins examples/handins
USER root
RUN apt-get update \
  && apt-get install -y --no-install-recommends openjdk-17-jdk-headless bubblewrap tini \
  && rm -rf /var/lib/apt/lists/*
USER node
# Each stopped sandbox leaves a process for the first one to reap.
ENTRYPOINT ["tini", "--", "referee"]
CMD ["serve", "--hand-ins"]

# The last stage is the default one.
FROM service
