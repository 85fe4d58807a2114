"names":
  "Alder Auditorium":
  - "the auditorium"
  - "the auditorium in Alder Hall"
  - "Alder's auditorium"
  "Alder Atrium":
  - "the atrium"
  - "the Alder Hall atrium"
  - "the atrium over in Alder"
  "Alder Refectory":
  - "the refectory"
  - "the dining hall in Alder"
  - "the Alder canteen"
  "Alder 101":
  - "room 101"
  - "101 in Alder Hall"
  - "A101"
  "Alder 102":
  - "room 102 in Alder"
  - "Alder Hall 102"
  - "rm 102"
  "Alder 103":
  - "room 103"
  - "Alder's 103"
  - "number 103 in Alder Hall"
  "Union Ballroom":
  - "the ballroom"
  - "the Birch ballroom"
  - "the ballroom at the Union"
  "Union Committee Room":
  - "the committee room"
  - "the committee room in Birch"
  - "the Union's cttee room"
  "Cedar Lecture Theatre":
  - "the lecture theatre in Cedar"
  - "the Cedar LT"
  - "the Science Centre's lecture theater"
  "Cedar 210":
  - "room 210"
  - "210 in the Science Centre"
  - "C210"
  "Cedar 220":
  - "room 220 in Cedar"
  - "Science Centre 220"
  - "rm 220"
  "Library Gallery":
  - "the gallery"
  - "the Dunlin gallery"
  - "the gallery in the library"
  "Library Seminar Room":
  - "the seminar room in the library"
  - "Dunlin's seminar room"
  - "the library's seminar space"
  "Elm Sports Hall":
  - "the sports hall"
  - "the hall at the Sports Centre"
  - "the games hall in Elm"
  "Elm Studio":
  - "the studio"
  - "the Sports Centre studio"
  - "the studio over at Elm"
  "The city as a sponge":
  - "the sponge keynote"
  - "the keynote on sponge cities"
  "Who pays for adaptation?":
  - "the who-pays keynote"
  - "the keynote about footing the bill for adaptation"
  "Lessons from a hot decade":
  - "the hot decade keynote"
  - "the keynote on what ten hot years have taught us"
  "Mapping heat islands":
  - "the heat islands talk"
  - "the talk on heat island maps"
  "Flood forecasting":
  - "the forecasting talk"
  - "the talk on predicting floods"
  "Retrofitting tower blocks":
  - "the tower blocks talk"
  - "the talk about upgrading high-rise flats"
  "Street trees and shade":
  - "the street trees talk"
  - "the one about trees"
  "Coastal defences":
  - "the coastal talk"
  - "the talk on sea defenses"
  "District heating":
  - "the district heating session"
  - "the talk on neighbourhood heat networks"
  "Cheap air sensors":
  - "the air sensors talk"
  - "the talk on low-cost air quality monitors"
  "Insurance and risk":
  - "the insurance talk"
  - "the one on risk and insurers"
  "Timber construction":
  - "the timber talk"
  - "the talk on building in wood"
  "Counting urban carbon":
  - "the urban carbon talk"
  - "the talk on tallying a city's carbon"
  "Cooling without power":
  - "the cooling talk"
  - "the talk on keeping cool with no electricity"
  "Storm drains":
  - "the drains talk"
  - "the talk about storm sewers"
  "Electric buses":
  - "the bus talk"
  - "the talk on battery-powered buses"
  "Cycling networks":
  - "the cycling talk"
  - "the talk about bike routes"
  "Green roofs":
  - "the green roof talk"
  - "the talk on planted roofs"
  "Drought and reservoirs":
  - "the drought talk"
  - "the one about reservoirs"
  "Freight by tram":
  - "the tram talk"
  - "the talk on moving cargo on trams"
  "Rooftop solar":
  - "the solar talk"
  - "the talk about PV panels on roofs"
  "Hospitals in heatwaves":
  - "the hospitals talk"
  - "the talk on how hospitals cope with hot spells"
  "Restoring rivers":
  - "the rivers talk"
  - "the talk on river restoration"
  "Urban farms":
  - "the farms talk"
  - "the talk on growing food in cities"
  "Reflective pavements":
  - "the pavements talk"
  - "the talk about reflective sidewalks"
  "Wetlands downtown":
  - "the wetlands talk"
  - "the talk on city-centre marshes"
  "Pricing congestion":
  - "the congestion talk"
  - "the talk on congestion charges"
  "Wildfire smoke indoors":
  - "the wildfire talk"
  - "the talk about smoke getting into homes"
  "Groundwater and subsidence":
  - "the groundwater talk"
  - "the one on subsidence"
  "Night-time ventilation":
  - "the ventilation talk"
  - "the talk on airing buildings overnight"
  "Harvesting rainwater":
  - "the rainwater talk"
  - "the talk on collecting rain"
  "Schoolyards as refuges":
  - "the schoolyards talk"
  - "the talk about school playgrounds"
  "Early warning by phone":
  - "the early warning talk"
  - "the talk on mobile phone alerts"
  "Mayors in conversation":
  - "the mayors' panel"
  - "the discussion with the mayors"
  "Is density the answer?":
  - "the density panel"
  - "the debate about denser cities"
  "When to retreat":
  - "the retreat panel"
  - "the panel on managed retreat"
  "Ending parking":
  - "the parking panel"
  - "the panel on doing away with parking spaces"
  "Justice and the thermometer":
  - "the justice panel"
  - "the panel on heat and fairness"
  "Engineers meet ecologists":
  - "the ecologists panel"
  - "the engineering and ecology discussion"
  "Satellite images for beginners":
  - "the satellite tutorial"
  - "the introduction to satellite imagery"
  "Reading climate projections":
  - "the projections tutorial"
  - "the class on making sense of climate projections"
  "Modelling runoff":
  - "the runoff tutorial"
  - "the class on run-off models"
  "Statistics of extremes":
  - "the stats tutorial"
  - "the tutorial on extreme values"
  "Building a weather station":
  - "the weather station tutorial"
  - "the build-your-own weather station class"
  "Life-cycle assessment":
  - "the life-cycle tutorial"
  - "the LCA tutorial"
  "Writing a heatwave plan":
  - "the heatwave plan workshop"
  - "the workshop on planning for heatwaves"
  "Drawing with residents":
  - "the drawing workshop"
  - "the workshop on sketching with local people"
  "Bidding for grants":
  - "the grants workshop"
  - "the workshop on funding applications"
  "Games for planners":
  - "the games workshop"
  - "the planners' gaming session"
  "Sharing municipal data":
  - "the data sharing workshop"
  - "the workshop on councils' data"
  "Talking to journalists":
  - "the journalists workshop"
  - "the workshop on dealing with the press"
  "Student posters":
  - "the students' poster session"
  - "the posters by students"
  "Posters on heat":
  - "the heat posters"
  - "the poster session about heat"
  "Posters on water":
  - "the water posters"
  - "the water-themed poster session"
  "Sensor demonstrations":
  - "the sensor demos"
  - "the session where sensors are demonstrated"
  "Software demonstrations":
  - "the software demos"
  - "the demo session for software"
  "Steering committee":
  - "the steering meeting"
  - "the steering group's meeting"
  "Awards jury":
  - "the jury meeting"
  - "the meeting of the prize judges"
  "Journal editors":
  - "the editors' meeting"
  - "the journal's editorial meeting"
  "Next year's organisers":
  - "the meeting for next year's team"
  - "the get-together of those running next year's conference"
  "Student volunteers":
  - "the volunteers' meeting"
  - "the meeting of the student helpers"
  "Sponsors' round table":
  - "the sponsors' meeting"
  - "the roundtable with our sponsors"
  "Members' assembly":
  - "the assembly"
  - "the general meeting of members"
"any_gathering":
- "\"{title}\""
- "the {kind} called {title}"
- "the '{lower}' {kind}"
- "the {kind} “{title}”"
- "the session listed as {title}"
"own_gathering":
- "my {kind}"
- "my session"
- "the {kind} I am down for"
"their_gathering":
- "{speaker}'s {kind}"
- "the session that {speaker} is doing"
- "the {kind} by {speaker}"
