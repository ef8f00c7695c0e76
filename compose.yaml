# docker compose up --detach --build
services:
  magnate:
    build: .
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      # Whatever .env says, since any other path would be lost with the container.
      MAGNATE_DB: /data/magnate.db
      MAGNATE_BACKUPS: /data/backups
      MAGNATE_HTTP: 0.0.0.0:8080
    # For /health and /metrics on the host:
    # ports: ["127.0.0.1:8080:8080"]
    volumes:
      - magnate:/data
    stop_grace_period: 30s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local  # Unlike the default, it limits the log's size.

volumes:
  magnate:
    name: magnate  # As in `docker run -v magnate:/data`.
