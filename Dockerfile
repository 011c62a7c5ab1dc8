FROM node:22-bookworm-slim AS build
WORKDIR /parlour
COPY . .
RUN npm run build

# The root package's runtime dependencies alone, at the lockfile's versions.
# The optional ones would bring in Prisma's command line, and more than double the size.
FROM node:22-bookworm-slim AS dependencies
WORKDIR /parlour
COPY package.json pnpm-lock.yaml pnpm-workspace.yaml ./
RUN npx --yes pnpm@10.34.10 install --frozen-lockfile --ignore-scripts --prod --no-optional

FROM node:22-bookworm-slim
WORKDIR /parlour
COPY --from=dependencies /parlour/node_modules node_modules
COPY --from=build /parlour/package.json /parlour/LICENSE ./
COPY --from=build /parlour/prisma/migrations prisma/migrations
COPY --from=build /parlour/dist dist
COPY --from=build /parlour/apps/web/out apps/web/out
# The embedded database's folder, for a container that is given no DATABASE_URL.
RUN install -d -o node -g node /data
ENV NODE_ENV=production PORT=3000 PARLOUR_DATA_DIR=/data
VOLUME /data
USER node
EXPOSE 3000
HEALTHCHECK --interval=5s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["node", "/parlour/dist/parlour.js"]
