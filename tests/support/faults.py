"""The faults that a server in this process has logged with a traceback."""

import logging

from tests.support.client import eventually


class Faults(logging.Handler):
    """A test takes those that it expects. Any that are left fail it."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self._messages = []

    def emit(self, record):
        if record.exc_info:
            self._messages.append(record.getMessage())

    def take(self):
        messages, self._messages = self._messages, []
        return messages

    async def next(self):
        """Waits until there are some."""

        async def taken():
            return self.take()

        return await eventually(taken)
