"""Files for those who are not at the table: the replay as a page, and pictures of the map."""
