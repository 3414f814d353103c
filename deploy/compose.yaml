# The service with its own PostgreSQL. docs/deployment.md explains it; its variables go into .env, beside this file.
name: unwanted-traffic

services:
  api:
    build: ..
    command: [serve, '${SENSOR_NAME:+${SENSOR_NAME}=}/logs']
    environment:
      DATABASE_URL: postgres://unwanted_traffic:${OWNER_PASSWORD:?}@postgres/unwanted_traffic
      READ_DATABASE_URL: postgres://unwanted_traffic_reader:${READER_PASSWORD:?}@postgres/unwanted_traffic
    env_file:
      - path: settings.env
        required: false
    ports:
      - 127.0.0.1:${API_PORT:-3000}:3000
    group_add:
      - ${LOGS_GROUP:-1000}
    volumes:
      - ${COWRIE_LOGS:?the folder of Cowrie's logs}:/logs:ro
      - state:/data
    depends_on:
      postgres:
        condition: service_healthy
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    restart: unless-stopped
    # Answers in flight get 60 s to finish.
    stop_grace_period: 75s

  postgres:
    image: postgres:17
    environment:
      POSTGRES_DB: unwanted_traffic
      # The first script takes this password away from the superuser again.
      POSTGRES_PASSWORD: ${OWNER_PASSWORD:?}
      OWNER_PASSWORD: ${OWNER_PASSWORD:?}
      READER_PASSWORD: ${READER_PASSWORD:?}
    volumes:
      - ./compose-owner.sql:/docker-entrypoint-initdb.d/1-owner.sql:ro
      - ./read-only-role.sql:/docker-entrypoint-initdb.d/2-read-only-role.sql:ro
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed until the first start has made the roles.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=unwanted_traffic]
      interval: 5s
      start_period: 60s
    # Parallel queries need more shared memory than a container's 64 MB.
    shm_size: 1gb
    restart: unless-stopped
    stop_grace_period: 60s

volumes:
  database:
  state:
