# One image for every service: the command chooses which.
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm run build
# Only the runtime packages go on, at the lockfile's versions.
RUN rm -rf node_modules \
  && npx --yes "$(node --print 'require("./package.json").packageManager')" \
    install --prod --frozen-lockfile --ignore-scripts --filter ladders

FROM node:24-slim
ENV NODE_ENV=production
WORKDIR /app
COPY --from=build /source/package.json package.json
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/dist dist
RUN ln -s /app/dist/ladders.js /usr/local/bin/ladders
USER node
EXPOSE 7400 7401 7402 7403
ENTRYPOINT ["ladders"]
CMD ["--help"]
