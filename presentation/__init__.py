"""What any front end says: sentences, JSON and what a form holds. No Textual or Rich."""
