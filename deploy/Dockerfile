# From the top of the checkout: docker build -f deploy/Dockerfile -t rochambeau .
FROM node:22-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --omit=dev --no-audit --no-fund

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json package.json
COPY --from=build /app/commands.json commands.json
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
# No VOLUME: an unnamed one would hide from the bot that its data is about to be lost.
RUN install -d -o node data
USER node
ENV METRICS_PORT=9090
HEALTHCHECK --start-period=1m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.METRICS_PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "--max-semi-space-size=8", "--v8-pool-size=1", "dist/cli/main.js"]
CMD ["start"]
