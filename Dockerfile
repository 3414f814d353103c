# Both stages need the same C library, since npm picks DuckDB's native module by it.
FROM node:24-bookworm-slim AS build
WORKDIR /build
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
# Packing builds, and picks the files that a release holds. It dates them all 1985, which would give the explorer's
# page the same ETag in every release, hence --touch.
RUN npm pack \
  && tar --touch -xzf unwanted-traffic-*.tgz \
  && chmod +x package/dist/cli/main.js \
  && cp package-lock.json package/ \
  && npm ci --prefix package --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
COPY --from=build /build/package /opt/unwanted-traffic
RUN ln -s /opt/unwanted-traffic/dist/cli/main.js /usr/local/bin/unwanted-traffic \
  && install -d -o 1000 -g 1000 /data
# A key that `serve` printed would stay in the container's log.
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data FIRST_KEY=off
# The image's user "node", by number so that an orchestrator can tell that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=10s --start-period=120s \
  CMD ["node", "/opt/unwanted-traffic/dist/deploy/health-check.js"]
ENTRYPOINT ["unwanted-traffic"]
CMD ["serve"]
