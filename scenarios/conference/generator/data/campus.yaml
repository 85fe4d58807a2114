# The backstory that the shipped crises share.
title: Cities and Climate 2027
first_day: 2027-06-14
days: 4
hours: ["08:00", "22:00"]
# These can move to any day, but not into the evening.
daytime: {hours: ["09:00", "18:00"], classes: [Keynote, Talk, Panel, Tutorial, Workshop]}
# Alder Hall is the host department's own, and so costs less than the rest.
rooms:
  - {name: Alder Auditorium, building: Alder Hall, seats: 220, fee: 1200, equipment: [projector, sound-system], layouts: [theatre]}
  - {name: Alder Atrium, building: Alder Hall, seats: 210, fee: 600, equipment: [], layouts: [standing, banquet]}
  - {name: Alder Refectory, building: Alder Hall, seats: 200, fee: 900, equipment: [sound-system], layouts: [banquet, standing]}
  - {name: Alder 101, building: Alder Hall, seats: 90, fee: 450, equipment: [projector, whiteboard], layouts: [theatre]}
  - {name: Alder 102, building: Alder Hall, seats: 70, fee: 350, equipment: [projector, whiteboard], layouts: [theatre, classroom]}
  - {name: Alder 103, building: Alder Hall, seats: 40, fee: 200, equipment: [projector, whiteboard], layouts: [classroom, boardroom]}
  - {name: Union Ballroom, building: Birch Union, seats: 380, fee: 2560, equipment: [sound-system], layouts: [banquet, standing]}
  - {name: Union Committee Room, building: Birch Union, seats: 20, fee: 240, equipment: [whiteboard], layouts: [boardroom]}
  - {name: Cedar Lecture Theatre, building: Cedar Science Centre, seats: 370, fee: 2720, equipment: [projector, sound-system], layouts: [theatre]}
  - {name: Cedar 210, building: Cedar Science Centre, seats: 60, fee: 560, equipment: [projector, whiteboard], layouts: [theatre, classroom]}
  - {name: Cedar 220, building: Cedar Science Centre, seats: 45, fee: 400, equipment: [projector, whiteboard], layouts: [classroom, boardroom]}
  - {name: Library Gallery, building: Dunlin Library, seats: 110, fee: 880, equipment: [poster-wall], layouts: [standing]}
  - {name: Library Seminar Room, building: Dunlin Library, seats: 80, fee: 720, equipment: [projector], layouts: [theatre, classroom, boardroom]}
  - {name: Elm Sports Hall, building: Elm Sports Centre, seats: 420, fee: 2400, equipment: [], layouts: [standing, banquet, theatre]}
  - {name: Elm Studio, building: Elm Sports Centre, seats: 150, fee: 1040, equipment: [sound-system], layouts: [theatre, classroom, standing]}
# Other groups' holds: room, day, and whether a bump is declined.
reservations:
  - [Cedar Lecture Theatre, 1, false]
  - [Cedar Lecture Theatre, 3, true]
  - [Union Ballroom, 2, false]
  - [Elm Studio, 2, true]
  - [Elm Studio, 3, true]
  - [Elm Studio, 4, false]
  - [Library Seminar Room, 1, true]
  - [Library Seminar Room, 2, true]
  - [Library Seminar Room, 3, false]
  - [Library Seminar Room, 4, true]
  - [Elm Sports Hall, 1, true]
  - [Elm Sports Hall, 2, true]
  - [Elm Sports Hall, 3, false]
  - [Elm Sports Hall, 4, true]
