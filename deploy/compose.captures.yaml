# Adds Cowrie's downloads and terminal recordings to compose.yaml. docs/deployment.md explains it.
services:
  api:
    command: [serve, '${SENSOR_NAME:+${SENSOR_NAME}=}/logs', '--captures', '${SENSOR_NAME:+${SENSOR_NAME}=}/captures']
    volumes:
      - ${COWRIE_CAPTURES:?the folder that holds Cowrie's downloads and tty}:/captures:ro
