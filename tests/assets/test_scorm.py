import subprocess
from pathlib import Path


def test_a_session_with_a_player_under_node():
    command = ["node", "--test", Path(__file__).with_name("scorm.test.js")]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
