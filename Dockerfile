# compose.yaml runs this behind Caddy. See docs/hosting.md.
FROM python:3.11-slim-bookworm

RUN apt-get update \
    && apt-get install -y --no-install-recommends libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 \
    && rm -rf /var/lib/apt/lists/*
COPY . /source
RUN pip install --no-cache-dir --constraint /source/scripts/constraints.txt /source
RUN useradd --create-home havenlog && install -d -o havenlog -m 700 /data/havenlog

USER havenlog
ENV HAVENLOG_DATA_DIR=/data/havenlog
ENV HAVENLOG_SECRET_KEY_FILE=/data/havenlog/secret_key
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=5m CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/health/')"]
CMD ["havenlog", "start", "--lan", "--port", "8000", "--no-browser"]
