import pytest

from tests.bridge.running import Server


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def serve(data):
    """Starts a server on `data`. It stops when the test ends, and must have logged no crash."""
    servers = []

    def start(*args, **limits):
        servers.append(Server(data, *args, **limits))
        return servers[-1]

    yield start
    for server in servers:
        if not server.process.stdout.closed:
            server.stop()
