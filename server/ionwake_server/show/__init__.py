"""What the room and the audience get beside the views: codes, a poll's votes, and reactions."""
