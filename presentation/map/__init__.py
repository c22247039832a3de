"""What any front end says of the map: sentences, refusals, the map as text, and its JSON."""
