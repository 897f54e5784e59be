# From the repository's root: docker build -f deploy/Dockerfile -t unitares:0.1.0 .
FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npx -y pnpm@12.31.0 install --prod --frozen-lockfile --filter "@unitares/cli..."

FROM node:24-slim
ENV NODE_ENV=production UNITARES_HOST=0.0.0.0
# Node runs the TypeScript as it is. Root owns the files, so the service cannot change its own code.
COPY --from=build /app /app
RUN chmod +x /app/libs/cli/src/main.ts \
  && ln -s /app/libs/cli/src/main.ts /usr/local/bin/unitares \
  && install -d -o 1000 -g 1000 /var/lib/unitares/checkpoints /var/lib/unitares/backups
USER 1000:1000
EXPOSE 8767 9464
ENTRYPOINT ["unitares"]
CMD ["--help"]
