"""What the heaviest things that visitors can ask for cost the rooms that play beside them."""
