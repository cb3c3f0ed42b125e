import json
import os
import subprocess
from pathlib import Path

import pytest

from core.state.plain_link import link_facts


@pytest.mark.parametrize("name", ["scorm", "answers"])
def test_a_students_work_under_node(name):
    command = ["node", "--test", Path(__file__).with_name(f"{name}.test.js")]
    settings = os.environ | {"LINK_FACTS": json.dumps(link_facts())}
    result = subprocess.run(command, env=settings, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
