"""Maps as users bring them: text files, One Page Dungeons, and the four that ship."""
