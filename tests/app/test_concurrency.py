import threading

from arbitre.app.concurrency import LoopBudget


async def test_short_work_is_done_on_the_loop():
    assert (
        await LoopBudget().try_here(lambda _: threading.current_thread()) is threading.main_thread()
    )


async def test_work_that_proves_long_is_done_over_in_a_thread():
    def endless_on_the_loop(pause):
        while True:
            pause()
            if threading.current_thread() is not threading.main_thread():
                return "done"

    assert await LoopBudget().try_here(endless_on_the_loop) == "done"
