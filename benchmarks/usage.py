"""What the bot takes of the machine, its drawing process included."""

import psutil

from tests.process.host import Host


class Usage:
    def __init__(self, host: Host) -> None:
        bot = psutil.Process(host.process.pid)
        self._processes = [bot, *bot.children(recursive=True)]

    def memory(self) -> int:
        """Resident bytes. What the processes share is counted once for each."""
        return sum(it.memory_info().rss for it in self._processes)

    def cpu_seconds(self) -> float:
        return sum(sum(it.cpu_times()[:2]) for it in self._processes)
