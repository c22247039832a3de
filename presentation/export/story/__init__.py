"""The story: the campaign in a sentence for each exchange, short enough to post."""
