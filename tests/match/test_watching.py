from queue import Queue
from threading import Event, Thread

import hostkit
from hostkit.match.watching import watch


def test_only_what_is_new_is_yielded():
    quiet, answered = hostkit.Report("", round=1), hostkit.Report("", round=1, delivered=("Ann",))
    busy, stop = hostkit.BookBusy("It is open."), Event()
    results = [busy, busy, quiet, quiet, answered, answered, quiet, busy]

    def sync():
        result = results.pop(0)
        if not results:
            stop.set()
        if isinstance(result, Exception):
            raise result
        return result

    assert list(watch(sync, 0, stop)) == [busy, quiet, answered, answered, busy]


def test_a_thread_stops_in_the_middle_of_its_wait(book):
    match, stop, news = hostkit.open(book), Event(), Queue()
    thread = Thread(target=lambda: [news.put(each) for each in match.watch(interval=3600, stop=stop)], daemon=True)
    thread.start()
    assert news.get(timeout=60).round == 1
    stop.set()
    thread.join(60)
    assert not thread.is_alive()
