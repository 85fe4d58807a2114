# See docs/deployment.md. There is no default password: set RADAR_DATABASE_PASSWORD.
x-radar: &radar
  build: .
  image: radar-harness
  restart: unless-stopped
  volumes:
    - studies:/data

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: radar
      POSTGRES_PASSWORD: ${RADAR_DATABASE_PASSWORD:?choose a password}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=radar]
      interval: 5s

  radar:
    <<: *radar
    environment:
      PGPASSWORD: ${RADAR_DATABASE_PASSWORD:?choose a password}
    depends_on:
      database:
        condition: service_healthy
    ports:
      - 127.0.0.1:8000:8000
      - 127.0.0.1:1143:1143 # IMAP
      - 127.0.0.1:1587:1587 # SMTP

  # Dask runs whatever code it is sent, so the cluster publishes no port.
  scheduler:
    <<: *radar
    profiles: [cluster]
    command: [dask, scheduler, --port, "8786", --no-dashboard]
    healthcheck:
      test: [CMD, python, -c, "import socket; socket.create_connection(('127.0.0.1', 8786))"]
      interval: 5s

  worker:
    <<: *radar
    profiles: [cluster]
    command: [dask, worker, "tcp://scheduler:8786", --nthreads, "1", --worker-port, "8790"]
    deploy:
      replicas: 2
    depends_on:
      scheduler:
        condition: service_healthy
    healthcheck:
      test: [CMD, python, -c, "import socket as s; s.create_connection((s.gethostname(), 8790))"]

volumes:
  database:
  studies:
