# A server for others to use. docs/hosting.md says how to run it.
FROM python:3.11-slim

WORKDIR /app
COPY requirements requirements
RUN pip install --no-cache-dir -r requirements/runtime.txt -c requirements/dev.txt "psycopg[binary]"
COPY pyproject.toml README.md LICENSE ./
COPY src src
RUN pip install --no-cache-dir --no-deps --no-build-isolation . \
    && useradd --uid 10001 --no-create-home meneur \
    && install -d -o meneur -m 700 /data

USER 10001
# The SQLite database and the key file go in /data/meneur.
ENV XDG_DATA_HOME=/data MENEUR_NO_BROWSER=1 MENEUR_LOG_FORMAT=json MENEUR_PORT=8000
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", \
    "import os, urllib.request; urllib.request.urlopen('http://127.0.0.1:%s/healthz' % os.environ['MENEUR_PORT'])"]
ENTRYPOINT ["meneur"]
CMD ["serve"]
