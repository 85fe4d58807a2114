"""The ceilings: FastAPI with one durable route on grouped commits, and with one broadcast."""

import asyncio
import subprocess
import sys
import time
from contextlib import contextmanager

import uvicorn
from fastapi import FastAPI, Request, Response
from sqlalchemy import Column, MetaData, Table, Text, create_engine

from tests.benchmarks.load import free_port, until_up


@contextmanager
def bare(folder):
    port = free_port()
    server = subprocess.Popen([sys.executable, "-m", __name__, str(port), str(folder / "bare.db")])
    try:
        until_up(port)
        yield port
    finally:
        server.kill()


def create_app(database):
    app, news, waiting, busy = FastAPI(), asyncio.Event(), [], []
    connection = create_engine(f"sqlite:///{database}").connect()
    for pragma in ("journal_mode=WAL", "synchronous=FULL"):
        connection.exec_driver_sql(f"PRAGMA {pragma}")
    posts = Table("posts", MetaData(), Column("body", Text))
    posts.create(connection)

    def commit(group):
        connection.execute(posts.insert(), [{"body": body} for body, _ in group])
        connection.commit()

    async def drain():
        while waiting:
            group, waiting[:] = waiting[:], []
            await asyncio.to_thread(commit, group)
            for _, done in group:
                done.set_result(None)
        busy.clear()

    @app.post("/post")
    async def post(request: Request):
        done = asyncio.get_running_loop().create_future()
        waiting.append(((await request.body()).decode(), done))
        if not busy:
            busy.append(asyncio.create_task(drain()))
        await done
        return Response(b"{}", media_type="application/json")

    @app.post("/arm")
    async def arm(at: float):
        news.clear()
        asyncio.get_running_loop().call_later(at - time.time(), news.set)

    @app.get("/wait")
    async def wait():
        await news.wait()
        return Response(b"{}", media_type="application/json")

    return app


if __name__ == "__main__":
    options = {"log_level": "warning", "backlog": 4096, "timeout_keep_alive": 75}
    uvicorn.run(create_app(sys.argv[2]), port=int(sys.argv[1]), **options)
