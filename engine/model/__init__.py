"""The frozen data that everything else passes around."""
