import pytest
from support.server import serving

server = pytest.fixture(serving, name="server")
