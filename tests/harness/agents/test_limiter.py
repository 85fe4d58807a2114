import asyncio
import time

import pytest

pytest.importorskip("pydantic_ai")
from harness.agents.llm.limiter import Limiter


def serve(capacity, callers=200, calls=15):
    """Against a provider that takes so many at once: the most that it got, and its refusals."""
    limiter, busy, most, refused = Limiter(), 0, 0, 0

    async def call():
        nonlocal busy, most, refused
        async with limiter.place():
            sent = time.monotonic()
            if busy >= capacity:
                refused += 1
                await asyncio.sleep(0)
                return limiter.pushed_back(sent, None)
            busy += 1
            most = max(most, busy)
            for _ in range(20):
                await asyncio.sleep(0)
            busy -= 1
            limiter.answered()
            return True

    async def caller():
        for _ in range(calls):
            while not await call():
                pass

    async def everyone():
        await asyncio.gather(*(caller() for _ in range(callers)))

    asyncio.run(everyone())
    return most, refused


def test_it_rises_until_every_caller_is_served_at_once():
    most, refused = serve(capacity=1000)
    assert (most >= 195, refused) == (True, 0)


@pytest.mark.parametrize("capacity", [10, 60])
def test_it_settles_near_what_the_provider_takes(capacity):
    most, refused = serve(capacity)
    assert most == capacity
    assert refused < 0.1 * 200 * 15


def test_a_caller_who_gives_up_leaves_no_place_taken():
    async def main():
        limiter = Limiter()
        limiter.limit = 1

        async def hold(seconds):
            async with limiter.place():
                await asyncio.sleep(seconds)

        tasks = [asyncio.create_task(hold(600)) for _ in range(3)]
        await asyncio.sleep(0)
        for task in tasks:
            task.cancel()
        await asyncio.wait_for(hold(0), 30)

    asyncio.run(main())
