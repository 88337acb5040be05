FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack --ignore-scripts && tar -xzf assay-*.tgz

# The package is bundled, so it needs no node_modules. The image has no PostgreSQL: set ASSAY_DATABASE_URL.
FROM node:24-slim
COPY --from=build /source/package /opt/assay
RUN ln -s /opt/assay/bin/assay.js /usr/local/bin/assay
USER node
WORKDIR /home/node
ENV NODE_ENV=production ASSAY_HOST=0.0.0.0
EXPOSE 8000
ENTRYPOINT ["assay"]
CMD ["serve"]
