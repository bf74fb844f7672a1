"""Files that are nearly right, for the readers to refuse or accept."""

import copy
import json

from hypothesis import strategies as st

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.integers() | st.floats() | st.text(max_size=8),
    lambda values: st.lists(values, max_size=5) | st.dictionaries(st.text(max_size=6), values, max_size=3),
    max_leaves=6,
)


@st.composite
def _value_changed(draw, document):
    holder = document = copy.deepcopy(document)
    while True:
        key = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not isinstance(holder[key], dict | list) or not holder[key] or not draw(st.integers(0, 4)):
            break
        holder = holder[key]
    holder[key] = draw(VALUES | st.sampled_from(list(holder.values() if isinstance(holder, dict) else holder)))
    return json.dumps(document).encode()


@st.composite
def _bytes_changed(draw, document):
    content = json.dumps(document).encode()
    start = draw(st.integers(0, len(content)))
    return content[:start] + draw(st.binary(max_size=3)) + content[start + draw(st.sampled_from((0, 1, 9, 9999))) :]


def mutations(document):
    return _value_changed(document) | _value_changed(document) | _bytes_changed(document)
