# From the repository's root: docker build -f deploy/Dockerfile -t unitares:0.1.0 .
FROM node:24-slim AS source
RUN npm install --global pnpm@12.31.0
WORKDIR /app
COPY . .

FROM source AS dashboard
RUN pnpm install --frozen-lockfile --ignore-scripts --filter "@unitares/dashboard..." \
  && node services/dashboard/build/main.ts

FROM source AS server
RUN pnpm install --frozen-lockfile --ignore-scripts --prod --filter "@unitares/cli..." \
  && chmod +x libs/cli/src/main.ts

FROM node:24-slim
ENV NODE_ENV=production UNITARES_HOST=0.0.0.0 UNITARES_DASHBOARD_DIR=/app/dashboard
# Node runs the TypeScript as it is. Root owns the files, so the service cannot change its own code.
COPY --from=server /app /app
COPY --from=dashboard /app/services/dashboard/dist /app/dashboard
RUN ln -s /app/libs/cli/src/main.ts /usr/local/bin/unitares \
  && install -d -o 1000 -g 1000 /var/lib/unitares/checkpoints /var/lib/unitares/backups
USER 1000:1000
EXPOSE 8767 9464
ENTRYPOINT ["unitares"]
CMD ["--help"]
