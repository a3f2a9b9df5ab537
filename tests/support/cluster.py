"""A real Dask cluster on loopback, started with the commands that a user would type."""

import json
import subprocess
import sys
import time

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def until(condition, seconds=60):
    """Wait for the condition to give something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


class DaskCluster:
    """A scheduler with no workers yet. Its processes run in `folder`, and log there."""

    def __init__(self, folder):
        self.folder = folder
        self.processes = []

    def __enter__(self):
        note = self.folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port=0", f"--scheduler-file={note}")
        try:
            until(lambda: note.exists() and note.read_text().endswith("}"))
        except BaseException:
            self.__exit__()
            raise
        self.address = json.loads(note.read_text())["address"]
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            process.wait()

    def add_workers(self, count, threads=1):
        # With no nanny, a worker that is killed stays dead.
        options = [self.address, "--no-nanny", f"--nthreads={threads}", "--local-directory=."]
        workers = [self._start("worker", *options) for _ in range(count)]
        for number in range(len(self.processes) - count, len(self.processes)):
            until(lambda number=number: b"Registered to" in self._log(number).read_bytes())
        return workers

    def _log(self, number):
        return self.folder / f"dask-{number}.log"

    def _start(self, *arguments):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        with self._log(len(self.processes)).open("wb") as log:
            self.processes.append(subprocess.Popen(command, cwd=self.folder, stderr=log))
        return self.processes[-1]
