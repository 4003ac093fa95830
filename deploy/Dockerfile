# From the repository's root: docker build -f deploy/Dockerfile -t daymarch .
FROM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /daymarch ./cmd/daymarch \
    && mkdir -m 700 /data

# Alpine brings the root certificates, and wget for the health check.
FROM alpine:3.22
COPY --from=build /daymarch /usr/local/bin/daymarch
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV DAYMARCH_DATA=/data/daymarch.db DAYMARCH_LISTEN=:8080
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD wget -q -Y off -O /dev/null "http://127.0.0.1:${DAYMARCH_LISTEN##*:}/readyz" || exit 1
ENTRYPOINT ["daymarch"]
CMD ["serve"]
