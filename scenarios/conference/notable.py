"""What stimuli change. Subjects change none of it, but may note it for their own warnings."""

# Each with its label. What news is most often about comes first.
NOTABLE = {
    "closed": "Closed",
    "away": "Away",
    "audience": "Audience",
    "allowance": "Budget",
    "avoids": "Would rather not speak",
    "equipment": "Built-in equipment",
    "fee": "Fee a day",
    "firm": "Its holder will not move",
    "follows": "Must come after",
    "layout": "Layout",
    "layouts": "Layouts",
    "minutes": "Length in minutes",
    "needs": "Needs",
    "preferred": "Preferred times",
    "price": "Price",
    "seats": "Seats",
    "shares_audience": "Must not overlap with",
    "speakers": "Speakers",
    "within": "Must be held within",
}
