FROM python:3.11-slim

WORKDIR /source
COPY . .
RUN pip install --no-cache-dir --constraint requirements.lock ".[postgres,cluster]" \
    && useradd --create-home --uid 1000 radar \
    && install -d -o radar /data

USER radar
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["radar", "serve", "study", "--host", "0.0.0.0", "--port", "8000"]
