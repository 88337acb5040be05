FROM node:24-slim AS build
WORKDIR /opt/assay
COPY . .
# The optional packages are Node and PostgreSQL themselves: the image has the one, and is given the other.
RUN npm ci && npm prune --omit=dev --omit=optional --ignore-scripts

FROM node:24-slim
WORKDIR /opt/assay
COPY package.json ./
COPY bin bin
COPY examples examples
COPY --from=build /opt/assay/dist dist
COPY --from=build /opt/assay/node_modules node_modules
RUN ln -s /opt/assay/bin/assay.js /usr/local/bin/assay
USER node
ENV NODE_ENV=production ASSAY_HOST=0.0.0.0
EXPOSE 8000
ENTRYPOINT ["assay"]
CMD ["serve"]
