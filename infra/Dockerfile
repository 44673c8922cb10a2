# From the repository's root: docker build -f infra/Dockerfile -t cupel .
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN node scripts/setup.mjs
# Only the root's runtime dependencies, at the versions in the lockfile.
WORKDIR /app
RUN cp -r /source/package.json /source/pnpm-lock.yaml /source/dist . \
  && /source/node_modules/.bin/pnpm install --prod --frozen-lockfile --ignore-scripts --ignore-workspace

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/dist/cupel.js /usr/local/bin/cupel && install -d -o node -g node -m 700 /keys /data
ENV NODE_ENV=production CUPEL_HOST=0.0.0.0
USER 1000:1000
EXPOSE 8787 8788
ENTRYPOINT ["cupel"]
CMD ["--help"]
