# PostgreSQL, two nodes, and nginx in front. See docs/running.md.
name: parlour

x-node: &node
  build: .
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  # A node drains for at most 8 seconds.
  stop_grace_period: 15s
  environment:
    DATABASE_URL: postgresql://parlour@postgres/parlour
    # Apart from the URL, so that it needs no escaping.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose one and put it in .env}
    PUBLIC_URL: ${PUBLIC_URL:-}
    PARLOUR_METRICS_TOKEN: ${PARLOUR_METRICS_TOKEN:-}
    PARLOUR_TRUST_PROXY: &nginx ${PARLOUR_SUBNET:-172.30.87}.10
  depends_on:
    postgres: { condition: service_healthy }

services:
  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it first makes the database, PostgreSQL answers only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parlour]
      interval: 5s
      start_period: 60s

  # nginx looks a name up only when it starts, so a node must keep its address when replaced.
  node1:
    <<: *node
    networks:
      default:
        ipv4_address: ${PARLOUR_SUBNET:-172.30.87}.11

  node2:
    <<: *node
    networks:
      default:
        ipv4_address: ${PARLOUR_SUBNET:-172.30.87}.12

  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    user: nginx
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    ports:
      - ${PARLOUR_PORT:-3000}:8080
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    networks:
      default:
        ipv4_address: *nginx
    depends_on:
      node1: { condition: service_healthy }
      node2: { condition: service_healthy }

networks:
  default:
    ipam:
      config:
        - subnet: ${PARLOUR_SUBNET:-172.30.87}.0/24
          # Addresses that Docker chooses stay clear of the fixed ones.
          ip_range: ${PARLOUR_SUBNET:-172.30.87}.128/25

volumes:
  database:
