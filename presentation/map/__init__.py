"""What any front end says of the map: sentences, the map as text, and its JSON."""
