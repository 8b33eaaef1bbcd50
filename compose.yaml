# Haven Log behind Caddy, with HTTPS. See docs/hosting.md.
name: havenlog # and so the volume's name does not depend on this folder's

services:
  havenlog:
    build: .
    init: true
    restart: unless-stopped
    environment:
      HAVENLOG_URL: &address ${HAVENLOG_URL:?put a line such as HAVENLOG_URL=https://log.example.org into .env}
      HAVENLOG_SIGN_UP: ${HAVENLOG_SIGN_UP:-0}
      TZ: ${TZ:-UTC}
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - havenlog
    environment:
      HAVENLOG_URL: *address
      HAVENLOG_UPSTREAM: havenlog:8000
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      # Certificates go into /data/caddy. A new volume must be filled from the other image alone.
      - data:/data:nocopy

volumes:
  data:
