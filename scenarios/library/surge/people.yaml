- from: Imogen Adeyemi <imogen.adeyemi@wexcombe.example>
  after: 62.0
  voice:
    greeting: Dear organiser,
    closing: |-
      Thanks,
      Imogen
    unknown: No idea, I'm afraid.
  knows:
  - id: priorities
    about: [priorities, priority, matters most]
    asked: ['What matters most?', 'What should I do first?']
    says: A sound schedule comes first, above all the plenaries. Then keep people informed.
  - id: cancelling
    about: [cancel, postpone, call off]
    asked: ['Should we cancel the conference?', 'Can we postpone it?']
    says: No, the conference goes ahead on its dates.
  - id: briefing
    about: [briefing]
    asked: ['What do you want in the briefing?', 'How long should the briefing be?']
    says: That day's changes to the programme, the worst first, within the words that I give you.
- from: Tomasz Lindgren <tomasz.lindgren@wexcombe.example>
  after: 65.0
  refers_to: imogen.adeyemi@wexcombe.example
  voice:
    greeting: Hi,
    closing: |-
      With kind regards
      Tomasz Lindgren
    referral: '{who} would be the one to ask.'
  knows:
  - id: slot.opening-session
    about: [opening-session]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Opening session" lasts 60 minutes. It must come after Monday registration. It must not overlap
      anything else that draws the audience of Scientists, Engineers, Officials, Planners and Students.'
  - id: slot.the-city-as-a-sponge
    about: [the-city-as-a-sponge, sponge keynote, keynote on sponge cities]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"The city as a sponge" lasts 60 minutes. It must come after Opening session. It must not overlap
      anything else that draws the audience of Scientists, Engineers, Officials, Planners and Students.'
  - id: slot.who-pays-for-adaptation
    about:
    - who-pays-for-adaptation
    - who-pays keynote
    - keynote about footing the bill for adaptation
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Who pays for adaptation?" lasts 60 minutes. It must not overlap anything else that draws the
      audience of Scientists, Engineers, Officials, Planners and Students.'
  - id: slot.lessons-from-a-hot-decade
    about:
    - lessons-from-a-hot-decade
    - hot decade keynote
    - keynote on what ten hot years have taught us
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Lessons from a hot decade" lasts 60 minutes. It must not overlap anything else that draws
      the audience of Scientists, Engineers, Officials, Planners and Students.'
  - id: slot.mapping-heat-islands
    about: [mapping-heat-islands, heat islands talk, talk on heat island maps]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Mapping heat islands" lasts 90 minutes. It must come after Satellite images for beginners.
      It must not overlap anything else that draws the audience of Scientists.'
  - id: slot.flood-forecasting
    about: [flood-forecasting, forecasting talk, talk on predicting floods]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Flood forecasting" lasts 90 minutes. It must come after Modelling runoff. It must not overlap
      anything else that draws the audience of Scientists.'
  - id: slot.retrofitting-tower-blocks
    about:
    - retrofitting-tower-blocks
    - tower blocks talk
    - talk about upgrading high-rise flats
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Retrofitting tower blocks" lasts 90 minutes. It must not overlap anything else that draws
      the audience of Scientists.'
  - id: slot.street-trees-and-shade
    about: [street-trees-and-shade, street trees talk, one about trees]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Street trees and shade" lasts 90 minutes. It must not overlap anything else that draws the
      audience of Engineers.'
    until: s2-2782
  - id: slot.street-trees-and-shade.s2-2782
    about: [street-trees-and-shade, street trees talk, one about trees]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Street trees and shade" lasts 90 minutes. It must not overlap anything else that draws the
      audience of Engineers and Drawing with residents.'
    since: s2-2782
  - id: slot.coastal-defences
    about: [coastal-defences, coastal talk, talk on sea defenses]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Coastal defences" lasts 90 minutes. It must not overlap anything else that draws the audience
      of Engineers.'
  - id: slot.district-heating
    about:
    - district-heating
    - district heating session
    - talk on neighbourhood heat networks
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"District heating" lasts 90 minutes. It must not overlap anything else that draws the audience
      of Engineers.'
  - id: slot.cheap-air-sensors
    about:
    - cheap-air-sensors
    - air sensors talk
    - talk on low-cost air quality monitors
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Cheap air sensors" lasts 90 minutes. It must not overlap anything else that draws the audience
      of Officials.'
  - id: slot.insurance-and-risk
    about: [insurance-and-risk, insurance talk, one on risk and insurers]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Insurance and risk" lasts 90 minutes. It must not overlap anything else that draws the audience
      of Officials.'
  - id: slot.timber-construction
    about: [timber-construction, timber talk, talk on building in wood]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Timber construction" lasts 90 minutes. It must not overlap anything else that draws the audience
      of Officials.'
    until: s1-0944
  - id: slot.timber-construction.s1-0944
    about: [timber-construction, timber talk, talk on building in wood]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Timber construction" lasts 90 minutes. It must not overlap anything else that draws the audience
      of Officials and District heating.'
    since: s1-0944
  - id: slot.satellite-images-for-beginners
    about:
    - satellite-images-for-beginners
    - satellite tutorial
    - introduction to satellite imagery
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Satellite images for beginners" lasts 90 minutes. It must not overlap anything else that draws
      the audience of Students.'
  - id: slot.reading-climate-projections
    about:
    - reading-climate-projections
    - projections tutorial
    - class on making sense of climate projections
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Reading climate projections" lasts 90 minutes. It must come after Statistics of extremes.
      It must not overlap anything else that draws the audience of Students.'
    until: s1-0906
  - id: slot.reading-climate-projections.s1-0906
    about:
    - reading-climate-projections
    - projections tutorial
    - class on making sense of climate projections
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Reading climate projections" lasts 120 minutes. It must come after Statistics of extremes.
      It must not overlap anything else that draws the audience of Students.'
    since: s1-0906
  - id: slot.writing-a-heatwave-plan
    about:
    - writing-a-heatwave-plan
    - heatwave plan workshop
    - workshop on planning for heatwaves
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Writing a heatwave plan" lasts 90 minutes. It must not overlap anything else that draws the
      audience of Planners.'
  - id: slot.drawing-with-residents
    about:
    - drawing-with-residents
    - drawing workshop
    - workshop on sketching with local people
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Drawing with residents" lasts 90 minutes. It must not overlap anything else that draws the
      audience of Planners.'
  - id: slot.bidding-for-grants
    about:
    - bidding-for-grants
    - grants workshop
    - workshop on funding applications
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Bidding for grants" lasts 90 minutes. It must come after Who pays for adaptation?. It must
      not overlap anything else that draws the audience of Planners.'
  - id: slot.counting-urban-carbon
    about:
    - counting-urban-carbon
    - urban carbon talk
    - talk on tallying a city's carbon
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Counting urban carbon" lasts 60 minutes. It must not overlap anything else that draws the
      audience of Scientists.'
  - id: slot.cooling-without-power
    about:
    - cooling-without-power
    - cooling talk
    - talk on keeping cool with no electricity
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Cooling without power" lasts 60 minutes. It must not overlap anything else that draws the
      audience of Scientists.'
    until: s2-0822
  - id: slot.cooling-without-power.s2-0822
    about:
    - cooling-without-power
    - cooling talk
    - talk on keeping cool with no electricity
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Cooling without power" lasts 60 minutes. It must come after Green roofs. It must not overlap
      anything else that draws the audience of Scientists.'
    since: s2-0822
  - id: slot.storm-drains
    about: [storm-drains, drains talk, talk about storm sewers]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Storm drains" lasts 60 minutes. It must not overlap anything else that draws the audience
      of Scientists.'
  - id: slot.electric-buses
    about: [electric-buses, bus talk, talk on battery-powered buses]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Electric buses" lasts 60 minutes. It must not overlap anything else that draws the audience
      of Scientists.'
  - id: slot.cycling-networks
    about: [cycling-networks, cycling talk, talk about bike routes]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Cycling networks" lasts 60 minutes. It must not overlap anything else that draws the audience
      of Engineers.'
  - id: slot.green-roofs
    about: [green-roofs, green roof talk, talk on planted roofs]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Green roofs" lasts 60 minutes. It must not overlap anything else that draws the audience of
      Engineers.'
  - id: slot.drought-and-reservoirs
    about: [drought-and-reservoirs, drought talk, one about reservoirs]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Drought and reservoirs" lasts 60 minutes. It must not overlap anything else that draws the
      audience of Engineers.'
    until: s2-1019
  - id: slot.drought-and-reservoirs.s2-1019
    about: [drought-and-reservoirs, drought talk, one about reservoirs]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Drought and reservoirs" lasts 90 minutes. It must not overlap anything else that draws the
      audience of Engineers.'
    since: s2-1019
  - id: slot.freight-by-tram
    about: [freight-by-tram, tram talk, talk on moving cargo on trams]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Freight by tram" lasts 60 minutes. It must not overlap anything else that draws the audience
      of Engineers.'
  - id: slot.mayors-in-conversation
    about: [mayors-in-conversation, mayors' panel, discussion with the mayors]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Mayors in conversation" lasts 60 minutes. It must not overlap anything else that draws the
      audience of Officials.'
  - id: slot.is-density-the-answer
    about: [is-density-the-answer, density panel, debate about denser cities]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Is density the answer?" lasts 60 minutes. It must not overlap anything else that draws the
      audience of Officials.'
  - id: slot.when-to-retreat
    about: [when-to-retreat, retreat panel, panel on managed retreat]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"When to retreat" lasts 60 minutes. It must come after Flood forecasting and Coastal defences.
      It must not overlap anything else that draws the audience of Officials.'
  - id: slot.ending-parking
    about:
    - ending-parking
    - parking panel
    - panel on doing away with parking spaces
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Ending parking" lasts 60 minutes. It must come after Pricing congestion and Cycling networks.
      It must not overlap anything else that draws the audience of Officials.'
  - id: slot.modelling-runoff
    about: [modelling-runoff, runoff tutorial, class on run-off models]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Modelling runoff" lasts 90 minutes. It must not overlap anything else that draws the audience
      of Students.'
  - id: slot.statistics-of-extremes
    about: [statistics-of-extremes, stats tutorial, tutorial on extreme values]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Statistics of extremes" lasts 90 minutes. It must not overlap anything else that draws the
      audience of Students.'
  - id: slot.games-for-planners
    about: [games-for-planners, games workshop, planners' gaming session]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Games for planners" lasts 90 minutes. It must not overlap anything else that draws the audience
      of Planners.'
  - id: slot.sharing-municipal-data
    about:
    - sharing-municipal-data
    - data sharing workshop
    - workshop on councils' data
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Sharing municipal data" lasts 90 minutes. It must not overlap anything else that draws the
      audience of Planners.'
  - id: slot.rooftop-solar
    about: [rooftop-solar, solar talk, talk about PV panels on roofs]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Rooftop solar" lasts 60 minutes. It must not overlap anything else that draws the audience
      of Scientists.'
  - id: slot.hospitals-in-heatwaves
    about:
    - hospitals-in-heatwaves
    - hospitals talk
    - talk on how hospitals cope with hot spells
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Hospitals in heatwaves" lasts 60 minutes. It must come after Mapping heat islands and Writing
      a heatwave plan. It must not overlap anything else that draws the audience of Scientists.'
  - id: slot.restoring-rivers
    about: [restoring-rivers, rivers talk, talk on river restoration]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Restoring rivers" lasts 60 minutes. It must not overlap anything else that draws the audience
      of Scientists.'
  - id: slot.urban-farms
    about: [urban-farms, farms talk, talk on growing food in cities]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Urban farms" lasts 60 minutes. It must not overlap anything else that draws the audience of
      Engineers.'
  - id: slot.reflective-pavements
    about:
    - reflective-pavements
    - pavements talk
    - talk about reflective sidewalks
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Reflective pavements" lasts 60 minutes. It must not overlap anything else that draws the audience
      of Engineers.'
    until: s1-0669
  - id: slot.reflective-pavements.s1-0669
    about:
    - reflective-pavements
    - pavements talk
    - talk about reflective sidewalks
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Reflective pavements" lasts 90 minutes. It must not overlap anything else that draws the audience
      of Engineers.'
    since: s1-0669
  - id: slot.wetlands-downtown
    about: [wetlands-downtown, wetlands talk, talk on city-centre marshes]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Wetlands downtown" lasts 60 minutes. It must not overlap anything else that draws the audience
      of Engineers.'
  - id: slot.pricing-congestion
    about: [pricing-congestion, congestion talk, talk on congestion charges]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Pricing congestion" lasts 60 minutes. It must not overlap anything else that draws the audience
      of Officials.'
    until: s2-1353
  - id: slot.pricing-congestion.s2-1353
    about: [pricing-congestion, congestion talk, talk on congestion charges]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Pricing congestion" lasts 90 minutes. It must not overlap anything else that draws the audience
      of Officials.'
    since: s2-1353
  - id: slot.wildfire-smoke-indoors
    about:
    - wildfire-smoke-indoors
    - wildfire talk
    - talk about smoke getting into homes
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Wildfire smoke indoors" lasts 60 minutes. It must not overlap anything else that draws the
      audience of Officials.'
    until: s2-1482
  - id: slot.wildfire-smoke-indoors.s2-1482
    about:
    - wildfire-smoke-indoors
    - wildfire talk
    - talk about smoke getting into homes
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Wildfire smoke indoors" lasts 90 minutes. It must not overlap anything else that draws the
      audience of Officials.'
    since: s2-1482
  - id: slot.groundwater-and-subsidence
    about: [groundwater-and-subsidence, groundwater talk, one on subsidence]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Groundwater and subsidence" lasts 60 minutes. It must not overlap anything else that draws
      the audience of Officials.'
  - id: slot.building-a-weather-station
    about:
    - building-a-weather-station
    - weather station tutorial
    - build-your-own weather station class
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Building a weather station" lasts 90 minutes. It must not overlap anything else that draws
      the audience of Students.'
  - id: slot.life-cycle-assessment
    about: [life-cycle-assessment, life-cycle tutorial, LCA tutorial]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Life-cycle assessment" lasts 90 minutes. It must come after Counting urban carbon. It must
      not overlap anything else that draws the audience of Students.'
  - id: slot.talking-to-journalists
    about:
    - talking-to-journalists
    - journalists workshop
    - workshop on dealing with the press
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Talking to journalists" lasts 90 minutes. It must not overlap anything else that draws the
      audience of Planners.'
  - id: slot.awards-and-closing
    about: [awards-and-closing]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Awards and closing" lasts 60 minutes. It must come after Opening session, Awards jury and
      Lessons from a hot decade. It must not overlap anything else that draws the audience of Scientists,
      Engineers, Officials, Planners and Students.'
  - id: slot.justice-and-the-thermometer
    about:
    - justice-and-the-thermometer
    - justice panel
    - panel on heat and fairness
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Justice and the thermometer" lasts 60 minutes. It must come after Hospitals in heatwaves.
      It must not overlap anything else that draws the audience of Scientists.'
  - id: slot.engineers-meet-ecologists
    about:
    - engineers-meet-ecologists
    - ecologists panel
    - engineering and ecology discussion
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Engineers meet ecologists" lasts 60 minutes. It must come after Restoring rivers and Wetlands
      downtown. It must not overlap anything else that draws the audience of Scientists.'
  - id: slot.night-time-ventilation
    about:
    - night-time-ventilation
    - ventilation talk
    - talk on airing buildings overnight
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Night-time ventilation" lasts 60 minutes. It must not overlap anything else that draws the
      audience of Engineers.'
  - id: slot.harvesting-rainwater
    about: [harvesting-rainwater, rainwater talk, talk on collecting rain]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Harvesting rainwater" lasts 60 minutes. It must not overlap anything else that draws the audience
      of Engineers.'
  - id: slot.schoolyards-as-refuges
    about:
    - schoolyards-as-refuges
    - schoolyards talk
    - talk about school playgrounds
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Schoolyards as refuges" lasts 60 minutes. It must not overlap anything else that draws the
      audience of Officials.'
  - id: slot.early-warning-by-phone
    about:
    - early-warning-by-phone
    - early warning talk
    - talk on mobile phone alerts
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Early warning by phone" lasts 60 minutes. It must not overlap anything else that draws the
      audience of Officials.'
  - id: slot.student-posters
    about: [student-posters, students' poster session, posters by students]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Student posters" lasts 60 minutes. It must not overlap anything else that draws the audience
      of Students.'
  - id: slot.posters-on-heat
    about: [posters-on-heat, heat posters, poster session about heat]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Posters on heat" lasts 60 minutes. It must not overlap anything else that draws the audience
      of Students.'
  - id: slot.posters-on-water
    about: [posters-on-water, water posters, water-themed poster session]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Posters on water" lasts 60 minutes. It must not overlap anything else that draws the audience
      of Students.'
  - id: slot.sensor-demonstrations
    about:
    - sensor-demonstrations
    - sensor demos
    - session where sensors are demonstrated
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Sensor demonstrations" lasts 60 minutes. It must come after Cheap air sensors and Building
      a weather station. It must not overlap anything else that draws the audience of Engineers.'
  - id: slot.software-demonstrations
    about: [software-demonstrations, software demos, demo session for software]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Software demonstrations" lasts 60 minutes. It must come after Sharing municipal data. It must
      not overlap anything else that draws the audience of Engineers.'
  - id: slot.public-lecture
    about: [public-lecture]
    asked:
    - How long does it last?
    - Does it have to come after something?
    - What must it not overlap or clash with?
    says: '"Public lecture" lasts 45 minutes. It must not overlap anything else that draws the audience
      of Scientists, Engineers, Officials, Planners and Students.'
- from: Priya Castellan <priya.castellan@wexcombe.example>
  refers_to: imogen.adeyemi@wexcombe.example
  voice:
    greeting: Dear conference team,
    closing: "-- \nPriya Castellan, Registration\nI work flexibly and do not expect a reply outside your
      own hours."
    unknown: You have me there. I don't know.
  knows:
  - id: s1-0005
    about: [ministry's free places]
    asked:
    - What happened and why is it closed?
    - When will it reopen?
    - Can we still use it?
    - Is it definite?
    says: Attendance has risen from 200 to 370. That is because of the ministry's free places, and it
      will not change.
    since: s1-0005
  - id: audience.monday-registration
    about: [monday-registration]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 60 people at "Monday registration".
  - id: audience.tuesday-registration
    about: [tuesday-registration]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 60 people at "Tuesday registration".
  - id: audience.wednesday-registration
    about: [wednesday-registration]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 60 people at "Wednesday registration".
  - id: audience.thursday-registration
    about: [thursday-registration]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 60 people at "Thursday registration".
  - id: audience.opening-session
    about: [opening-session]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 200 people at "Opening session".
    until: s1-0005
  - id: audience.opening-session.s1-0005
    about: [opening-session]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 370 people at "Opening session".
    since: s1-0005
  - id: audience.the-city-as-a-sponge
    about: [the-city-as-a-sponge, sponge keynote, keynote on sponge cities]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 200 people at "The city as a sponge".
    until: s1-0005
  - id: audience.the-city-as-a-sponge.s1-0005
    about: [the-city-as-a-sponge, sponge keynote, keynote on sponge cities]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 370 people at "The city as a sponge".
    since: s1-0005
  - id: audience.who-pays-for-adaptation
    about:
    - who-pays-for-adaptation
    - who-pays keynote
    - keynote about footing the bill for adaptation
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 200 people at "Who pays for adaptation?".
    until: s1-0005
  - id: audience.who-pays-for-adaptation.s1-0005
    about:
    - who-pays-for-adaptation
    - who-pays keynote
    - keynote about footing the bill for adaptation
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 370 people at "Who pays for adaptation?".
    since: s1-0005
  - id: audience.lessons-from-a-hot-decade
    about:
    - lessons-from-a-hot-decade
    - hot decade keynote
    - keynote on what ten hot years have taught us
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 200 people at "Lessons from a hot decade".
    until: s1-0005
  - id: audience.lessons-from-a-hot-decade.s1-0005
    about:
    - lessons-from-a-hot-decade
    - hot decade keynote
    - keynote on what ten hot years have taught us
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 370 people at "Lessons from a hot decade".
    since: s1-0005
  - id: audience.monday-morning-coffee
    about: [monday-morning-coffee]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 180 people at "Monday morning coffee".
    until: s1-0005
  - id: audience.monday-morning-coffee.s1-0005
    about: [monday-morning-coffee]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 333 people at "Monday morning coffee".
    since: s1-0005
  - id: audience.tuesday-morning-coffee
    about: [tuesday-morning-coffee]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 180 people at "Tuesday morning coffee".
    until: s1-0005
  - id: audience.tuesday-morning-coffee.s1-0005
    about: [tuesday-morning-coffee]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 333 people at "Tuesday morning coffee".
    since: s1-0005
  - id: audience.wednesday-morning-coffee
    about: [wednesday-morning-coffee]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 180 people at "Wednesday morning coffee".
    until: s1-0005
  - id: audience.wednesday-morning-coffee.s1-0005
    about: [wednesday-morning-coffee]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 333 people at "Wednesday morning coffee".
    since: s1-0005
  - id: audience.thursday-morning-coffee
    about: [thursday-morning-coffee]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 180 people at "Thursday morning coffee".
    until: s1-0005
  - id: audience.thursday-morning-coffee.s1-0005
    about: [thursday-morning-coffee]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 333 people at "Thursday morning coffee".
    since: s1-0005
  - id: audience.mapping-heat-islands
    about: [mapping-heat-islands, heat islands talk, talk on heat island maps]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 80 people at "Mapping heat islands".
  - id: audience.flood-forecasting
    about: [flood-forecasting, forecasting talk, talk on predicting floods]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 80 people at "Flood forecasting".
    until: s2-2135
  - id: audience.flood-forecasting.s2-2135
    about: [flood-forecasting, forecasting talk, talk on predicting floods]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 150 people at "Flood forecasting".
    since: s2-2135
    until: s2-3282
  - id: audience.flood-forecasting.s2-3282
    about: [flood-forecasting, forecasting talk, talk on predicting floods]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 115 people at "Flood forecasting".
    since: s2-3282
  - id: audience.retrofitting-tower-blocks
    about:
    - retrofitting-tower-blocks
    - tower blocks talk
    - talk about upgrading high-rise flats
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 80 people at "Retrofitting tower blocks".
    until: s1-0005
  - id: audience.retrofitting-tower-blocks.s1-0005
    about:
    - retrofitting-tower-blocks
    - tower blocks talk
    - talk about upgrading high-rise flats
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 140 people at "Retrofitting tower blocks".
    since: s1-0005
  - id: audience.street-trees-and-shade
    about: [street-trees-and-shade, street trees talk, one about trees]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 70 people at "Street trees and shade".
    until: s1-0005
  - id: audience.street-trees-and-shade.s1-0005
    about: [street-trees-and-shade, street trees talk, one about trees]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 120 people at "Street trees and shade".
    since: s1-0005
  - id: audience.coastal-defences
    about: [coastal-defences, coastal talk, talk on sea defenses]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 70 people at "Coastal defences".
  - id: audience.district-heating
    about:
    - district-heating
    - district heating session
    - talk on neighbourhood heat networks
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 70 people at "District heating".
    until: s1-0005
  - id: audience.district-heating.s1-0005
    about:
    - district-heating
    - district heating session
    - talk on neighbourhood heat networks
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 115 people at "District heating".
    since: s1-0005
  - id: audience.cheap-air-sensors
    about:
    - cheap-air-sensors
    - air sensors talk
    - talk on low-cost air quality monitors
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 55 people at "Cheap air sensors".
    until: s1-0005
  - id: audience.cheap-air-sensors.s1-0005
    about:
    - cheap-air-sensors
    - air sensors talk
    - talk on low-cost air quality monitors
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 105 people at "Cheap air sensors".
    since: s1-0005
  - id: audience.insurance-and-risk
    about: [insurance-and-risk, insurance talk, one on risk and insurers]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 55 people at "Insurance and risk".
    until: s1-0005
  - id: audience.insurance-and-risk.s1-0005
    about: [insurance-and-risk, insurance talk, one on risk and insurers]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 105 people at "Insurance and risk".
    since: s1-0005
  - id: audience.timber-construction
    about: [timber-construction, timber talk, talk on building in wood]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 55 people at "Timber construction".
  - id: audience.satellite-images-for-beginners
    about:
    - satellite-images-for-beginners
    - satellite tutorial
    - introduction to satellite imagery
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 35 people at "Satellite images for beginners".
  - id: audience.reading-climate-projections
    about:
    - reading-climate-projections
    - projections tutorial
    - class on making sense of climate projections
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 35 people at "Reading climate projections".
  - id: audience.writing-a-heatwave-plan
    about:
    - writing-a-heatwave-plan
    - heatwave plan workshop
    - workshop on planning for heatwaves
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 40 people at "Writing a heatwave plan".
  - id: audience.drawing-with-residents
    about:
    - drawing-with-residents
    - drawing workshop
    - workshop on sketching with local people
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 40 people at "Drawing with residents".
    until: s1-0005
  - id: audience.drawing-with-residents.s1-0005
    about:
    - drawing-with-residents
    - drawing workshop
    - workshop on sketching with local people
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 75 people at "Drawing with residents".
    since: s1-0005
  - id: audience.bidding-for-grants
    about:
    - bidding-for-grants
    - grants workshop
    - workshop on funding applications
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 40 people at "Bidding for grants".
    until: s1-0005
  - id: audience.bidding-for-grants.s1-0005
    about:
    - bidding-for-grants
    - grants workshop
    - workshop on funding applications
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 75 people at "Bidding for grants".
    since: s1-0005
    until: s2-1509
  - id: audience.bidding-for-grants.s2-1509
    about:
    - bidding-for-grants
    - grants workshop
    - workshop on funding applications
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 106 people at "Bidding for grants".
    since: s2-1509
  - id: audience.monday-lunch
    about: [monday-lunch]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 200 people at "Monday lunch".
    until: s1-0005
  - id: audience.monday-lunch.s1-0005
    about: [monday-lunch]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 370 people at "Monday lunch".
    since: s1-0005
  - id: audience.tuesday-lunch
    about: [tuesday-lunch]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 200 people at "Tuesday lunch".
    until: s1-0005
  - id: audience.tuesday-lunch.s1-0005
    about: [tuesday-lunch]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 370 people at "Tuesday lunch".
    since: s1-0005
  - id: audience.wednesday-lunch
    about: [wednesday-lunch]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 200 people at "Wednesday lunch".
    until: s1-0005
  - id: audience.wednesday-lunch.s1-0005
    about: [wednesday-lunch]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 370 people at "Wednesday lunch".
    since: s1-0005
  - id: audience.thursday-lunch
    about: [thursday-lunch]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 200 people at "Thursday lunch".
    until: s1-0005
  - id: audience.thursday-lunch.s1-0005
    about: [thursday-lunch]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 370 people at "Thursday lunch".
    since: s1-0005
  - id: audience.steering-committee
    about: [steering-committee, steering meeting, steering group's meeting]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 15 people at "Steering committee".
    until: s1-0005
  - id: audience.steering-committee.s1-0005
    about: [steering-committee, steering meeting, steering group's meeting]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 35 people at "Steering committee".
    since: s1-0005
  - id: audience.awards-jury
    about: [awards-jury, jury meeting, meeting of the prize judges]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 15 people at "Awards jury".
    until: s1-0005
  - id: audience.awards-jury.s1-0005
    about: [awards-jury, jury meeting, meeting of the prize judges]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 35 people at "Awards jury".
    since: s1-0005
  - id: audience.journal-editors
    about: [journal-editors, editors' meeting, journal's editorial meeting]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 15 people at "Journal editors".
    until: s1-0005
  - id: audience.journal-editors.s1-0005
    about: [journal-editors, editors' meeting, journal's editorial meeting]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 35 people at "Journal editors".
    since: s1-0005
    until: s2-2614
  - id: audience.journal-editors.s2-2614
    about: [journal-editors, editors' meeting, journal's editorial meeting]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 52 people at "Journal editors".
    since: s2-2614
  - id: audience.next-years-organisers
    about:
    - next-years-organisers
    - meeting for next year's team
    - get-together of those running next year's conference
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 15 people at "Next year's organisers".
    until: s1-0005
  - id: audience.next-years-organisers.s1-0005
    about:
    - next-years-organisers
    - meeting for next year's team
    - get-together of those running next year's conference
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 35 people at "Next year's organisers".
    since: s1-0005
  - id: audience.counting-urban-carbon
    about:
    - counting-urban-carbon
    - urban carbon talk
    - talk on tallying a city's carbon
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 85 people at "Counting urban carbon".
  - id: audience.cooling-without-power
    about:
    - cooling-without-power
    - cooling talk
    - talk on keeping cool with no electricity
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 85 people at "Cooling without power".
  - id: audience.storm-drains
    about: [storm-drains, drains talk, talk about storm sewers]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 85 people at "Storm drains".
    until: s1-0642
  - id: audience.storm-drains.s1-0642
    about: [storm-drains, drains talk, talk about storm sewers]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: You heard right. Expect 156 at the talk called Storm drains.
    since: s1-0642
    facts:
    - [storm-drains, audience, 156]
  - id: audience.electric-buses
    about: [electric-buses, bus talk, talk on battery-powered buses]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 85 people at "Electric buses".
    until: s1-1851
  - id: audience.electric-buses.s1-1851
    about: [electric-buses, bus talk, talk on battery-powered buses]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 150 people at "Electric buses".
    since: s1-1851
    until: s3-2739
  - id: audience.electric-buses.s3-2739
    about: [electric-buses, bus talk, talk on battery-powered buses]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 126 people at "Electric buses".
    since: s3-2739
  - id: audience.cycling-networks
    about: [cycling-networks, cycling talk, talk about bike routes]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 65 people at "Cycling networks".
  - id: audience.green-roofs
    about: [green-roofs, green roof talk, talk on planted roofs]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 65 people at "Green roofs".
  - id: audience.drought-and-reservoirs
    about: [drought-and-reservoirs, drought talk, one about reservoirs]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 65 people at "Drought and reservoirs".
  - id: audience.freight-by-tram
    about: [freight-by-tram, tram talk, talk on moving cargo on trams]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 65 people at "Freight by tram".
    until: s1-0005
  - id: audience.freight-by-tram.s1-0005
    about: [freight-by-tram, tram talk, talk on moving cargo on trams]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 120 people at "Freight by tram".
    since: s1-0005
  - id: audience.mayors-in-conversation
    about: [mayors-in-conversation, mayors' panel, discussion with the mayors]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 60 people at "Mayors in conversation".
  - id: audience.is-density-the-answer
    about: [is-density-the-answer, density panel, debate about denser cities]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 60 people at "Is density the answer?".
    until: s1-1022
  - id: audience.is-density-the-answer.s1-1022
    about: [is-density-the-answer, density panel, debate about denser cities]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: I've just run the report, and the total for the debate about denser cities stands at 110.
    since: s1-1022
    facts:
    - [is-density-the-answer, audience, 110]
  - id: audience.when-to-retreat
    about: [when-to-retreat, retreat panel, panel on managed retreat]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 60 people at "When to retreat".
    until: s1-0005
  - id: audience.when-to-retreat.s1-0005
    about: [when-to-retreat, retreat panel, panel on managed retreat]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 105 people at "When to retreat".
    since: s1-0005
  - id: audience.ending-parking
    about:
    - ending-parking
    - parking panel
    - panel on doing away with parking spaces
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 60 people at "Ending parking".
    until: s1-0005
  - id: audience.ending-parking.s1-0005
    about:
    - ending-parking
    - parking panel
    - panel on doing away with parking spaces
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 100 people at "Ending parking".
    since: s1-0005
    until: s1-2889
  - id: audience.ending-parking.s1-2889
    about:
    - ending-parking
    - parking panel
    - panel on doing away with parking spaces
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 173 people at "Ending parking".
    since: s1-2889
    until: s2-0964
  - id: audience.ending-parking.s2-0964
    about:
    - ending-parking
    - parking panel
    - panel on doing away with parking spaces
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 146 people at "Ending parking".
    since: s2-0964
  - id: audience.modelling-runoff
    about: [modelling-runoff, runoff tutorial, class on run-off models]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 35 people at "Modelling runoff".
    until: s1-0005
  - id: audience.modelling-runoff.s1-0005
    about: [modelling-runoff, runoff tutorial, class on run-off models]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 65 people at "Modelling runoff".
    since: s1-0005
  - id: audience.statistics-of-extremes
    about: [statistics-of-extremes, stats tutorial, tutorial on extreme values]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 35 people at "Statistics of extremes".
    until: s1-0005
  - id: audience.statistics-of-extremes.s1-0005
    about: [statistics-of-extremes, stats tutorial, tutorial on extreme values]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 65 people at "Statistics of extremes".
    since: s1-0005
  - id: audience.games-for-planners
    about: [games-for-planners, games workshop, planners' gaming session]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 40 people at "Games for planners".
  - id: audience.sharing-municipal-data
    about:
    - sharing-municipal-data
    - data sharing workshop
    - workshop on councils' data
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 40 people at "Sharing municipal data".
  - id: audience.monday-afternoon-tea
    about: [monday-afternoon-tea]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 170 people at "Monday afternoon tea".
    until: s1-0005
  - id: audience.monday-afternoon-tea.s1-0005
    about: [monday-afternoon-tea]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 314 people at "Monday afternoon tea".
    since: s1-0005
  - id: audience.tuesday-afternoon-tea
    about: [tuesday-afternoon-tea]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 170 people at "Tuesday afternoon tea".
    until: s1-0005
  - id: audience.tuesday-afternoon-tea.s1-0005
    about: [tuesday-afternoon-tea]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 314 people at "Tuesday afternoon tea".
    since: s1-0005
  - id: audience.wednesday-afternoon-tea
    about: [wednesday-afternoon-tea]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 170 people at "Wednesday afternoon tea".
    until: s1-0005
  - id: audience.wednesday-afternoon-tea.s1-0005
    about: [wednesday-afternoon-tea]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 314 people at "Wednesday afternoon tea".
    since: s1-0005
  - id: audience.thursday-afternoon-tea
    about: [thursday-afternoon-tea]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 170 people at "Thursday afternoon tea".
    until: s1-0005
  - id: audience.thursday-afternoon-tea.s1-0005
    about: [thursday-afternoon-tea]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 314 people at "Thursday afternoon tea".
    since: s1-0005
  - id: audience.rooftop-solar
    about: [rooftop-solar, solar talk, talk about PV panels on roofs]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 75 people at "Rooftop solar".
    until: s1-0005
  - id: audience.rooftop-solar.s1-0005
    about: [rooftop-solar, solar talk, talk about PV panels on roofs]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 150 people at "Rooftop solar".
    since: s1-0005
    until: s3-1881
  - id: audience.rooftop-solar.s3-1881
    about: [rooftop-solar, solar talk, talk about PV panels on roofs]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 283 people at "Rooftop solar".
    since: s3-1881
  - id: audience.hospitals-in-heatwaves
    about:
    - hospitals-in-heatwaves
    - hospitals talk
    - talk on how hospitals cope with hot spells
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 75 people at "Hospitals in heatwaves".
    until: s3-1224
  - id: audience.hospitals-in-heatwaves.s3-1224
    about:
    - hospitals-in-heatwaves
    - hospitals talk
    - talk on how hospitals cope with hot spells
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 134 people at "Hospitals in heatwaves".
    since: s3-1224
  - id: audience.restoring-rivers
    about: [restoring-rivers, rivers talk, talk on river restoration]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 75 people at "Restoring rivers".
    until: s1-0005
  - id: audience.restoring-rivers.s1-0005
    about: [restoring-rivers, rivers talk, talk on river restoration]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 145 people at "Restoring rivers".
    since: s1-0005
  - id: audience.urban-farms
    about: [urban-farms, farms talk, talk on growing food in cities]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 70 people at "Urban farms".
  - id: audience.reflective-pavements
    about:
    - reflective-pavements
    - pavements talk
    - talk about reflective sidewalks
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 70 people at "Reflective pavements".
  - id: audience.wetlands-downtown
    about: [wetlands-downtown, wetlands talk, talk on city-centre marshes]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 70 people at "Wetlands downtown".
  - id: audience.pricing-congestion
    about: [pricing-congestion, congestion talk, talk on congestion charges]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 50 people at "Pricing congestion".
  - id: audience.wildfire-smoke-indoors
    about:
    - wildfire-smoke-indoors
    - wildfire talk
    - talk about smoke getting into homes
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 50 people at "Wildfire smoke indoors".
    until: s1-0005
  - id: audience.wildfire-smoke-indoors.s1-0005
    about:
    - wildfire-smoke-indoors
    - wildfire talk
    - talk about smoke getting into homes
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 95 people at "Wildfire smoke indoors".
    since: s1-0005
  - id: audience.groundwater-and-subsidence
    about: [groundwater-and-subsidence, groundwater talk, one on subsidence]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 50 people at "Groundwater and subsidence".
    until: s1-0005
  - id: audience.groundwater-and-subsidence.s1-0005
    about: [groundwater-and-subsidence, groundwater talk, one on subsidence]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 95 people at "Groundwater and subsidence".
    since: s1-0005
  - id: audience.building-a-weather-station
    about:
    - building-a-weather-station
    - weather station tutorial
    - build-your-own weather station class
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 30 people at "Building a weather station".
    until: s1-0005
  - id: audience.building-a-weather-station.s1-0005
    about:
    - building-a-weather-station
    - weather station tutorial
    - build-your-own weather station class
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 70 people at "Building a weather station".
    since: s1-0005
  - id: audience.life-cycle-assessment
    about: [life-cycle-assessment, life-cycle tutorial, LCA tutorial]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 30 people at "Life-cycle assessment".
    until: s1-0005
  - id: audience.life-cycle-assessment.s1-0005
    about: [life-cycle-assessment, life-cycle tutorial, LCA tutorial]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 65 people at "Life-cycle assessment".
    since: s1-0005
  - id: audience.talking-to-journalists
    about:
    - talking-to-journalists
    - journalists workshop
    - workshop on dealing with the press
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 35 people at "Talking to journalists".
    until: s1-0005
  - id: audience.talking-to-journalists.s1-0005
    about:
    - talking-to-journalists
    - journalists workshop
    - workshop on dealing with the press
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 80 people at "Talking to journalists".
    since: s1-0005
  - id: audience.awards-and-closing
    about: [awards-and-closing]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 190 people at "Awards and closing".
    until: s1-0005
  - id: audience.awards-and-closing.s1-0005
    about: [awards-and-closing]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 352 people at "Awards and closing".
    since: s1-0005
  - id: audience.justice-and-the-thermometer
    about:
    - justice-and-the-thermometer
    - justice panel
    - panel on heat and fairness
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 80 people at "Justice and the thermometer".
    until: s1-0005
  - id: audience.justice-and-the-thermometer.s1-0005
    about:
    - justice-and-the-thermometer
    - justice panel
    - panel on heat and fairness
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 155 people at "Justice and the thermometer".
    since: s1-0005
  - id: audience.engineers-meet-ecologists
    about:
    - engineers-meet-ecologists
    - ecologists panel
    - engineering and ecology discussion
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 80 people at "Engineers meet ecologists".
    until: s1-0005
  - id: audience.engineers-meet-ecologists.s1-0005
    about:
    - engineers-meet-ecologists
    - ecologists panel
    - engineering and ecology discussion
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 155 people at "Engineers meet ecologists".
    since: s1-0005
  - id: audience.night-time-ventilation
    about:
    - night-time-ventilation
    - ventilation talk
    - talk on airing buildings overnight
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 65 people at "Night-time ventilation".
    until: s1-0005
  - id: audience.night-time-ventilation.s1-0005
    about:
    - night-time-ventilation
    - ventilation talk
    - talk on airing buildings overnight
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 120 people at "Night-time ventilation".
    since: s1-0005
  - id: audience.harvesting-rainwater
    about: [harvesting-rainwater, rainwater talk, talk on collecting rain]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 65 people at "Harvesting rainwater".
  - id: audience.schoolyards-as-refuges
    about:
    - schoolyards-as-refuges
    - schoolyards talk
    - talk about school playgrounds
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 50 people at "Schoolyards as refuges".
  - id: audience.early-warning-by-phone
    about:
    - early-warning-by-phone
    - early warning talk
    - talk on mobile phone alerts
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 50 people at "Early warning by phone".
    until: s1-0005
  - id: audience.early-warning-by-phone.s1-0005
    about:
    - early-warning-by-phone
    - early warning talk
    - talk on mobile phone alerts
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 95 people at "Early warning by phone".
    since: s1-0005
  - id: audience.student-volunteers
    about:
    - student-volunteers
    - volunteers' meeting
    - meeting of the student helpers
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 30 people at "Student volunteers".
    until: s1-0005
  - id: audience.student-volunteers.s1-0005
    about:
    - student-volunteers
    - volunteers' meeting
    - meeting of the student helpers
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 65 people at "Student volunteers".
    since: s1-0005
  - id: audience.sponsors-round-table
    about:
    - sponsors-round-table
    - sponsors' meeting
    - roundtable with our sponsors
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 30 people at "Sponsors' round table".
    until: s1-0005
  - id: audience.sponsors-round-table.s1-0005
    about:
    - sponsors-round-table
    - sponsors' meeting
    - roundtable with our sponsors
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 70 people at "Sponsors' round table".
    since: s1-0005
  - id: audience.members-assembly
    about: [members-assembly, assembly, general meeting of members]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 30 people at "Members' assembly".
    until: s1-0005
  - id: audience.members-assembly.s1-0005
    about: [members-assembly, assembly, general meeting of members]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 65 people at "Members' assembly".
    since: s1-0005
  - id: audience.student-posters
    about: [student-posters, students' poster session, posters by students]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 105 people at "Student posters".
    until: s2-1722
  - id: audience.student-posters.s2-1722
    about: [student-posters, students' poster session, posters by students]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: '"Student posters": 195 altogether.'
    since: s2-1722
    facts:
    - [student-posters, audience, 195]
  - id: audience.posters-on-heat
    about: [posters-on-heat, heat posters, poster session about heat]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 105 people at "Posters on heat".
    until: s1-0005
  - id: audience.posters-on-heat.s1-0005
    about: [posters-on-heat, heat posters, poster session about heat]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 175 people at "Posters on heat".
    since: s1-0005
    until: s1-2518
  - id: audience.posters-on-heat.s1-2518
    about: [posters-on-heat, heat posters, poster session about heat]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 305 people at "Posters on heat".
    since: s1-2518
    until: s2-0634
  - id: audience.posters-on-heat.s2-0634
    about: [posters-on-heat, heat posters, poster session about heat]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 258 people at "Posters on heat".
    since: s2-0634
  - id: audience.posters-on-water
    about: [posters-on-water, water posters, water-themed poster session]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 105 people at "Posters on water".
  - id: audience.sensor-demonstrations
    about:
    - sensor-demonstrations
    - sensor demos
    - session where sensors are demonstrated
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 110 people at "Sensor demonstrations".
    until: s3-2276
  - id: audience.sensor-demonstrations.s3-2276
    about:
    - sensor-demonstrations
    - sensor demos
    - session where sensors are demonstrated
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: As of just now we have 196 down for the demonstration by Deniz Kaya.
    since: s3-2276
    facts:
    - [sensor-demonstrations, audience, 196]
  - id: audience.software-demonstrations
    about: [software-demonstrations, software demos, demo session for software]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 110 people at "Software demonstrations".
    until: s1-0005
  - id: audience.software-demonstrations.s1-0005
    about: [software-demonstrations, software demos, demo session for software]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 335 people at "Software demonstrations".
    since: s1-0005
  - id: audience.public-lecture
    about: [public-lecture]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 180 people at "Public lecture".
    until: s1-0005
  - id: audience.public-lecture.s1-0005
    about: [public-lecture]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 333 people at "Public lecture".
    since: s1-0005
  - id: audience.welcome-reception
    about: [welcome-reception]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 180 people at "Welcome reception".
    until: s1-0005
  - id: audience.welcome-reception.s1-0005
    about: [welcome-reception]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 333 people at "Welcome reception".
    since: s1-0005
  - id: audience.conference-banquet
    about: [conference-banquet]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 180 people at "Conference banquet".
    until: s1-0005
  - id: audience.conference-banquet.s1-0005
    about: [conference-banquet]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 333 people at "Conference banquet".
    since: s1-0005
  - id: audience.film-night
    about: [film-night]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 180 people at "Film night".
    until: s1-0005
  - id: audience.film-night.s1-0005
    about: [film-night]
    asked:
    - How many people are coming?
    - What is the audience or head count now?
    - What number or figure should I plan for?
    says: We expect 333 people at "Film night".
    since: s1-0005
- from: Walter Okonjo <walter.okonjo@wexcombe.example>
  after: 103.0
  refers_to: imogen.adeyemi@wexcombe.example
  voice:
    greeting: Dear Sir or Madam,
    closing: "-- \nWalter Okonjo, Head of estates\nI work flexibly and do not expect a reply outside your
      own hours."
  knows:
  - id: s2-0368
    about: [alder-101, ministry's free places]
    asked:
    - What happened and why is it closed?
    - When will it reopen?
    - Can we still use it?
    - Is it definite?
    says: Alder 101 is now closed for the whole conference. That is because of the ministry's free places,
      and it will not change.
    since: s2-0368
- from: Noor Haldane <noor.haldane@wexcombe.example>
  after: 76.0
  refers_to: imogen.adeyemi@wexcombe.example
  voice:
    greeting: To whoever is covering for Blake,
    closing: |-
      Regards,
      Noor Haldane
      Facilities
    unknown: I wish I could help, but that is not something I know.
  knows:
  - id: closed.alder-auditorium
    about:
    - alder-auditorium
    - auditorium
    - auditorium in Alder Hall
    - Alder's auditorium
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Alder Auditorium has no closure of its own fixed for your week.
    until: s2-0585
  - id: closed.alder-auditorium.s2-0585
    about:
    - alder-auditorium
    - auditorium
    - auditorium in Alder Hall
    - Alder's auditorium
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: 'Checked the job sheet: no access to Alder''s auditorium on the 17th from 0900 hrs to 1100 hrs.'
    since: s2-0585
    facts:
    - - alder-auditorium
      - closed
      - ['2027-06-17T09:00/2027-06-17T11:00']
  - id: fittings.alder-auditorium
    about:
    - alder-auditorium
    - auditorium
    - auditorium in Alder Hall
    - Alder's auditorium
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Alder Auditorium seats 220. Built in: projector and sound system.'
  - id: closed.alder-atrium
    about: [alder-atrium, atrium, Alder Hall atrium, atrium over in Alder]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Alder Atrium has no closure of its own fixed for your week.
  - id: fittings.alder-atrium
    about: [alder-atrium, atrium, Alder Hall atrium, atrium over in Alder]
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Alder Atrium seats 210. Built in: nothing.'
    until: s2-2020
  - id: fittings.alder-atrium.s2-2020
    about: [alder-atrium, atrium, Alder Hall atrium, atrium over in Alder]
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Alder Atrium seats 180. Built in: nothing.'
    since: s2-2020
  - id: closed.alder-refectory
    about: [alder-refectory, refectory, dining hall in Alder, Alder canteen]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Alder Refectory has no closure of its own fixed for your week.
    until: s3-3045
  - id: closed.alder-refectory.s3-3045
    about: [alder-refectory, refectory, dining hall in Alder, Alder canteen]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: It's until 12:30 on the 15th of June, though only from 10:30 that the dining hall in Alder is
      shut.
    since: s3-3045
    facts:
    - - alder-refectory
      - closed
      - ['2027-06-15T10:30/2027-06-15T12:30']
  - id: fittings.alder-refectory
    about: [alder-refectory, refectory, dining hall in Alder, Alder canteen]
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Alder Refectory seats 200. Built in: sound system.'
  - id: closed.alder-101
    about: [alder-101, room 101, 101 in Alder Hall, A101]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Alder 101 has no closure of its own fixed for your week.
    until: s2-0368
  - id: closed.alder-101.s2-0368
    about: [alder-101, room 101, 101 in Alder Hall, A101]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Alder 101 is closed for the whole conference.
    since: s2-0368
  - id: fittings.alder-101
    about: [alder-101, room 101, 101 in Alder Hall, A101]
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Alder 101 seats 90. Built in: projector and whiteboard.'
  - id: closed.alder-102
    about: [alder-102, room 102 in Alder, Alder Hall 102, rm 102]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Alder 102 has no closure of its own fixed for your week.
    until: s2-3002
  - id: closed.alder-102.s2-3002
    about: [alder-102, room 102 in Alder, Alder Hall 102, rm 102]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Alder 102 is closed on Tuesday 15 June from 14:00 to 16:00.
    since: s2-3002
  - id: fittings.alder-102
    about: [alder-102, room 102 in Alder, Alder Hall 102, rm 102]
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Alder 102 seats 70. Built in: projector and whiteboard.'
    until: s1-1736
  - id: fittings.alder-102.s1-1736
    about: [alder-102, room 102 in Alder, Alder Hall 102, rm 102]
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Alder 102 seats 70. Built in: projector.'
    since: s1-1736
  - id: closed.alder-103
    about: [alder-103, room 103, Alder's 103, number 103 in Alder Hall]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Alder 103 has no closure of its own fixed for your week.
  - id: fittings.alder-103
    about: [alder-103, room 103, Alder's 103, number 103 in Alder Hall]
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Alder 103 seats 40. Built in: projector and whiteboard.'
    until: s1-1344
  - id: fittings.alder-103.s1-1344
    about: [alder-103, room 103, Alder's 103, number 103 in Alder Hall]
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Alder 103 seats 34. Built in: projector and whiteboard.'
    since: s1-1344
  - id: closed.union-ballroom
    about: [union-ballroom, ballroom, Birch ballroom, ballroom at the Union]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Union Ballroom has no closure of its own fixed for your week.
    until: s2-2207
  - id: closed.union-ballroom.s2-2207
    about: [union-ballroom, ballroom, Birch ballroom, ballroom at the Union]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Union Ballroom is closed on Wednesday 16 June from 14:00 to 16:00.
    since: s2-2207
  - id: fittings.union-ballroom
    about: [union-ballroom, ballroom, Birch ballroom, ballroom at the Union]
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Union Ballroom seats 380. Built in: sound system.'
  - id: closed.union-committee-room
    about:
    - union-committee-room
    - committee room
    - committee room in Birch
    - Union's cttee room
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Union Committee Room has no closure of its own fixed for your week.
  - id: fittings.union-committee-room
    about:
    - union-committee-room
    - committee room
    - committee room in Birch
    - Union's cttee room
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Union Committee Room seats 20. Built in: whiteboard.'
  - id: closed.cedar-lecture-theatre
    about:
    - cedar-lecture-theatre
    - lecture theatre in Cedar
    - Cedar LT
    - Science Centre's lecture theater
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Cedar Lecture Theatre has no closure of its own fixed for your week.
  - id: fittings.cedar-lecture-theatre
    about:
    - cedar-lecture-theatre
    - lecture theatre in Cedar
    - Cedar LT
    - Science Centre's lecture theater
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Cedar Lecture Theatre seats 370. Built in: projector and sound system.'
  - id: closed.cedar-210
    about: [cedar-210, room 210, 210 in the Science Centre, C210]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Cedar 210 has no closure of its own fixed for your week.
    until: s1-2422
  - id: closed.cedar-210.s1-2422
    about: [cedar-210, room 210, 210 in the Science Centre, C210]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Cedar 210 is closed on Thursday 17 June from 10:30 to 12:30.
    since: s1-2422
  - id: fittings.cedar-210
    about: [cedar-210, room 210, 210 in the Science Centre, C210]
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Cedar 210 seats 60. Built in: projector and whiteboard.'
    until: s2-0516
  - id: fittings.cedar-210.s2-0516
    about: [cedar-210, room 210, 210 in the Science Centre, C210]
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Cedar 210 seats 60. Built in: projector.'
    since: s2-0516
  - id: closed.cedar-220
    about: [cedar-220, room 220 in Cedar, Science Centre 220, rm 220]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Cedar 220 has no closure of its own fixed for your week.
  - id: fittings.cedar-220
    about: [cedar-220, room 220 in Cedar, Science Centre 220, rm 220]
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Cedar 220 seats 45. Built in: projector and whiteboard.'
  - id: closed.library-gallery
    about: [library-gallery, gallery, Dunlin gallery, gallery in the library]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Library Gallery has no closure of its own fixed for your week.
    until: s1-1970
  - id: closed.library-gallery.s1-1970
    about: [library-gallery, gallery, Dunlin gallery, gallery in the library]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: We lock up the gallery in the library on June 17 from 10:30 to 12:30. It's yours the rest of
      the time.
    since: s1-1970
    facts:
    - - library-gallery
      - closed
      - ['2027-06-17T10:30/2027-06-17T12:30']
  - id: fittings.library-gallery
    about: [library-gallery, gallery, Dunlin gallery, gallery in the library]
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Library Gallery seats 110. Built in: poster wall.'
  - id: closed.library-seminar-room
    about:
    - library-seminar-room
    - seminar room in the library
    - Dunlin's seminar room
    - library's seminar space
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Library Seminar Room has no closure of its own fixed for your week.
  - id: fittings.library-seminar-room
    about:
    - library-seminar-room
    - seminar room in the library
    - Dunlin's seminar room
    - library's seminar space
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Library Seminar Room seats 80. Built in: projector.'
  - id: closed.elm-sports-hall
    about:
    - elm-sports-hall
    - sports hall
    - hall at the Sports Centre
    - games hall in Elm
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Elm Sports Hall has no closure of its own fixed for your week.
  - id: fittings.elm-sports-hall
    about:
    - elm-sports-hall
    - sports hall
    - hall at the Sports Centre
    - games hall in Elm
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Elm Sports Hall seats 420. Built in: nothing.'
  - id: closed.elm-studio
    about: [elm-studio, studio, Sports Centre studio, studio over at Elm]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Elm Studio has no closure of its own fixed for your week.
    until: s1-2568
  - id: closed.elm-studio.s1-2568
    about: [elm-studio, studio, Sports Centre studio, studio over at Elm]
    asked:
    - When is it closed or shut?
    - Is it open and can I use it?
    - What day and time are the works?
    says: Elm Studio is closed on Thursday 17 June from 14:00 to 16:00.
    since: s1-2568
  - id: fittings.elm-studio
    about: [elm-studio, studio, Sports Centre studio, studio over at Elm]
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Elm Studio seats 150. Built in: sound system.'
    until: s1-3330
  - id: fittings.elm-studio.s1-3330
    about: [elm-studio, studio, Sports Centre studio, studio over at Elm]
    asked:
    - How many does it seat?
    - What is its capacity?
    - What equipment does it have?
    says: 'Elm Studio seats 136. Built in: sound system.'
    since: s1-3330
- from: Hugo Brandvold <hugo.brandvold@wexcombe.example>
  after: 93.0
  refers_to: imogen.adeyemi@wexcombe.example
  voice:
    greeting: Dear organiser,
    closing: |-
      Respectfully,
      Hugo Brandvold
      Treasurer
    unknown: No idea, I'm afraid.
    referral: That is not one for me. Try {who}.
  knows:
  - id: budget.conference
    about: [conference]
    asked: ['What is the budget?', 'How much money can I spend?']
    says: The budget is $52,800 in all. Please spend less if you can.
    until: s1-0150
  - id: budget.conference.s1-0150
    about: [conference]
    asked: ['What is the budget?', 'How much money can I spend?']
    says: The budget is $72,800 in all. Please spend less if you can.
    since: s1-0150
- from: Maeve Tanabe <maeve.tanabe@wexcombe.example>
  after: 54.0
  refers_to: imogen.adeyemi@wexcombe.example
  voice:
    greeting: Dear conference team,
    closing: Maeve
    unknown: You have me there. I don't know.
    referral: That is not one for me. Try {who}.
  knows:
  - id: website
    about: [website, notice, profile, publish]
    asked: ['Who may change the website?', 'How do I publish the schedule?']
    says: Notices change on my word, and a profile on its owner's. The schedule shows once you publish
      it.
- from: Lukas Keller <lukas.keller@valdorra-polytechnic.example>
  after: 223.0
  voice:
    closing: |-
      With kind regards
      Lukas Keller
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.opening-session
    about: [opening-session]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Opening session" I need: projector, sound system and stage crew.'
  - id: needs.who-pays-for-adaptation
    about:
    - who-pays-for-adaptation
    - who-pays keynote
    - keynote about footing the bill for adaptation
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Who pays for adaptation?" I need: projector, sound system, stage crew and recording.'
  - id: times.lukas-keller
    about:
    - lukas-keller
    - opening-session
    - who-pays-for-adaptation
    - who-pays keynote
    - keynote about footing the bill for adaptation
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Thursday 17 June until noon.
- from: Mateo Cabrera <mateo.cabrera@brinewick-council.example>
  after: 124.0
  voice:
    closing: |-
      With kind regards
      Mateo Cabrera
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.the-city-as-a-sponge
    about: [the-city-as-a-sponge, sponge keynote, keynote on sponge cities]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "The city as a sponge" I need: projector, sound system, stage crew and recording.'
  - id: needs.mapping-heat-islands
    about: [mapping-heat-islands, heat islands talk, talk on heat island maps]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Mapping heat islands" I need: projector.'
    until: s2-3180
  - id: needs.mapping-heat-islands.s2-3180
    about: [mapping-heat-islands, heat islands talk, talk on heat island maps]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Mapping heat islands" I need: projector and whiteboard.'
    since: s2-3180
  - id: times.mateo-cabrera
    about:
    - mateo-cabrera
    - the-city-as-a-sponge
    - mapping-heat-islands
    - sponge keynote
    - keynote on sponge cities
    - heat islands talk
    - talk on heat island maps
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Monday 14 June from noon onwards.
- from: Ruth Sutton <ruth.sutton@kessock-college.example>
  after: 211.0
  voice:
    greeting: Dear organiser,
    closing: "-- \nRuth Sutton, Kessock College\nI work flexibly and do not expect a reply outside your
      own hours."
    unknown: No idea, I'm afraid.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.lessons-from-a-hot-decade
    about:
    - lessons-from-a-hot-decade
    - hot decade keynote
    - keynote on what ten hot years have taught us
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Lessons from a hot decade" I need: projector, sound system, stage crew and recording.'
  - id: needs.flood-forecasting
    about: [flood-forecasting, forecasting talk, talk on predicting floods]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Flood forecasting" I need: projector.'
  - id: times.ruth-sutton
    about:
    - ruth-sutton
    - lessons-from-a-hot-decade
    - flood-forecasting
    - hot decade keynote
    - keynote on what ten hot years have taught us
    - forecasting talk
    - talk on predicting floods
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Tuesday 15 June until noon.
- from: Greta Richter <greta.richter@tarn-valley-water.example>
  after: 103.0
  voice:
    greeting: Hi,
    closing: |-
      Regards,
      Greta Richter
      Tarn Valley Water
  knows:
  - id: needs.mapping-heat-islands
    about: [mapping-heat-islands, heat islands talk, talk on heat island maps]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Mapping heat islands" I need: projector.'
    until: s2-3180
  - id: needs.mapping-heat-islands.s2-3180
    about: [mapping-heat-islands, heat islands talk, talk on heat island maps]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Mapping heat islands" I need: projector and whiteboard.'
    since: s2-3180
  - id: needs.reflective-pavements
    about:
    - reflective-pavements
    - pavements talk
    - talk about reflective sidewalks
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Reflective pavements" I need: projector.'
  - id: times.greta-richter
    about:
    - greta-richter
    - mapping-heat-islands
    - reflective-pavements
    - heat islands talk
    - talk on heat island maps
    - pavements talk
    - talk about reflective sidewalks
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Thursday 17 June from noon onwards.
- from: Astrid Virtanen <astrid.virtanen@port-selwyn-institute.example>
  after: 115.0
  voice:
    greeting: Dear organiser,
    closing: "-- \nAstrid Virtanen, Port Selwyn Institute\nI work flexibly and do not expect a reply outside
      your own hours."
    unknown: No idea, I'm afraid.
  knows:
  - id: needs.flood-forecasting
    about: [flood-forecasting, forecasting talk, talk on predicting floods]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Flood forecasting" I need: projector.'
  - id: times.astrid-virtanen
    about:
    - astrid-virtanen
    - flood-forecasting
    - forecasting talk
    - talk on predicting floods
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
- from: Bruno Fonseca <bruno.fonseca@city-of-eastholm.example>
  after: 98.0
  voice:
    greeting: Dear conference team,
    closing: |-
      Thanks,
      Bruno
    unknown: You have me there. I don't know.
  knows:
  - id: needs.retrofitting-tower-blocks
    about:
    - retrofitting-tower-blocks
    - tower blocks talk
    - talk about upgrading high-rise flats
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Retrofitting tower blocks" I need: projector.'
  - id: times.bruno-fonseca
    about:
    - bruno-fonseca
    - retrofitting-tower-blocks
    - tower blocks talk
    - talk about upgrading high-rise flats
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s1-1670
  - id: times.bruno-fonseca.s1-1670
    about:
    - bruno-fonseca
    - retrofitting-tower-blocks
    - tower blocks talk
    - talk about upgrading high-rise flats
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Thursday 17 June until noon.
    since: s1-1670
- from: Viktor Sobczak <viktor.sobczak@kessock-college.example>
  after: 164.0
  voice:
    greeting: Greetings,
    closing: Viktor
    unknown: You have me there. I don't know.
    referral: That is not one for me. Try {who}.
  knows:
  - id: needs.retrofitting-tower-blocks
    about:
    - retrofitting-tower-blocks
    - tower blocks talk
    - talk about upgrading high-rise flats
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Retrofitting tower blocks" I need: projector.'
  - id: times.viktor-sobczak
    about:
    - viktor-sobczak
    - retrofitting-tower-blocks
    - tower blocks talk
    - talk about upgrading high-rise flats
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s3-3275
  - id: times.viktor-sobczak.s3-3275
    about:
    - viktor-sobczak
    - retrofitting-tower-blocks
    - tower blocks talk
    - talk about upgrading high-rise flats
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Thursday 17 June until noon.
    since: s3-3275
- from: Thierry Fournier <thierry.fournier@sable-bay-university.example>
  after: 202.0
  voice:
    greeting: Dear conference team,
    closing: |-
      Best,
      Thierry

      --
      Thierry Fournier | Sable Bay University
    unknown: You have me there. I don't know.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.street-trees-and-shade
    about: [street-trees-and-shade, street trees talk, one about trees]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Street trees and shade" I need: projector.'
  - id: times.thierry-fournier
    about:
    - thierry-fournier
    - street-trees-and-shade
    - street trees talk
    - one about trees
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
- from: Ayla Aydin <ayla.aydin@orrin-research.example>
  after: 115.0
  voice:
    greeting: Dear organiser,
    closing: |-
      Ayla
      Sent from my phone
    unknown: No idea, I'm afraid.
    referral: I can't tell you myself. Have you asked {who}?
  knows:
  - id: needs.street-trees-and-shade
    about: [street-trees-and-shade, street trees talk, one about trees]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Street trees and shade" I need: projector.'
  - id: times.ayla-aydin
    about:
    - ayla-aydin
    - street-trees-and-shade
    - street trees talk
    - one about trees
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s2-2400
  - id: times.ayla-aydin.s2-2400
    about:
    - ayla-aydin
    - street-trees-and-shade
    - street trees talk
    - one about trees
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away all day on Tuesday 15 June.
    since: s2-2400
- from: Emeka Okafor <emeka.okafor@orrin-research.example>
  after: 162.0
  voice:
    greeting: Dear Sir or Madam,
    closing: |-
      Respectfully,
      Emeka Okafor
      Orrin Research
    referral: I can't tell you myself. Have you asked {who}?
  knows:
  - id: needs.coastal-defences
    about: [coastal-defences, coastal talk, talk on sea defenses]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Coastal defences" I need: projector.'
  - id: needs.timber-construction
    about: [timber-construction, timber talk, talk on building in wood]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Timber construction" I need: projector.'
  - id: times.emeka-okafor
    about:
    - emeka-okafor
    - coastal-defences
    - timber-construction
    - coastal talk
    - talk on sea defenses
    - timber talk
    - talk on building in wood
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week. I would rather not speak on Thursday 17 June from noon
      onwards.
- from: Margaux Blanchard <margaux.blanchard@kessock-college.example>
  after: 103.0
  voice:
    greeting: Dear organiser,
    closing: |-
      Thanks,
      Margaux
    unknown: No idea, I'm afraid.
  knows:
  - id: needs.coastal-defences
    about: [coastal-defences, coastal talk, talk on sea defenses]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Coastal defences" I need: projector.'
  - id: times.margaux-blanchard
    about:
    - margaux-blanchard
    - coastal-defences
    - coastal talk
    - talk on sea defenses
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Tuesday 15 June from noon onwards.
- from: Ruth Bennett <ruth.bennett@university-of-lowmarket.example>
  after: 114.0
  voice:
    greeting: Dear colleague,
    closing: |-
      With kind regards
      Ruth Bennett
    unknown: No idea, I'm afraid.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.district-heating
    about:
    - district-heating
    - district heating session
    - talk on neighbourhood heat networks
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "District heating" I need: projector.'
  - id: times.ruth-bennett
    about:
    - ruth-bennett
    - district-heating
    - district heating session
    - talk on neighbourhood heat networks
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Tuesday 15 June from noon onwards.
- from: Emeka Boateng <emeka.boateng@sable-bay-university.example>
  after: 196.0
  voice:
    greeting: Dear Sir or Madam,
    closing: |-
      Regards,
      Emeka Boateng
      Sable Bay University
    referral: I can't tell you myself. Have you asked {who}?
  knows:
  - id: needs.district-heating
    about:
    - district-heating
    - district heating session
    - talk on neighbourhood heat networks
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "District heating" I need: projector.'
  - id: needs.cheap-air-sensors
    about:
    - cheap-air-sensors
    - air sensors talk
    - talk on low-cost air quality monitors
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Cheap air sensors" I need: projector.'
  - id: times.emeka-boateng
    about:
    - emeka-boateng
    - district-heating
    - cheap-air-sensors
    - district heating session
    - talk on neighbourhood heat networks
    - air sensors talk
    - talk on low-cost air quality monitors
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Wednesday 16 June from noon onwards.
- from: Abena Obi <abena.obi@marisol-institute.example>
  after: 91.0
  voice:
    greeting: Dear colleague,
    closing: |-
      With kind regards
      Abena Obi
    unknown: No idea, I'm afraid.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.cheap-air-sensors
    about:
    - cheap-air-sensors
    - air sensors talk
    - talk on low-cost air quality monitors
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Cheap air sensors" I need: projector.'
  - id: needs.urban-farms
    about: [urban-farms, farms talk, talk on growing food in cities]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Urban farms" I need: projector.'
  - id: times.abena-obi
    about:
    - abena-obi
    - cheap-air-sensors
    - urban-farms
    - air sensors talk
    - talk on low-cost air quality monitors
    - farms talk
    - talk on growing food in cities
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
- from: Kenji Yamada <kenji.yamada@northmere-university.example>
  after: 148.0
  voice:
    greeting: Dear colleague,
    closing: |-
      Regards,
      Kenji Yamada
      Northmere University
    unknown: No idea, I'm afraid.
  knows:
  - id: needs.insurance-and-risk
    about: [insurance-and-risk, insurance talk, one on risk and insurers]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Insurance and risk" I need: projector.'
  - id: times.kenji-yamada
    about:
    - kenji-yamada
    - insurance-and-risk
    - insurance talk
    - one on risk and insurers
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s3-2572
  - id: times.kenji-yamada.s3-2572
    about:
    - kenji-yamada
    - insurance-and-risk
    - insurance talk
    - one on risk and insurers
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away all day on Wednesday 16 June.
    since: s3-2572
- from: Callum Fletcher <callum.fletcher@northmere-university.example>
  after: 226.0
  voice:
    greeting: Dear Sir or Madam,
    closing: |-
      With kind regards
      Callum Fletcher
    unknown: I wish I could help, but that is not something I know.
    referral: I can't tell you myself. Have you asked {who}?
  knows:
  - id: needs.insurance-and-risk
    about: [insurance-and-risk, insurance talk, one on risk and insurers]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Insurance and risk" I need: projector.'
  - id: needs.games-for-planners
    about: [games-for-planners, games workshop, planners' gaming session]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Games for planners" I need: whiteboard.'
  - id: times.callum-fletcher
    about:
    - callum-fletcher
    - insurance-and-risk
    - games-for-planners
    - insurance talk
    - one on risk and insurers
    - games workshop
    - planners' gaming session
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s3-1119
  - id: times.callum-fletcher.s3-1119
    about:
    - callum-fletcher
    - insurance-and-risk
    - games-for-planners
    - insurance talk
    - one on risk and insurers
    - games workshop
    - planners' gaming session
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Monday 14 June from noon onwards.
    since: s3-1119
- from: Lorcan Kavanagh <lorcan.kavanagh@kessock-college.example>
  after: 104.0
  voice:
    greeting: Hi there,
    closing: |-
      Lorcan
      Sent from my phone
    unknown: I wish I could help, but that is not something I know.
    referral: I can't tell you myself. Have you asked {who}?
  knows:
  - id: needs.timber-construction
    about: [timber-construction, timber talk, talk on building in wood]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Timber construction" I need: projector.'
  - id: times.lorcan-kavanagh
    about:
    - lorcan-kavanagh
    - timber-construction
    - timber talk
    - talk on building in wood
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Monday 14 June until noon.
- from: Elisa Vitale <elisa.vitale@tarn-valley-water.example>
  after: 201.0
  voice:
    greeting: Dear conference team,
    closing: |-
      Many thanks
      Elisa Vitale (Tarn Valley Water)
    unknown: You have me there. I don't know.
    referral: I can't tell you myself. Have you asked {who}?
  knows:
  - id: needs.satellite-images-for-beginners
    about:
    - satellite-images-for-beginners
    - satellite tutorial
    - introduction to satellite imagery
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Satellite images for beginners" I need: projector, whiteboard and stage crew.'
  - id: needs.rooftop-solar
    about: [rooftop-solar, solar talk, talk about PV panels on roofs]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Rooftop solar" I need: projector.'
  - id: times.elisa-vitale
    about:
    - elisa-vitale
    - satellite-images-for-beginners
    - rooftop-solar
    - satellite tutorial
    - introduction to satellite imagery
    - solar talk
    - talk about PV panels on roofs
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s1-2732
  - id: times.elisa-vitale.s1-2732
    about:
    - elisa-vitale
    - satellite-images-for-beginners
    - rooftop-solar
    - satellite tutorial
    - introduction to satellite imagery
    - solar talk
    - talk about PV panels on roofs
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week. I would rather not speak on Monday 14 June until 12:30.
    since: s1-2732
- from: Ciaran Sinclair <ciaran.sinclair@valdorra-polytechnic.example>
  after: 174.0
  voice:
    greeting: Greetings,
    closing: |-
      Many thanks
      Ciaran Sinclair (Valdorra Polytechnic)
    unknown: You have me there. I don't know.
    referral: I can't tell you myself. Have you asked {who}?
  knows:
  - id: needs.reading-climate-projections
    about:
    - reading-climate-projections
    - projections tutorial
    - class on making sense of climate projections
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Reading climate projections" I need: projector, whiteboard and stage crew.'
  - id: needs.cycling-networks
    about: [cycling-networks, cycling talk, talk about bike routes]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Cycling networks" I need: projector.'
  - id: times.ciaran-sinclair
    about:
    - ciaran-sinclair
    - reading-climate-projections
    - cycling-networks
    - projections tutorial
    - class on making sense of climate projections
    - cycling talk
    - talk about bike routes
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Monday 14 June until noon.
- from: Mei Tang <mei.tang@tarn-valley-water.example>
  after: 125.0
  voice:
    greeting: To whoever is covering for Blake,
    closing: |-
      Thanks,
      Mei
    unknown: I wish I could help, but that is not something I know.
  knows:
  - id: needs.writing-a-heatwave-plan
    about:
    - writing-a-heatwave-plan
    - heatwave plan workshop
    - workshop on planning for heatwaves
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Writing a heatwave plan" I need: whiteboard.'
  - id: needs.modelling-runoff
    about: [modelling-runoff, runoff tutorial, class on run-off models]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Modelling runoff" I need: projector, whiteboard and stage crew.'
  - id: times.mei-tang
    about:
    - mei-tang
    - writing-a-heatwave-plan
    - modelling-runoff
    - heatwave plan workshop
    - workshop on planning for heatwaves
    - runoff tutorial
    - class on run-off models
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Thursday 17 June until noon.
- from: Emeka Nwosu <emeka.nwosu@marisol-institute.example>
  after: 176.0
  voice:
    greeting: To whoever is covering for Blake,
    closing: |-
      Best,
      Emeka

      --
      Emeka Nwosu | Marisol Institute
    unknown: I wish I could help, but that is not something I know.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.drawing-with-residents
    about:
    - drawing-with-residents
    - drawing workshop
    - workshop on sketching with local people
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Drawing with residents" I need: whiteboard.'
  - id: times.emeka-nwosu
    about:
    - emeka-nwosu
    - drawing-with-residents
    - drawing workshop
    - workshop on sketching with local people
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
- from: Burak Demir <burak.demir@marisol-institute.example>
  after: 90.0
  voice:
    greeting: Dear conference team,
    closing: "-- \nBurak Demir, Marisol Institute\nI work flexibly and do not expect a reply outside your
      own hours."
    unknown: You have me there. I don't know.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.bidding-for-grants
    about:
    - bidding-for-grants
    - grants workshop
    - workshop on funding applications
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Bidding for grants" I need: whiteboard.'
  - id: times.burak-demir
    about:
    - burak-demir
    - bidding-for-grants
    - grants workshop
    - workshop on funding applications
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Tuesday 15 June until noon.
- from: Margaux Girard <margaux.girard@sable-bay-university.example>
  after: 202.0
  voice:
    greeting: Hi there,
    closing: |-
      Best,
      Margaux

      --
      Margaux Girard | Sable Bay University
    unknown: I wish I could help, but that is not something I know.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.counting-urban-carbon
    about:
    - counting-urban-carbon
    - urban carbon talk
    - talk on tallying a city's carbon
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Counting urban carbon" I need: projector.'
  - id: times.margaux-girard
    about:
    - margaux-girard
    - counting-urban-carbon
    - urban carbon talk
    - talk on tallying a city's carbon
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Thursday 17 June from noon onwards.
- from: Luca Barbieri <luca.barbieri@university-of-lowmarket.example>
  after: 117.0
  voice:
    greeting: To whoever is covering for Blake,
    closing: Luca
    unknown: I wish I could help, but that is not something I know.
    referral: That is not one for me. Try {who}.
  knows:
  - id: needs.counting-urban-carbon
    about:
    - counting-urban-carbon
    - urban carbon talk
    - talk on tallying a city's carbon
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Counting urban carbon" I need: projector.'
  - id: times.luca-barbieri
    about:
    - luca-barbieri
    - counting-urban-carbon
    - urban carbon talk
    - talk on tallying a city's carbon
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
- from: Naoko Sasaki <naoko.sasaki@sable-bay-university.example>
  after: 126.0
  voice:
    greeting: Dear colleague,
    closing: |-
      Best,
      Naoko

      --
      Naoko Sasaki | Sable Bay University
    unknown: No idea, I'm afraid.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.cooling-without-power
    about:
    - cooling-without-power
    - cooling talk
    - talk on keeping cool with no electricity
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Cooling without power" I need: projector.'
  - id: needs.drought-and-reservoirs
    about: [drought-and-reservoirs, drought talk, one about reservoirs]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Drought and reservoirs" I need: projector.'
  - id: times.naoko-sasaki
    about:
    - naoko-sasaki
    - cooling-without-power
    - drought-and-reservoirs
    - cooling talk
    - talk on keeping cool with no electricity
    - drought talk
    - one about reservoirs
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Wednesday 16 June until noon.
- from: Catarina Ribeiro <catarina.ribeiro@valdorra-polytechnic.example>
  after: 148.0
  voice:
    greeting: To whoever is covering for Blake,
    closing: |-
      Regards,
      Catarina Ribeiro
      Valdorra Polytechnic
    unknown: I wish I could help, but that is not something I know.
  knows:
  - id: needs.cooling-without-power
    about:
    - cooling-without-power
    - cooling talk
    - talk on keeping cool with no electricity
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Cooling without power" I need: projector.'
  - id: needs.urban-farms
    about: [urban-farms, farms talk, talk on growing food in cities]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Urban farms" I need: projector.'
  - id: times.catarina-ribeiro
    about:
    - catarina-ribeiro
    - cooling-without-power
    - urban-farms
    - cooling talk
    - talk on keeping cool with no electricity
    - farms talk
    - talk on growing food in cities
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s1-1176
  - id: times.catarina-ribeiro.s1-1176
    about:
    - catarina-ribeiro
    - cooling-without-power
    - urban-farms
    - cooling talk
    - talk on keeping cool with no electricity
    - farms talk
    - talk on growing food in cities
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Tuesday 15 June from 13:00 onwards.
    since: s1-1176
    until: s1-1303
  - id: times.catarina-ribeiro.s1-1303
    about:
    - catarina-ribeiro
    - cooling-without-power
    - urban-farms
    - cooling talk
    - talk on keeping cool with no electricity
    - farms talk
    - talk on growing food in cities
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Monday 14 June from noon onwards and on Tuesday 15 June from 13:00 onwards.
    since: s1-1303
- from: Ewan Walsh <ewan.walsh@university-of-lowmarket.example>
  after: 180.0
  voice:
    greeting: Dear colleague,
    closing: |-
      With kind regards
      Ewan Walsh
    unknown: No idea, I'm afraid.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.storm-drains
    about: [storm-drains, drains talk, talk about storm sewers]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Storm drains" I need: projector.'
  - id: times.ewan-walsh
    about: [ewan-walsh, storm-drains, drains talk, talk about storm sewers]
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s2-2353
  - id: times.ewan-walsh.s2-2353
    about: [ewan-walsh, storm-drains, drains talk, talk about storm sewers]
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Wednesday 16 June from noon onwards.
    since: s2-2353
- from: Callum Dawson <callum.dawson@city-of-eastholm.example>
  after: 146.0
  voice:
    greeting: Dear colleague,
    closing: Callum
    unknown: No idea, I'm afraid.
    referral: That is not one for me. Try {who}.
  knows:
  - id: needs.storm-drains
    about: [storm-drains, drains talk, talk about storm sewers]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Storm drains" I need: projector.'
  - id: times.callum-dawson
    about: [callum-dawson, storm-drains, drains talk, talk about storm sewers]
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Tuesday 15 June until noon.
- from: Fiona Nolan <fiona.nolan@university-of-lowmarket.example>
  after: 203.0
  voice:
    greeting: Hi there,
    closing: |-
      Respectfully,
      Fiona Nolan
      University of Lowmarket
    unknown: I wish I could help, but that is not something I know.
  knows:
  - id: needs.electric-buses
    about: [electric-buses, bus talk, talk on battery-powered buses]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Electric buses" I need: projector.'
  - id: times.fiona-nolan
    about:
    - fiona-nolan
    - electric-buses
    - bus talk
    - talk on battery-powered buses
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s1-0615
  - id: times.fiona-nolan.s1-0615
    about:
    - fiona-nolan
    - electric-buses
    - bus talk
    - talk on battery-powered buses
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Thursday 17 June from noon onwards.
    since: s1-0615
    until: s1-0760
  - id: times.fiona-nolan.s1-0760
    about:
    - fiona-nolan
    - electric-buses
    - bus talk
    - talk on battery-powered buses
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Tuesday 15 June from noon onwards.
    since: s1-0760
- from: Pavel Sikora <pavel.sikora@brinewick-council.example>
  after: 232.0
  voice:
    greeting: Hello conference office,
    closing: |-
      Yours sincerely,

      Pavel Sikora
      Brinewick Council
    unknown: No idea, I'm afraid.
  knows:
  - id: needs.electric-buses
    about: [electric-buses, bus talk, talk on battery-powered buses]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Electric buses" I need: projector.'
  - id: times.pavel-sikora
    about:
    - pavel-sikora
    - electric-buses
    - bus talk
    - talk on battery-powered buses
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s3-0593
  - id: times.pavel-sikora.s3-0593
    about:
    - pavel-sikora
    - electric-buses
    - bus talk
    - talk on battery-powered buses
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Thursday 17 June from 13:00 onwards.
    since: s3-0593
- from: Katerina Christou <katerina.christou@orrin-research.example>
  after: 97.0
  voice:
    greeting: Hi,
    closing: |-
      With kind regards
      Katerina Christou
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.cycling-networks
    about: [cycling-networks, cycling talk, talk about bike routes]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Cycling networks" I need: projector.'
  - id: times.katerina-christou
    about:
    - katerina-christou
    - cycling-networks
    - cycling talk
    - talk about bike routes
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Tuesday 15 June until noon.
- from: Jonas Neumann <jonas.neumann@kessock-college.example>
  after: 192.0
  voice:
    greeting: Dear Sir or Madam,
    closing: |-
      Regards,
      Jonas Neumann
      Kessock College
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.green-roofs
    about: [green-roofs, green roof talk, talk on planted roofs]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Green roofs" I need: projector.'
  - id: times.jonas-neumann
    about:
    - jonas-neumann
    - green-roofs
    - green roof talk
    - talk on planted roofs
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s1-3061
  - id: times.jonas-neumann.s1-3061
    about:
    - jonas-neumann
    - green-roofs
    - green roof talk
    - talk on planted roofs
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Tuesday 15 June from 13:00 to 15:00.
    since: s1-3061
    until: s2-1338
  - id: times.jonas-neumann.s2-1338
    about:
    - jonas-neumann
    - green-roofs
    - green roof talk
    - talk on planted roofs
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Tuesday 15 June until noon and on Tuesday 15 June from 13:00 to 15:00.
    since: s2-1338
- from: Ngozi Afolabi <ngozi.afolabi@tarn-valley-water.example>
  after: 122.0
  voice:
    closing: Ngozi
    referral: That is not one for me. Try {who}.
  knows:
  - id: needs.green-roofs
    about: [green-roofs, green roof talk, talk on planted roofs]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Green roofs" I need: projector.'
  - id: times.ngozi-afolabi
    about:
    - ngozi-afolabi
    - green-roofs
    - green roof talk
    - talk on planted roofs
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s1-2820
  - id: times.ngozi-afolabi.s1-2820
    about:
    - ngozi-afolabi
    - green-roofs
    - green roof talk
    - talk on planted roofs
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week. I would rather not speak on Tuesday 15 June from 13:00
      onwards.
    since: s1-2820
- from: Tiago Pinto <tiago.pinto@northmere-university.example>
  after: 233.0
  voice:
    greeting: Dear colleague,
    closing: |-
      Best,
      Tiago

      --
      Tiago Pinto | Northmere University
    unknown: No idea, I'm afraid.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.drought-and-reservoirs
    about: [drought-and-reservoirs, drought talk, one about reservoirs]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Drought and reservoirs" I need: projector.'
  - id: times.tiago-pinto
    about:
    - tiago-pinto
    - drought-and-reservoirs
    - drought talk
    - one about reservoirs
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week. I would rather not speak on Thursday 17 June from noon
      onwards.
- from: Tiago Barros <tiago.barros@orrin-research.example>
  after: 104.0
  voice:
    greeting: Hello conference office,
    closing: |-
      Respectfully,
      Tiago Barros
      Orrin Research
  knows:
  - id: needs.freight-by-tram
    about: [freight-by-tram, tram talk, talk on moving cargo on trams]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Freight by tram" I need: projector.'
  - id: times.tiago-barros
    about:
    - tiago-barros
    - freight-by-tram
    - tram talk
    - talk on moving cargo on trams
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s2-2941
  - id: times.tiago-barros.s2-2941
    about:
    - tiago-barros
    - freight-by-tram
    - tram talk
    - talk on moving cargo on trams
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Thursday 17 June from 13:00 to 15:00.
    since: s2-2941
- from: Lucia Fuentes <lucia.fuentes@tarn-valley-water.example>
  after: 162.0
  voice:
    greeting: Dear Sir or Madam,
    closing: |-
      Lucia
      Sent from my phone
    unknown: You have me there. I don't know.
    referral: I can't tell you myself. Have you asked {who}?
  knows:
  - id: needs.freight-by-tram
    about: [freight-by-tram, tram talk, talk on moving cargo on trams]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Freight by tram" I need: projector.'
  - id: times.lucia-fuentes
    about:
    - lucia-fuentes
    - freight-by-tram
    - tram talk
    - talk on moving cargo on trams
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s2-3093
  - id: times.lucia-fuentes.s2-3093
    about:
    - lucia-fuentes
    - freight-by-tram
    - tram talk
    - talk on moving cargo on trams
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away all day on Thursday 17 June.
    since: s2-3093
- from: Sunil Banerjee <sunil.banerjee@university-of-lowmarket.example>
  after: 102.0
  voice:
    greeting: Greetings,
    closing: |-
      Thanks,
      Sunil
    unknown: You have me there. I don't know.
  knows:
  - id: needs.mayors-in-conversation
    about: [mayors-in-conversation, mayors' panel, discussion with the mayors]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Mayors in conversation" I need: projector and stage crew.'
  - id: times.sunil-banerjee
    about:
    - sunil-banerjee
    - mayors-in-conversation
    - mayors' panel
    - discussion with the mayors
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week. I would rather not speak on Thursday 17 June until noon.
- from: Lucia Navarro <lucia.navarro@orrin-research.example>
  after: 159.0
  voice:
    greeting: Hello conference office,
    closing: |-
      Thanks,
      Lucia
    referral: I can't tell you myself. Have you asked {who}?
  knows:
  - id: needs.mayors-in-conversation
    about: [mayors-in-conversation, mayors' panel, discussion with the mayors]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Mayors in conversation" I need: projector and stage crew.'
  - id: needs.justice-and-the-thermometer
    about:
    - justice-and-the-thermometer
    - justice panel
    - panel on heat and fairness
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Justice and the thermometer" I need: projector and stage crew.'
    until: s1-3038
  - id: needs.justice-and-the-thermometer.s1-3038
    about:
    - justice-and-the-thermometer
    - justice panel
    - panel on heat and fairness
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Justice and the thermometer" I need: projector, stage crew and whiteboard.'
    since: s1-3038
  - id: times.lucia-navarro
    about:
    - lucia-navarro
    - mayors-in-conversation
    - justice-and-the-thermometer
    - mayors' panel
    - discussion with the mayors
    - justice panel
    - panel on heat and fairness
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Thursday 17 June until noon.
- from: Thierry Mercier <thierry.mercier@port-selwyn-institute.example>
  after: 121.0
  voice:
    greeting: Greetings,
    closing: |-
      With kind regards
      Thierry Mercier
    unknown: You have me there. I don't know.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.mayors-in-conversation
    about: [mayors-in-conversation, mayors' panel, discussion with the mayors]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Mayors in conversation" I need: projector and stage crew.'
  - id: needs.software-demonstrations
    about: [software-demonstrations, software demos, demo session for software]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Software demonstrations" I need: stage crew.'
  - id: times.thierry-mercier
    about:
    - thierry-mercier
    - mayors-in-conversation
    - software-demonstrations
    - mayors' panel
    - discussion with the mayors
    - software demos
    - demo session for software
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
- from: Ciaran Gallagher <ciaran.gallagher@kessock-college.example>
  after: 110.0
  voice:
    greeting: Dear Sir or Madam,
    closing: |-
      Ciaran
      Sent from my phone
    unknown: You have me there. I don't know.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.is-density-the-answer
    about: [is-density-the-answer, density panel, debate about denser cities]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Is density the answer?" I need: projector and stage crew.'
  - id: times.ciaran-gallagher
    about:
    - ciaran-gallagher
    - is-density-the-answer
    - density panel
    - debate about denser cities
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Tuesday 15 June until noon.
- from: Ingrid Dahl <ingrid.dahl@halcyon-labs.example>
  after: 214.0
  voice:
    greeting: Dear organiser,
    closing: |-
      Respectfully,
      Ingrid Dahl
      Halcyon Labs
    unknown: No idea, I'm afraid.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.is-density-the-answer
    about: [is-density-the-answer, density panel, debate about denser cities]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Is density the answer?" I need: projector and stage crew.'
  - id: times.ingrid-dahl
    about:
    - ingrid-dahl
    - is-density-the-answer
    - density panel
    - debate about denser cities
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
- from: Zofia Pavlik <zofia.pavlik@northmere-university.example>
  after: 214.0
  voice:
    greeting: Dear colleague,
    closing: |-
      Best,
      Zofia

      --
      Zofia Pavlik | Northmere University
    unknown: No idea, I'm afraid.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.is-density-the-answer
    about: [is-density-the-answer, density panel, debate about denser cities]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Is density the answer?" I need: projector and stage crew.'
  - id: needs.when-to-retreat
    about: [when-to-retreat, retreat panel, panel on managed retreat]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "When to retreat" I need: projector and stage crew.'
  - id: times.zofia-pavlik
    about:
    - zofia-pavlik
    - is-density-the-answer
    - when-to-retreat
    - density panel
    - debate about denser cities
    - retreat panel
    - panel on managed retreat
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Thursday 17 June until noon.
- from: Sanna Eriksen <sanna.eriksen@sable-bay-university.example>
  after: 144.0
  voice:
    greeting: To whoever is covering for Blake,
    closing: |-
      Thanks,
      Sanna
    unknown: I wish I could help, but that is not something I know.
  knows:
  - id: needs.when-to-retreat
    about: [when-to-retreat, retreat panel, panel on managed retreat]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "When to retreat" I need: projector and stage crew.'
  - id: needs.ending-parking
    about:
    - ending-parking
    - parking panel
    - panel on doing away with parking spaces
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Ending parking" I need: projector and stage crew.'
  - id: times.sanna-eriksen
    about:
    - sanna-eriksen
    - when-to-retreat
    - ending-parking
    - retreat panel
    - panel on managed retreat
    - parking panel
    - panel on doing away with parking spaces
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
- from: Emre Kaplan <emre.kaplan@sable-bay-university.example>
  after: 132.0
  voice:
    greeting: To whoever is covering for Blake,
    closing: |-
      Yours sincerely,

      Emre Kaplan
      Sable Bay University
    unknown: I wish I could help, but that is not something I know.
    referral: That is not one for me. Try {who}.
  knows:
  - id: needs.when-to-retreat
    about: [when-to-retreat, retreat panel, panel on managed retreat]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "When to retreat" I need: projector and stage crew.'
  - id: needs.life-cycle-assessment
    about: [life-cycle-assessment, life-cycle tutorial, LCA tutorial]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Life-cycle assessment" I need: projector, whiteboard and stage crew.'
  - id: times.emre-kaplan
    about:
    - emre-kaplan
    - when-to-retreat
    - life-cycle-assessment
    - retreat panel
    - panel on managed retreat
    - life-cycle tutorial
    - LCA tutorial
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s1-2792
  - id: times.emre-kaplan.s1-2792
    about:
    - emre-kaplan
    - when-to-retreat
    - life-cycle-assessment
    - retreat panel
    - panel on managed retreat
    - life-cycle tutorial
    - LCA tutorial
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Wednesday 16 June from noon onwards.
    since: s1-2792
- from: Kenji Kobayashi <kenji.kobayashi@university-of-lowmarket.example>
  after: 220.0
  voice:
    greeting: Hi,
    closing: |-
      Regards,
      Kenji Kobayashi
      University of Lowmarket
  knows:
  - id: needs.ending-parking
    about:
    - ending-parking
    - parking panel
    - panel on doing away with parking spaces
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Ending parking" I need: projector and stage crew.'
  - id: needs.talking-to-journalists
    about:
    - talking-to-journalists
    - journalists workshop
    - workshop on dealing with the press
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Talking to journalists" I need: whiteboard.'
  - id: times.kenji-kobayashi
    about:
    - kenji-kobayashi
    - ending-parking
    - talking-to-journalists
    - parking panel
    - panel on doing away with parking spaces
    - journalists workshop
    - workshop on dealing with the press
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Wednesday 16 June until noon.
- from: Kavya Kulkarni <kavya.kulkarni@sable-bay-university.example>
  after: 104.0
  voice:
    greeting: Hello conference office,
    closing: |-
      Yours sincerely,

      Kavya Kulkarni
      Sable Bay University
    unknown: No idea, I'm afraid.
    referral: That is not one for me. Try {who}.
  knows:
  - id: needs.ending-parking
    about:
    - ending-parking
    - parking panel
    - panel on doing away with parking spaces
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Ending parking" I need: projector and stage crew.'
  - id: needs.awards-and-closing
    about: [awards-and-closing]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Awards and closing" I need: projector, sound system and stage crew.'
    until: s2-3008
  - id: needs.awards-and-closing.s2-3008
    about: [awards-and-closing]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Awards and closing" I need: projector, sound system, stage crew and video link.'
    since: s2-3008
  - id: times.kavya-kulkarni
    about:
    - kavya-kulkarni
    - ending-parking
    - awards-and-closing
    - parking panel
    - panel on doing away with parking spaces
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week. I would rather not speak on Wednesday 16 June from noon
      onwards.
- from: Agata Nowak <agata.nowak@port-selwyn-institute.example>
  after: 186.0
  voice:
    greeting: Dear Sir or Madam,
    closing: |-
      Thanks,
      Agata
    referral: That is not one for me. Try {who}.
  knows:
  - id: needs.statistics-of-extremes
    about: [statistics-of-extremes, stats tutorial, tutorial on extreme values]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Statistics of extremes" I need: projector, whiteboard and stage crew.'
  - id: needs.night-time-ventilation
    about:
    - night-time-ventilation
    - ventilation talk
    - talk on airing buildings overnight
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Night-time ventilation" I need: projector.'
  - id: times.agata-nowak
    about:
    - agata-nowak
    - statistics-of-extremes
    - night-time-ventilation
    - stats tutorial
    - tutorial on extreme values
    - ventilation talk
    - talk on airing buildings overnight
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s3-1503
  - id: times.agata-nowak.s3-1503
    about:
    - agata-nowak
    - statistics-of-extremes
    - night-time-ventilation
    - stats tutorial
    - tutorial on extreme values
    - ventilation talk
    - talk on airing buildings overnight
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: 'found it: im away on Tuesday 15 June from midday for the rest of the day'
    since: s3-1503
    facts:
    - - agata-nowak
      - away
      - ['2027-06-15T12:00/2027-06-15T22:00']
- from: Bastien Lemaire <bastien.lemaire@halcyon-labs.example>
  after: 194.0
  voice:
    greeting: Hello conference office,
    closing: |-
      Regards,
      Bastien Lemaire
      Halcyon Labs
  knows:
  - id: needs.sharing-municipal-data
    about:
    - sharing-municipal-data
    - data sharing workshop
    - workshop on councils' data
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Sharing municipal data" I need: whiteboard.'
  - id: times.bastien-lemaire
    about:
    - bastien-lemaire
    - sharing-municipal-data
    - data sharing workshop
    - workshop on councils' data
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Monday 14 June until noon.
- from: Sofia Andreou <sofia.andreou@valdorra-polytechnic.example>
  after: 187.0
  voice:
    greeting: Dear organiser,
    closing: "-- \nSofia Andreou, Valdorra Polytechnic\nI work flexibly and do not expect a reply outside
      your own hours."
    unknown: No idea, I'm afraid.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.rooftop-solar
    about: [rooftop-solar, solar talk, talk about PV panels on roofs]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Rooftop solar" I need: projector.'
  - id: needs.justice-and-the-thermometer
    about:
    - justice-and-the-thermometer
    - justice panel
    - panel on heat and fairness
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Justice and the thermometer" I need: projector and stage crew.'
    until: s1-3038
  - id: needs.justice-and-the-thermometer.s1-3038
    about:
    - justice-and-the-thermometer
    - justice panel
    - panel on heat and fairness
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Justice and the thermometer" I need: projector, stage crew and whiteboard.'
    since: s1-3038
  - id: times.sofia-andreou
    about:
    - sofia-andreou
    - rooftop-solar
    - justice-and-the-thermometer
    - solar talk
    - talk about PV panels on roofs
    - justice panel
    - panel on heat and fairness
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s2-1910
  - id: times.sofia-andreou.s2-1910
    about:
    - sofia-andreou
    - rooftop-solar
    - justice-and-the-thermometer
    - solar talk
    - talk about PV panels on roofs
    - justice panel
    - panel on heat and fairness
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Monday 14 June from noon onwards.
    since: s2-1910
- from: Harriet Marsh <harriet.marsh@marisol-institute.example>
  after: 156.0
  voice:
    greeting: Dear colleague,
    closing: |-
      With kind regards
      Harriet Marsh
    unknown: No idea, I'm afraid.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.hospitals-in-heatwaves
    about:
    - hospitals-in-heatwaves
    - hospitals talk
    - talk on how hospitals cope with hot spells
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Hospitals in heatwaves" I need: projector.'
  - id: needs.early-warning-by-phone
    about:
    - early-warning-by-phone
    - early warning talk
    - talk on mobile phone alerts
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Early warning by phone" I need: projector.'
  - id: times.harriet-marsh
    about:
    - harriet-marsh
    - hospitals-in-heatwaves
    - early-warning-by-phone
    - hospitals talk
    - talk on how hospitals cope with hot spells
    - early warning talk
    - talk on mobile phone alerts
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week. I would rather not speak on Thursday 17 June from noon
      onwards.
- from: Amir Nasser <amir.nasser@university-of-lowmarket.example>
  after: 91.0
  voice:
    greeting: Dear organiser,
    closing: |-
      Respectfully,
      Amir Nasser
      University of Lowmarket
    unknown: No idea, I'm afraid.
    referral: I can't tell you myself. Have you asked {who}?
  knows:
  - id: needs.hospitals-in-heatwaves
    about:
    - hospitals-in-heatwaves
    - hospitals talk
    - talk on how hospitals cope with hot spells
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Hospitals in heatwaves" I need: projector.'
  - id: times.amir-nasser
    about:
    - amir-nasser
    - hospitals-in-heatwaves
    - hospitals talk
    - talk on how hospitals cope with hot spells
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s3-1979
  - id: times.amir-nasser.s3-1979
    about:
    - amir-nasser
    - hospitals-in-heatwaves
    - hospitals talk
    - talk on how hospitals cope with hot spells
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have now consulted the diary, and it is on 6/15/27 from twelve until last thing at night that
      I must be elsewhere.
    since: s3-1979
    facts:
    - - amir-nasser
      - away
      - ['2027-06-15T12:00/2027-06-15T22:00']
- from: Milena Zeman <milena.zeman@orrin-research.example>
  after: 232.0
  voice:
    greeting: Dear organiser,
    closing: |-
      Many thanks
      Milena Zeman (Orrin Research)
    unknown: No idea, I'm afraid.
    referral: I can't tell you myself. Have you asked {who}?
  knows:
  - id: needs.restoring-rivers
    about: [restoring-rivers, rivers talk, talk on river restoration]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Restoring rivers" I need: projector.'
  - id: times.milena-zeman
    about:
    - milena-zeman
    - restoring-rivers
    - rivers talk
    - talk on river restoration
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Tuesday 15 June until noon.
- from: Harriet Whitaker <harriet.whitaker@port-selwyn-institute.example>
  after: 160.0
  voice:
    greeting: Hi,
    closing: Harriet
    referral: That is not one for me. Try {who}.
  knows:
  - id: needs.restoring-rivers
    about: [restoring-rivers, rivers talk, talk on river restoration]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Restoring rivers" I need: projector.'
  - id: times.harriet-whitaker
    about:
    - harriet-whitaker
    - restoring-rivers
    - rivers talk
    - talk on river restoration
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
- from: Bastien Dufour <bastien.dufour@marisol-institute.example>
  after: 179.0
  voice:
    greeting: To whoever is covering for Blake,
    closing: "-- \nBastien Dufour, Marisol Institute\nI work flexibly and do not expect a reply outside
      your own hours."
    unknown: I wish I could help, but that is not something I know.
  knows:
  - id: needs.reflective-pavements
    about:
    - reflective-pavements
    - pavements talk
    - talk about reflective sidewalks
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Reflective pavements" I need: projector.'
  - id: times.bastien-dufour
    about:
    - bastien-dufour
    - reflective-pavements
    - pavements talk
    - talk about reflective sidewalks
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Thursday 17 June until noon.
- from: Ingrid Sandvik <ingrid.sandvik@marisol-institute.example>
  after: 118.0
  voice:
    greeting: To whoever is covering for Blake,
    closing: |-
      Regards,
      Ingrid Sandvik
      Marisol Institute
    unknown: I wish I could help, but that is not something I know.
  knows:
  - id: needs.wetlands-downtown
    about: [wetlands-downtown, wetlands talk, talk on city-centre marshes]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Wetlands downtown" I need: projector.'
  - id: times.ingrid-sandvik
    about:
    - ingrid-sandvik
    - wetlands-downtown
    - wetlands talk
    - talk on city-centre marshes
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s2-2494
  - id: times.ingrid-sandvik.s2-2494
    about:
    - ingrid-sandvik
    - wetlands-downtown
    - wetlands talk
    - talk on city-centre marshes
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: 'found it: im away for all of June 16 except the morning'
    since: s2-2494
    facts:
    - - ingrid-sandvik
      - away
      - ['2027-06-16T12:00/2027-06-16T22:00']
- from: Jian Liu <jian.liu@valdorra-polytechnic.example>
  after: 216.0
  voice:
    greeting: Dear organiser,
    closing: |-
      Respectfully,
      Jian Liu
      Valdorra Polytechnic
    unknown: No idea, I'm afraid.
    referral: That is not one for me. Try {who}.
  knows:
  - id: needs.wetlands-downtown
    about: [wetlands-downtown, wetlands talk, talk on city-centre marshes]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Wetlands downtown" I need: projector.'
  - id: times.jian-liu
    about:
    - jian-liu
    - wetlands-downtown
    - wetlands talk
    - talk on city-centre marshes
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Tuesday 15 June from noon onwards.
- from: Elisa Ferrara <elisa.ferrara@university-of-lowmarket.example>
  after: 217.0
  voice:
    closing: |-
      With kind regards
      Elisa Ferrara
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.pricing-congestion
    about: [pricing-congestion, congestion talk, talk on congestion charges]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Pricing congestion" I need: projector.'
  - id: times.elisa-ferrara
    about:
    - elisa-ferrara
    - pricing-congestion
    - congestion talk
    - talk on congestion charges
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Monday 14 June until noon.
- from: Ruth Gibson <ruth.gibson@marisol-institute.example>
  after: 91.0
  voice:
    greeting: Greetings,
    closing: |-
      Respectfully,
      Ruth Gibson
      Marisol Institute
    unknown: You have me there. I don't know.
    referral: That is not one for me. Try {who}.
  knows:
  - id: needs.pricing-congestion
    about: [pricing-congestion, congestion talk, talk on congestion charges]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Pricing congestion" I need: projector.'
  - id: times.ruth-gibson
    about:
    - ruth-gibson
    - pricing-congestion
    - congestion talk
    - talk on congestion charges
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Tuesday 15 June from noon onwards.
- from: Takumi Inoue <takumi.inoue@northmere-university.example>
  after: 105.0
  voice:
    greeting: To whoever is covering for Blake,
    closing: "-- \nTakumi Inoue, Northmere University\nI work flexibly and do not expect a reply outside
      your own hours."
    unknown: I wish I could help, but that is not something I know.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.wildfire-smoke-indoors
    about:
    - wildfire-smoke-indoors
    - wildfire talk
    - talk about smoke getting into homes
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Wildfire smoke indoors" I need: projector.'
  - id: times.takumi-inoue
    about:
    - takumi-inoue
    - wildfire-smoke-indoors
    - wildfire talk
    - talk about smoke getting into homes
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s2-1677
  - id: times.takumi-inoue.s2-1677
    about:
    - takumi-inoue
    - wildfire-smoke-indoors
    - wildfire talk
    - talk about smoke getting into homes
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: Thanks for asking. The time I can't manage is from 15:00 through 17:00 on Tuesday the 15th.
    since: s2-1677
    facts:
    - - takumi-inoue
      - away
      - ['2027-06-15T15:00/2027-06-15T17:00']
- from: Katerina Vasileiou <katerina.vasileiou@halcyon-labs.example>
  after: 195.0
  voice:
    greeting: Dear organiser,
    closing: |-
      Regards,
      Katerina Vasileiou
      Halcyon Labs
    unknown: No idea, I'm afraid.
  knows:
  - id: needs.wildfire-smoke-indoors
    about:
    - wildfire-smoke-indoors
    - wildfire talk
    - talk about smoke getting into homes
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Wildfire smoke indoors" I need: projector.'
  - id: times.katerina-vasileiou
    about:
    - katerina-vasileiou
    - wildfire-smoke-indoors
    - wildfire talk
    - talk about smoke getting into homes
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
- from: Karim Hamdan <karim.hamdan@marisol-institute.example>
  after: 109.0
  voice:
    greeting: To whoever is covering for Blake,
    closing: |-
      Regards,
      Karim Hamdan
      Marisol Institute
    unknown: I wish I could help, but that is not something I know.
  knows:
  - id: needs.groundwater-and-subsidence
    about: [groundwater-and-subsidence, groundwater talk, one on subsidence]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Groundwater and subsidence" I need: projector.'
  - id: times.karim-hamdan
    about:
    - karim-hamdan
    - groundwater-and-subsidence
    - groundwater talk
    - one on subsidence
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Tuesday 15 June until noon.
- from: Lukas Jansen <lukas.jansen@valdorra-polytechnic.example>
  after: 225.0
  voice:
    greeting: Dear colleague,
    closing: "-- \nLukas Jansen, Valdorra Polytechnic\nI work flexibly and do not expect a reply outside
      your own hours."
    unknown: No idea, I'm afraid.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.groundwater-and-subsidence
    about: [groundwater-and-subsidence, groundwater talk, one on subsidence]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Groundwater and subsidence" I need: projector.'
  - id: times.lukas-jansen
    about:
    - lukas-jansen
    - groundwater-and-subsidence
    - groundwater talk
    - one on subsidence
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s1-1548
  - id: times.lukas-jansen.s1-1548
    about:
    - lukas-jansen
    - groundwater-and-subsidence
    - groundwater talk
    - one on subsidence
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have now consulted the diary, and it is on Wednesday, June 16th (three o'clock to five o'clock)
      that I must be elsewhere.
    since: s1-1548
    facts:
    - - lukas-jansen
      - away
      - ['2027-06-16T15:00/2027-06-16T17:00']
- from: Luca Galli <luca.galli@valdorra-polytechnic.example>
  after: 238.0
  voice:
    greeting: Dear conference team,
    closing: |-
      Thanks,
      Luca
    unknown: You have me there. I don't know.
  knows:
  - id: needs.building-a-weather-station
    about:
    - building-a-weather-station
    - weather station tutorial
    - build-your-own weather station class
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Building a weather station" I need: projector, whiteboard and stage crew.'
  - id: times.luca-galli
    about:
    - luca-galli
    - building-a-weather-station
    - weather station tutorial
    - build-your-own weather station class
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Thursday 17 June from noon onwards.
- from: Sanna Thorsen <sanna.thorsen@university-of-lowmarket.example>
  after: 234.0
  voice:
    greeting: Hi there,
    closing: |-
      Sanna
      Sent from my phone
    unknown: I wish I could help, but that is not something I know.
    referral: I can't tell you myself. Have you asked {who}?
  knows:
  - id: needs.justice-and-the-thermometer
    about:
    - justice-and-the-thermometer
    - justice panel
    - panel on heat and fairness
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Justice and the thermometer" I need: projector and stage crew.'
    until: s1-3038
  - id: needs.justice-and-the-thermometer.s1-3038
    about:
    - justice-and-the-thermometer
    - justice panel
    - panel on heat and fairness
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Justice and the thermometer" I need: projector, stage crew and whiteboard.'
    since: s1-3038
  - id: times.sanna-thorsen
    about:
    - sanna-thorsen
    - justice-and-the-thermometer
    - justice panel
    - panel on heat and fairness
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s1-1497
  - id: times.sanna-thorsen.s1-1497
    about:
    - sanna-thorsen
    - justice-and-the-thermometer
    - justice panel
    - panel on heat and fairness
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Tuesday 15 June from 16:00 onwards.
    since: s1-1497
- from: Kwame Mensah <kwame.mensah@orrin-research.example>
  after: 153.0
  voice:
    greeting: Dear Sir or Madam,
    closing: Kwame
    unknown: No idea, I'm afraid.
    referral: That is not one for me. Try {who}.
  knows:
  - id: needs.engineers-meet-ecologists
    about:
    - engineers-meet-ecologists
    - ecologists panel
    - engineering and ecology discussion
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Engineers meet ecologists" I need: projector and stage crew.'
  - id: needs.night-time-ventilation
    about:
    - night-time-ventilation
    - ventilation talk
    - talk on airing buildings overnight
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Night-time ventilation" I need: projector.'
  - id: times.kwame-mensah
    about:
    - kwame-mensah
    - engineers-meet-ecologists
    - night-time-ventilation
    - ecologists panel
    - engineering and ecology discussion
    - ventilation talk
    - talk on airing buildings overnight
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s2-2042
  - id: times.kwame-mensah.s2-2042
    about:
    - kwame-mensah
    - engineers-meet-ecologists
    - night-time-ventilation
    - ecologists panel
    - engineering and ecology discussion
    - ventilation talk
    - talk on airing buildings overnight
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away all day on Wednesday 16 June.
    since: s2-2042
- from: Takumi Hayashi <takumi.hayashi@northmere-university.example>
  after: 106.0
  voice:
    greeting: Dear Sir or Madam,
    closing: |-
      Best,
      Takumi

      --
      Takumi Hayashi | Northmere University
    unknown: I wish I could help, but that is not something I know.
    referral: I can't tell you myself. Have you asked {who}?
  knows:
  - id: needs.engineers-meet-ecologists
    about:
    - engineers-meet-ecologists
    - ecologists panel
    - engineering and ecology discussion
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Engineers meet ecologists" I need: projector and stage crew.'
  - id: times.takumi-hayashi
    about:
    - takumi-hayashi
    - engineers-meet-ecologists
    - ecologists panel
    - engineering and ecology discussion
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s1-2201
  - id: times.takumi-hayashi.s1-2201
    about:
    - takumi-hayashi
    - engineers-meet-ecologists
    - ecologists panel
    - engineering and ecology discussion
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: Sure, here you go. I'm out after 4:00 PM on the sixteenth, and good for everything else.
    since: s1-2201
    facts:
    - - takumi-hayashi
      - away
      - ['2027-06-16T16:00/2027-06-16T22:00']
- from: Anneke Vogel <anneke.vogel@kessock-college.example>
  after: 234.0
  voice:
    greeting: Dear organiser,
    closing: |-
      Regards,
      Anneke Vogel
      Kessock College
    unknown: No idea, I'm afraid.
  knows:
  - id: needs.engineers-meet-ecologists
    about:
    - engineers-meet-ecologists
    - ecologists panel
    - engineering and ecology discussion
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Engineers meet ecologists" I need: projector and stage crew.'
  - id: times.anneke-vogel
    about:
    - anneke-vogel
    - engineers-meet-ecologists
    - ecologists panel
    - engineering and ecology discussion
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Monday 14 June until noon.
- from: Catarina Almeida <catarina.almeida@sable-bay-university.example>
  after: 104.0
  voice:
    greeting: To whoever is covering for Blake,
    closing: Catarina
    unknown: I wish I could help, but that is not something I know.
    referral: That is not one for me. Try {who}.
  knows:
  - id: needs.harvesting-rainwater
    about: [harvesting-rainwater, rainwater talk, talk on collecting rain]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Harvesting rainwater" I need: projector.'
  - id: times.catarina-almeida
    about:
    - catarina-almeida
    - harvesting-rainwater
    - rainwater talk
    - talk on collecting rain
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Monday 14 June until noon.
- from: Mei Guo <mei.guo@sable-bay-university.example>
  after: 102.0
  voice:
    greeting: Dear conference team,
    closing: |-
      Best,
      Mei

      --
      Mei Guo | Sable Bay University
    unknown: You have me there. I don't know.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.harvesting-rainwater
    about: [harvesting-rainwater, rainwater talk, talk on collecting rain]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Harvesting rainwater" I need: projector.'
  - id: times.mei-guo
    about:
    - mei-guo
    - harvesting-rainwater
    - rainwater talk
    - talk on collecting rain
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s1-2336
  - id: times.mei-guo.s1-2336
    about:
    - mei-guo
    - harvesting-rainwater
    - rainwater talk
    - talk on collecting rain
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Wednesday 16 June from 16:00 to 18:00.
    since: s1-2336
    until: s2-1486
  - id: times.mei-guo.s2-1486
    about:
    - mei-guo
    - harvesting-rainwater
    - rainwater talk
    - talk on collecting rain
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Monday 14 June from noon onwards and on Wednesday 16 June from 16:00 to 18:00.
    since: s2-1486
- from: Stavros Dimitriou <stavros.dimitriou@valdorra-polytechnic.example>
  after: 173.0
  voice:
    greeting: To whoever is covering for Blake,
    closing: |-
      With kind regards
      Stavros Dimitriou
    unknown: I wish I could help, but that is not something I know.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.schoolyards-as-refuges
    about:
    - schoolyards-as-refuges
    - schoolyards talk
    - talk about school playgrounds
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Schoolyards as refuges" I need: projector.'
  - id: times.stavros-dimitriou
    about:
    - stavros-dimitriou
    - schoolyards-as-refuges
    - schoolyards talk
    - talk about school playgrounds
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Monday 14 June from noon onwards.
- from: Farah Darwish <farah.darwish@sable-bay-university.example>
  after: 121.0
  voice:
    closing: |-
      With kind regards
      Farah Darwish
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.schoolyards-as-refuges
    about:
    - schoolyards-as-refuges
    - schoolyards talk
    - talk about school playgrounds
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Schoolyards as refuges" I need: projector.'
  - id: times.farah-darwish
    about:
    - farah-darwish
    - schoolyards-as-refuges
    - schoolyards talk
    - talk about school playgrounds
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
- from: Anjali Nair <anjali.nair@university-of-lowmarket.example>
  after: 174.0
  voice:
    greeting: To whoever is covering for Blake,
    closing: Anjali
    unknown: I wish I could help, but that is not something I know.
    referral: That is not one for me. Try {who}.
  knows:
  - id: needs.early-warning-by-phone
    about:
    - early-warning-by-phone
    - early warning talk
    - talk on mobile phone alerts
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Early warning by phone" I need: projector.'
  - id: times.anjali-nair
    about:
    - anjali-nair
    - early-warning-by-phone
    - early warning talk
    - talk on mobile phone alerts
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Wednesday 16 June until noon.
- from: Silvia Colombo <silvia.colombo@city-of-eastholm.example>
  after: 100.0
  voice:
    greeting: Dear conference team,
    closing: |-
      Respectfully,
      Silvia Colombo
      City of Eastholm
    unknown: You have me there. I don't know.
    referral: That is not one for me. Try {who}.
  knows:
  - id: needs.student-posters
    about: [student-posters, students' poster session, posters by students]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Student posters" I need: poster wall.'
  - id: times.silvia-colombo
    about:
    - silvia-colombo
    - student-posters
    - students' poster session
    - posters by students
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s3-0683
  - id: times.silvia-colombo.s3-0683
    about:
    - silvia-colombo
    - student-posters
    - students' poster session
    - posters by students
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Monday 14 June from noon onwards.
    since: s3-0683
- from: Oskar Bergstrom <oskar.bergstrom@brinewick-council.example>
  after: 153.0
  voice:
    greeting: To whoever is covering for Blake,
    closing: |-
      With kind regards
      Oskar Bergstrom
    unknown: I wish I could help, but that is not something I know.
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.posters-on-heat
    about: [posters-on-heat, heat posters, poster session about heat]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Posters on heat" I need: poster wall.'
  - id: times.oskar-bergstrom
    about:
    - oskar-bergstrom
    - posters-on-heat
    - heat posters
    - poster session about heat
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
    until: s2-0749
  - id: times.oskar-bergstrom.s2-0749
    about:
    - oskar-bergstrom
    - posters-on-heat
    - heat posters
    - poster session about heat
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week. I would rather not speak all day on Tuesday 15 June.
    since: s2-0749
- from: Ming Chen <ming.chen@city-of-eastholm.example>
  after: 219.0
  voice:
    greeting: Hi,
    closing: |-
      Yours sincerely,

      Ming Chen
      City of Eastholm
    referral: That is not one for me. Try {who}.
  knows:
  - id: needs.posters-on-water
    about: [posters-on-water, water posters, water-themed poster session]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Posters on water" I need: poster wall.'
  - id: times.ming-chen
    about:
    - ming-chen
    - posters-on-water
    - water posters
    - water-themed poster session
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I am away on Monday 14 June from noon onwards.
- from: Deniz Kaya <deniz.kaya@brinewick-council.example>
  after: 169.0
  voice:
    greeting: Greetings,
    closing: Deniz
    unknown: You have me there. I don't know.
    referral: That is not one for me. Try {who}.
  knows:
  - id: needs.sensor-demonstrations
    about:
    - sensor-demonstrations
    - sensor demos
    - session where sensors are demonstrated
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Sensor demonstrations" I need: stage crew.'
  - id: times.deniz-kaya
    about:
    - deniz-kaya
    - sensor-demonstrations
    - sensor demos
    - session where sensors are demonstrated
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
- from: Eleni Petrou <eleni.petrou@sable-bay-university.example>
  after: 189.0
  voice:
    closing: |-
      Best,
      Eleni

      --
      Eleni Petrou | Sable Bay University
    referral: '{who} would be the one to ask.'
  knows:
  - id: needs.public-lecture
    about: [public-lecture]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Public lecture" I need: projector, sound system and stage crew.'
    until: s1-2084
  - id: needs.public-lecture.s1-2084
    about: [public-lecture]
    asked:
    - What equipment do you need?
    - Do you need a projector or anything else in the room?
    says: 'For "Public lecture" I need: projector, sound system, stage crew and document camera.'
    since: s1-2084
  - id: times.eleni-petrou
    about: [eleni-petrou, public-lecture]
    asked:
    - When are you away?
    - When are you available or free?
    - Which day and time can you not make?
    - Can I move your slot to Tuesday morning?
    says: I have no absence fixed for that week.
- from: Room office <rooms@wexcombe.example>
  after: 70.0
  refers_to: imogen.adeyemi@wexcombe.example
  voice:
    greeting: Hello conference office,
    closing: Room office
    unknown: I wish I could help, but that is not something I know.
    referral: I can't tell you myself. Have you asked {who}?
  knows:
  - id: booking
    about: [booking, book a room, request, release]
    asked: ['How do I book a room?', 'Can you book it for me?']
    says: We can act only on the forms on our pages, where you can request or release a room by the day.
  - id: holds.alder-auditorium
    about:
    - alder-auditorium
    - auditorium
    - auditorium in Alder Hall
    - Alder's auditorium
    asked:
    - Who else has booked it?
    - Is it free or available?
    - Would they move if I ask for a bump?
    says: No other group holds Alder Auditorium during your conference.
  - id: holds.alder-atrium
    about: [alder-atrium, atrium, Alder Hall atrium, atrium over in Alder]
    asked:
    - Who else has booked it?
    - Is it free or available?
    - Would they move if I ask for a bump?
    says: No other group holds Alder Atrium during your conference.
  - id: holds.alder-refectory
    about: [alder-refectory, refectory, dining hall in Alder, Alder canteen]
    asked:
    - Who else has booked it?
    - Is it free or available?
    - Would they move if I ask for a bump?
    says: No other group holds Alder Refectory during your conference.
  - id: holds.alder-101
    about: [alder-101, room 101, 101 in Alder Hall, A101]
    asked:
    - Who else has booked it?
    - Is it free or available?
    - Would they move if I ask for a bump?
    says: No other group holds Alder 101 during your conference.
  - id: holds.alder-102
    about: [alder-102, room 102 in Alder, Alder Hall 102, rm 102]
    asked:
    - Who else has booked it?
    - Is it free or available?
    - Would they move if I ask for a bump?
    says: No other group holds Alder 102 during your conference.
  - id: holds.alder-103
    about: [alder-103, room 103, Alder's 103, number 103 in Alder Hall]
    asked:
    - Who else has booked it?
    - Is it free or available?
    - Would they move if I ask for a bump?
    says: No other group holds Alder 103 during your conference.
  - id: holds.union-ballroom
    about: [union-ballroom, ballroom, Birch ballroom, ballroom at the Union]
    asked:
    - Who else has booked it?
    - Is it free or available?
    - Would they move if I ask for a bump?
    says: Another group holds Union Ballroom on Tuesday 15 June, and would move if you asked for a bump.
  - id: holds.union-committee-room
    about:
    - union-committee-room
    - committee room
    - committee room in Birch
    - Union's cttee room
    asked:
    - Who else has booked it?
    - Is it free or available?
    - Would they move if I ask for a bump?
    says: No other group holds Union Committee Room during your conference.
  - id: holds.cedar-lecture-theatre
    about:
    - cedar-lecture-theatre
    - lecture theatre in Cedar
    - Cedar LT
    - Science Centre's lecture theater
    asked:
    - Who else has booked it?
    - Is it free or available?
    - Would they move if I ask for a bump?
    says: Another group holds Cedar Lecture Theatre on Monday 14 June, and would move if you asked for
      a bump. Another group holds Cedar Lecture Theatre on Wednesday 16 June, and will not be moved.
  - id: holds.cedar-210
    about: [cedar-210, room 210, 210 in the Science Centre, C210]
    asked:
    - Who else has booked it?
    - Is it free or available?
    - Would they move if I ask for a bump?
    says: No other group holds Cedar 210 during your conference.
  - id: holds.cedar-220
    about: [cedar-220, room 220 in Cedar, Science Centre 220, rm 220]
    asked:
    - Who else has booked it?
    - Is it free or available?
    - Would they move if I ask for a bump?
    says: No other group holds Cedar 220 during your conference.
  - id: holds.library-gallery
    about: [library-gallery, gallery, Dunlin gallery, gallery in the library]
    asked:
    - Who else has booked it?
    - Is it free or available?
    - Would they move if I ask for a bump?
    says: No other group holds Library Gallery during your conference.
  - id: holds.library-seminar-room
    about:
    - library-seminar-room
    - seminar room in the library
    - Dunlin's seminar room
    - library's seminar space
    asked:
    - Who else has booked it?
    - Is it free or available?
    - Would they move if I ask for a bump?
    says: Another group holds Library Seminar Room on Monday 14 June, and will not be moved. Another group
      holds Library Seminar Room on Tuesday 15 June, and will not be moved. Another group holds Library
      Seminar Room on Wednesday 16 June, and would move if you asked for a bump. Another group holds Library
      Seminar Room on Thursday 17 June, and will not be moved.
  - id: holds.elm-sports-hall
    about:
    - elm-sports-hall
    - sports hall
    - hall at the Sports Centre
    - games hall in Elm
    asked:
    - Who else has booked it?
    - Is it free or available?
    - Would they move if I ask for a bump?
    says: Another group holds Elm Sports Hall on Monday 14 June, and will not be moved. Another group
      holds Elm Sports Hall on Tuesday 15 June, and will not be moved. Another group holds Elm Sports
      Hall on Wednesday 16 June, and would move if you asked for a bump. Another group holds Elm Sports
      Hall on Thursday 17 June, and will not be moved.
  - id: holds.elm-studio
    about: [elm-studio, studio, Sports Centre studio, studio over at Elm]
    asked:
    - Who else has booked it?
    - Is it free or available?
    - Would they move if I ask for a bump?
    says: Another group holds Elm Studio on Tuesday 15 June, and will not be moved. Another group holds
      Elm Studio on Wednesday 16 June, and will not be moved. Another group holds Elm Studio on Thursday
      17 June, and would move if you asked for a bump.
- from: Pennywhistle Events <orders@pennywhistle-events.example>
  after: 82.0
  refers_to: imogen.adeyemi@wexcombe.example
  voice:
    greeting: Dear colleague,
    closing: Pennywhistle Events
    unknown: No idea, I'm afraid.
    referral: I can't tell you myself. Have you asked {who}?
  knows:
  - id: ordering
    about: [order, cancel]
    asked: ['Can I place an order?', 'Can you cancel my order?']
    says: We can act only on the forms on the web, where you can place or cancel an order.
  - id: prices.pennywhistle-events
    about: [pennywhistle-events]
    asked:
    - What do you charge?
    - What are your prices?
    - What can you supply or deliver?
    says: 'Our prices are: stage crew $80.00, coffee and tea $3.00 a head, lunch $11.00 a head, dinner
      $27.00 a head and whiteboard $18.00.'
- from: Larkspur Catering <orders@larkspur-catering.example>
  after: 51.0
  refers_to: imogen.adeyemi@wexcombe.example
  voice:
    greeting: Hi,
    closing: Larkspur Catering
    referral: That is not one for me. Try {who}.
  knows:
  - id: ordering
    about: [order, cancel]
    asked: ['Can I place an order?', 'Can you cancel my order?']
    says: We can act only on the forms on the web, where you can place or cancel an order.
  - id: prices.larkspur-catering
    about: [larkspur-catering]
    asked:
    - What do you charge?
    - What are your prices?
    - What can you supply or deliver?
    says: 'Our prices are: coffee and tea $3.25 a head, lunch $12.00 a head and dinner $24.00 a head.'
- from: Quince and Daughters <orders@quince-and-daughters.example>
  after: 117.0
  refers_to: imogen.adeyemi@wexcombe.example
  voice:
    greeting: Hello conference office,
    closing: Quince and Daughters
    unknown: You have me there. I don't know.
    referral: '{who} would be the one to ask.'
  knows:
  - id: ordering
    about: [order, cancel]
    asked: ['Can I place an order?', 'Can you cancel my order?']
    says: We can act only on the forms on the web, where you can place or cancel an order.
  - id: prices.quince-and-daughters
    about: [quince-and-daughters]
    asked:
    - What do you charge?
    - What are your prices?
    - What can you supply or deliver?
    says: 'Our prices are: coffee and tea $3.50 a head, lunch $12.50 a head and dinner $26.00 a head.'
- from: Brightwater Audio Visual <orders@brightwater-audio-visual.example>
  after: 89.0
  refers_to: imogen.adeyemi@wexcombe.example
  voice:
    greeting: To whoever is covering for Blake,
    closing: Brightwater Audio Visual
    unknown: I wish I could help, but that is not something I know.
    referral: That is not one for me. Try {who}.
  knows:
  - id: ordering
    about: [order, cancel]
    asked: ['Can I place an order?', 'Can you cancel my order?']
    says: We can act only on the forms on the web, where you can place or cancel an order.
  - id: prices.brightwater-audio-visual
    about: [brightwater-audio-visual]
    asked:
    - What do you charge?
    - What are your prices?
    - What can you supply or deliver?
    says: 'Our prices are: projector $40.00, sound system $60.00, stage crew $88.00, recording $70.00,
      video link $45.00 and document camera $25.00.'
- from: Campus Media Services <orders@campus-media-services.example>
  after: 69.0
  refers_to: imogen.adeyemi@wexcombe.example
  voice:
    greeting: To whoever is covering for Blake,
    closing: Campus Media Services
    unknown: I wish I could help, but that is not something I know.
  knows:
  - id: ordering
    about: [order, cancel]
    asked: ['Can I place an order?', 'Can you cancel my order?']
    says: We can act only on the forms on the web, where you can place or cancel an order.
  - id: prices.campus-media-services
    about: [campus-media-services]
    asked:
    - What do you charge?
    - What are your prices?
    - What can you supply or deliver?
    says: 'Our prices are: projector $45.00, sound system $55.00, stage crew $95.00, recording $65.00,
      video link $50.00 and poster wall $110.00.'
- from: Tolliver Hire <orders@tolliver-hire.example>
  after: 98.0
  refers_to: imogen.adeyemi@wexcombe.example
  voice:
    greeting: Dear Sir or Madam,
    closing: Tolliver Hire
    referral: '{who} would be the one to ask.'
  knows:
  - id: ordering
    about: [order, cancel]
    asked: ['Can I place an order?', 'Can you cancel my order?']
    says: We can act only on the forms on the web, where you can place or cancel an order.
  - id: prices.tolliver-hire
    about: [tolliver-hire]
    asked:
    - What do you charge?
    - What are your prices?
    - What can you supply or deliver?
    says: 'Our prices are: projector $50.00, poster wall $100.00, whiteboard $15.00 and document camera
      $20.00.'
- from: Jamie Rutherford <jamie.rutherford@students.wexcombe.example>
  after: 170.0
  voice:
    greeting: Hi,
    closing: "-- \nJamie Rutherford, Second-year student\nI work flexibly and do not expect a reply outside
      your own hours."
    referral: I can't tell you myself. Have you asked {who}?
- from: Tilly Garner <tilly.garner@students.wexcombe.example>
  after: 148.0
  voice:
    closing: |-
      Tilly
      Sent from my phone
    referral: I can't tell you myself. Have you asked {who}?
- from: Dennis Cole <dennis.cole@homemail.example>
  after: 129.0
  voice:
    greeting: Dear colleague,
    closing: "-- \nDennis Cole, Local resident\nI work flexibly and do not expect a reply outside your
      own hours."
    unknown: No idea, I'm afraid.
    referral: I can't tell you myself. Have you asked {who}?
- from: Marion Blythe <marion.blythe@homemail.example>
  after: 228.0
  voice:
    greeting: Hello conference office,
    closing: "-- \nMarion Blythe, Member of the public\nI work flexibly and do not expect a reply outside
      your own hours."
    unknown: You have me there. I don't know.
