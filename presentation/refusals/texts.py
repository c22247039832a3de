"""Former home of the refusals' sentences, until its importers have moved."""

from presentation.refusals.describe import MESSAGES

CAUSES = {code: message.cause for table in MESSAGES.values() for code, message in table.items()}
