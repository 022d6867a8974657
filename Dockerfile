FROM node:24-slim AS client
WORKDIR /src/web-client
COPY web-client/package.json web-client/package-lock.json ./
RUN npm ci --no-audit --no-fund
COPY web-client .
RUN npm run build

FROM python:3.13-slim AS package
WORKDIR /src
COPY requirements/run.txt requirements/
RUN python -m venv /opt/ionwake && /opt/ionwake/bin/pip install -r requirements/run.txt
COPY pyproject.toml README.md LICENSE ./
COPY scripts scripts
COPY events events
COPY projections projections
COPY rules rules
COPY server server
COPY --from=client /src/server/ionwake_server/static server/ionwake_server/static
RUN /opt/ionwake/bin/pip install --no-deps .

FROM python:3.13-slim
COPY --from=package /opt/ionwake /opt/ionwake
RUN useradd --uid 10001 --create-home ionwake
USER 10001
WORKDIR /home/ionwake
ENV PATH=/opt/ionwake/bin:$PATH IONWAKE_PORT=8000
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"IONWAKE_PORT\"]}/healthz')"]
ENTRYPOINT ["ionwake"]
CMD ["serve"]
