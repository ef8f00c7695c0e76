# The tag names no patch level, so `docker build --pull` brings Python's and Debian's fixes.
FROM python:3.14-slim-trixie AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/magnate \
    && /opt/magnate/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.14-slim-trixie
# Pillow shapes text only if it finds FriBiDi. Without it, pictures are laid out otherwise and lose some scripts.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --home-dir /data magnate \
    && install -d -o magnate -g magnate /data
COPY --from=build /opt/magnate /opt/magnate
ENV PATH=/opt/magnate/bin:$PATH \
    MAGNATE_DB=/data/magnate.db \
    MAGNATE_HTTP=8080 \
    PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=1m --timeout=20s --start-period=2m --retries=3 CMD ["magnate", "health"]
CMD ["magnate", "run"]
