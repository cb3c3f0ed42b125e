import json
import os
import subprocess
from pathlib import Path

from core.state.plain_link import link_facts


def test_the_state_s_races_under_node():
    command = ["node", "--test", Path(__file__).with_name("session.test.js")]
    settings = os.environ | {"LINK_FACTS": json.dumps(link_facts())}
    result = subprocess.run(command, env=settings, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
