"""Put your strategy in should_hold, then run: python3 pig_strategy.py > your-name.json"""

import base64
import json


def should_hold(mine, theirs, pot):
    return pot >= (26 if theirs > mine + 20 else 20)


table = bytearray(505_000 // 8)
positions = ((mine, theirs, pot) for mine in range(100) for theirs in range(100) for pot in range(100 - mine))
for bit, (mine, theirs, pot) in enumerate(positions):
    if pot > 0 and should_hold(mine, theirs, pot):
        table[bit // 8] |= 1 << (bit % 8)
print(json.dumps({"table": base64.b64encode(table).decode()}))
