"""What a study's logs come to: scores, ratings, evidence, timelines and payments."""
