# From the repository's root: docker build -f deploy/Dockerfile -t arbitre .
FROM python:3.13-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
RUN python -m venv /opt/arbitre
COPY requirements/runtime.txt requirements/
RUN /opt/arbitre/bin/pip install --no-deps -r requirements/runtime.txt
COPY . .
RUN /opt/arbitre/bin/pip install --no-deps . && /opt/arbitre/bin/pip check

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group --no-create-home arbitre \
    && install -d -o arbitre -g arbitre /data
COPY --from=build /opt/arbitre /opt/arbitre
# With no ARBITRE_DATABASE_URL, the SQLite file is /data/arbitre/arbitre.db.
ENV PATH=/opt/arbitre/bin:$PATH XDG_DATA_HOME=/data PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
CMD ["arbitre", "serve", "--host", "0.0.0.0"]
