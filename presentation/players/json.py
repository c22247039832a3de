"""The players' view as JSON. These keys are a contract: add to them, and rename none."""

from presentation.state_json import players_json

__all__ = ["players_json"]