audiences: [Scientists, Engineers, Officials, Planners, Students]
# Class, start, minutes, room, how many come and who, and the title on each day that has one.
timetable:
  - [Meeting, "08:00", 60, Alder Atrium, 60, null, {1: Monday registration, 2: Tuesday registration, 3: Wednesday registration, 4: Thursday registration}]
  - [Plenary, "09:00", 60, Alder Auditorium, 200, all, {1: Opening session}]
  - [Keynote, "09:00", 60, Alder Auditorium, 200, all, {2: The city as a sponge, 3: Who pays for adaptation?, 4: Lessons from a hot decade}]
  - [Break, "10:00", 30, Alder Atrium, 180, all, {1: Monday morning coffee, 2: Tuesday morning coffee, 3: Wednesday morning coffee, 4: Thursday morning coffee}]
  - [Talk, "10:30", 90, Alder 101, 80, Scientists, {2: Mapping heat islands, 3: Flood forecasting, 4: Retrofitting tower blocks}]
  - [Talk, "10:30", 90, Alder 102, 70, Engineers, {2: Street trees and shade, 3: Coastal defences, 4: District heating}]
  - [Talk, "10:30", 90, Cedar 210, 55, Officials, {2: Cheap air sensors, 3: Insurance and risk, 4: Timber construction}]
  - [Tutorial, "10:30", 90, Alder 103, 35, Students, {1: Satellite images for beginners, 3: Reading climate projections}]
  - [Workshop, "10:30", 90, Cedar 220, 40, Planners, {1: Writing a heatwave plan, 2: Drawing with residents, 4: Bidding for grants}]
  - [Meal, "12:15", 60, Alder Refectory, 200, all, {1: Monday lunch, 2: Tuesday lunch, 3: Wednesday lunch, 4: Thursday lunch}]
  - [Meeting, "13:30", 60, Union Committee Room, 15, null, {1: Steering committee, 2: Awards jury, 3: Journal editors, 4: Next year's organisers}]
  - [Talk, "13:30", 60, Alder 101, 85, Scientists, {1: Counting urban carbon, 2: Cooling without power, 3: Storm drains, 4: Electric buses}]
  - [Talk, "13:30", 60, Alder 102, 65, Engineers, {1: Cycling networks, 2: Green roofs, 3: Drought and reservoirs, 4: Freight by tram}]
  - [Panel, "13:30", 60, Cedar 210, 60, Officials, {1: Mayors in conversation, 2: Is density the answer?, 3: When to retreat, 4: Ending parking}]
  - [Tutorial, "13:30", 90, Alder 103, 35, Students, {1: Modelling runoff, 2: Statistics of extremes}]
  - [Workshop, "13:30", 90, Cedar 220, 40, Planners, {1: Games for planners, 3: Sharing municipal data}]
  - [Break, "15:00", 30, Alder Atrium, 170, all, {1: Monday afternoon tea, 2: Tuesday afternoon tea, 3: Wednesday afternoon tea, 4: Thursday afternoon tea}]
  - [Talk, "15:30", 60, Alder 101, 75, Scientists, {1: Rooftop solar, 2: Hospitals in heatwaves, 3: Restoring rivers}]
  - [Talk, "15:30", 60, Alder 102, 70, Engineers, {1: Urban farms, 2: Reflective pavements, 3: Wetlands downtown}]
  - [Talk, "15:30", 60, Cedar 210, 50, Officials, {1: Pricing congestion, 2: Wildfire smoke indoors, 3: Groundwater and subsidence}]
  - [Tutorial, "15:30", 90, Alder 103, 30, Students, {1: Building a weather station, 2: Life-cycle assessment}]
  - [Workshop, "15:30", 90, Cedar 220, 35, Planners, {1: Talking to journalists}]
  - [Plenary, "15:30", 60, Alder Auditorium, 190, all, {4: Awards and closing}]
  - [Panel, "16:30", 60, Alder 101, 80, Scientists, {2: Justice and the thermometer, 3: Engineers meet ecologists}]
  - [Talk, "16:30", 60, Alder 102, 65, Engineers, {2: Night-time ventilation, 3: Harvesting rainwater}]
  - [Talk, "16:30", 60, Cedar 210, 50, Officials, {2: Schoolyards as refuges, 3: Early warning by phone}]
  - [Meeting, "17:00", 60, Alder 103, 30, null, {1: Student volunteers, 3: Sponsors' round table, 4: Members' assembly}]
  - [PosterSession, "17:30", 60, Library Gallery, 105, Students, {1: Student posters, 2: Posters on heat, 3: Posters on water}]
  - [Demo, "17:30", 60, Alder Atrium, 110, Engineers, {2: Sensor demonstrations, 3: Software demonstrations}]
  - [Plenary, "18:30", 45, Alder Auditorium, 180, all, {2: Public lecture}]
  - [SpecialEvent, "19:30", 120, Alder Refectory, 180, all, {1: Welcome reception, 2: Conference banquet, 3: Film night}]
# The hours, on its own day, that a gathering keeps to beyond what its class asks.
within:
  Opening session: ["08:00", "12:00"]
  Awards and closing: ["13:00", "22:00"]
  Monday registration: &desk ["08:00", "10:00"]
  Tuesday registration: *desk
  Wednesday registration: *desk
  Thursday registration: *desk
follows:
  Opening session: [Monday registration]
  The city as a sponge: [Opening session]
  Mapping heat islands: [Satellite images for beginners]
  Hospitals in heatwaves: [Mapping heat islands, Writing a heatwave plan]
  Justice and the thermometer: [Hospitals in heatwaves]
  Flood forecasting: [Modelling runoff]
  When to retreat: [Flood forecasting, Coastal defences]
  Engineers meet ecologists: [Restoring rivers, Wetlands downtown]
  Reading climate projections: [Statistics of extremes]
  Life-cycle assessment: [Counting urban carbon]
  Sensor demonstrations: [Cheap air sensors, Building a weather station]
  Software demonstrations: [Sharing municipal data]
  Bidding for grants: ["Who pays for adaptation?"]
  Ending parking: [Pricing congestion, Cycling networks]
  Awards jury: [Student posters]
  Members' assembly: [Steering committee]
  Awards and closing: [Opening session, Awards jury, Lessons from a hot decade]
