import sys

import pytest


@pytest.mark.parametrize(
    "event", [("socket.getaddrinfo", "host.invalid", 443), ("socket.connect", None, ("host.invalid", 443))]
)
def test_no_test_can_reach_another_host(event):
    with pytest.raises(pytest.fail.Exception, match=r"host\.invalid"):
        sys.audit(*event)  # The announcement alone: no socket is opened.
