ARG NODE_VERSION=26

FROM node:${NODE_VERSION}-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
# With no scripts, nothing builds before the source is here.
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build \
  && npm prune --omit=dev --ignore-scripts --no-audit --no-fund \
  && rm -rf node_modules/.cache

FROM node:${NODE_VERSION}-slim
ENV NODE_ENV=production
WORKDIR /app
# These stay root's, so the server cannot change its own code.
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/playbooks playbooks
COPY --from=build /app/templates templates
USER node
EXPOSE 3000
# The image has no curl. Another --port, or --cert, needs another health check.
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:3000/healthz').then((reply) => process.exit(reply.ok ? 0 : 1), () => process.exit(1))"]
# With no shell or npm in between, Node is process 1 and gets SIGTERM itself.
ENTRYPOINT ["node", "dist/cli/verbatim.js"]
# Beyond loopback, the server starts only with VERBATIM_TOKEN or VERBATIM_OIDC_ISSUER set.
CMD ["serve", "--host", "0.0.0.0"]
