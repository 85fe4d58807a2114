"""What a running service counts for Prometheus, and where it logs."""

import logging

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

SECONDS = (0.001, 0.005, 0.02, 0.1, 0.5, 1, 5, 30)
logger = logging.getLogger("radar")


class Metrics:
    def __init__(self) -> None:
        self.registry = here = CollectorRegistry()
        ProcessCollector(registry=here)
        self.events = Counter("radar_events", "Events written to subjects' logs", registry=here)
        self.outages = Counter("radar_store_failures", "Calls the store failed", registry=here)
        self.connected = Gauge("radar_subjects_connected", "Waiting for news", registry=here)
        self.lateness = Histogram(
            "radar_stimulus_lateness_seconds",
            "From due to delivery",
            buckets=SECONDS,
            registry=here,
        )
