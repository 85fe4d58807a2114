about: The skills test. It asks the same of every condition.
each: updates
leaf: update_made
