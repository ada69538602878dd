FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
# By name, so that a .env or a database beside them stays out of the image.
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY bot bot
COPY engine engine
COPY migrations migrations
RUN UV_PROJECT_ENVIRONMENT=/opt/pinnacolo uv sync --locked --no-dev --no-editable --extra postgres

FROM python:3.11-slim
COPY --from=build /opt/pinnacolo /opt/pinnacolo
RUN useradd --system pinnacolo && install -d -o pinnacolo -m 700 /data
USER pinnacolo
WORKDIR /data
VOLUME /data
ENV PATH=/opt/pinnacolo/bin:$PATH DATABASE_URL=sqlite:////data/pinnacolo.db
# For the webhook and the app. `docker run -p` decides who can reach the port.
ENV PINNACOLO_LISTEN=0.0.0.0
EXPOSE 8080
ENTRYPOINT ["pinnacolo"]
CMD ["run"]
