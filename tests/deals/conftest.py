import pytest

from tests.support.solver import Gate


@pytest.fixture
def gate(monkeypatch):
    return Gate(monkeypatch)
