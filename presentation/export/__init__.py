"""The campaign as a document, in Markdown or BBCode."""
