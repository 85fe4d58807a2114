# Dates and times as people write them.
day:
  - "{weekday} {d} {month}"
  - "{weekday}"
  - "the {dth}"
  - "{month} {d}"
  - "{wd} {d} {mon}"
  - "{weekday} the {dth}"
  - "{d}/{m}"
  - "{dth} {month}"
  - "{weekday}, {month} {dth}"
  - "{yyyy}-{mm}-{dd}"
  - "the {nth} day of the conference"
  - "the {dword} of {month}"
# On the hour, and at half past.
clock:
  - ["{hh}:00", "{hh}:30"]
  - ["{h12}{ampm}", "{h12}.30{ampm}"]
  - ["{h12}:00 {AMPM}", "{h12}:30 {AMPM}"]
  - ["{hword} o'clock", "half past {hword}"]
  - ["{h}.00", "{h}.30"]
whole_day: ["on {day}", "all day on {day}", "for the whole of {day}", "throughout {day}"]
morning: ["on {day} until noon", "on the morning of {day}", "before midday on {day}", "on {day}, in the morning"]
after_noon: ["on {day} from noon onwards", "on the afternoon and evening of {day}", "from midday on {day} for the rest of that day"]
between: ["on {day} from {start} to {end}", "between {start} and {end} on {day}", "on {day}, {start}-{end}", "from {start} till {end} on {day}"]
until: ["on {day} until {end}", "before {end} on {day}"]
onwards: ["on {day} from {start} onwards", "after {start} on {day}"]
length:
  45: [45 minutes, three quarters of an hour]
  60: [60 minutes, an hour]
  75: [75 minutes, an hour and a quarter]
  90: [90 minutes, an hour and a half, 1.5 hours]
  120: [120 minutes, two hours]
  150: [150 minutes, two and a half hours]
