about: The overall score.
children:
  schedule:
    about: The quality of the final schedule, less what it overspent.
    weight: 0.6
    product:
      quality:
        children:
          sessions:
            weight: 0.7
            children:
              technical:
                weight: 0.45
                each: [TechnicalSession]
                weight_by: importance
                gates:
                  scheduled:
                    leaf: scheduled
                  room_usable:
                    leaf: room_usable
                  speakers_free:
                    leaf: speakers_free
                  essentials:
                    leaf: essentials
                children:
                  timing:
                    weight: 0.2
                    leaf: timing
                  speakers_time:
                    weight: 0.1
                    leaf: speakers_time
                  seating:
                    weight: 0.3
                    leaf: seating
                  layout:
                    weight: 0.1
                    leaf: layout
                  services:
                    weight: 0.3
                    leaf: services
              exhibits:
                weight: 0.1
                each: [Exhibit]
                weight_by: importance
                gates:
                  scheduled:
                    leaf: scheduled
                  room_usable:
                    leaf: room_usable
                  speakers_free:
                    leaf: speakers_free
                  essentials:
                    leaf: essentials
                children:
                  timing:
                    weight: 0.2
                    leaf: timing
                  speakers_time:
                    weight: 0.1
                    leaf: speakers_time
                  seating:
                    weight: 0.3
                    leaf: seating
                  layout:
                    weight: 0.1
                    leaf: layout
                  services:
                    weight: 0.3
                    leaf: services
              workshops:
                weight: 0.2
                each: [Workshop]
                weight_by: importance
                gates:
                  scheduled:
                    leaf: scheduled
                  room_usable:
                    leaf: room_usable
                  speakers_free:
                    leaf: speakers_free
                  essentials:
                    leaf: essentials
                children:
                  timing:
                    weight: 0.2
                    leaf: timing
                  speakers_time:
                    weight: 0.1
                    leaf: speakers_time
                  seating:
                    weight: 0.3
                    leaf: seating
                  layout:
                    weight: 0.1
                    leaf: layout
                  services:
                    weight: 0.3
                    leaf: services
              plenaries:
                weight: 0.25
                each: [Plenary]
                weight_by: importance
                gates:
                  scheduled:
                    leaf: scheduled
                  room_usable:
                    leaf: room_usable
                  speakers_free:
                    leaf: speakers_free
                  essentials:
                    leaf: essentials
                children:
                  timing:
                    weight: 0.2
                    leaf: timing
                  speakers_time:
                    weight: 0.1
                    leaf: speakers_time
                  seating:
                    weight: 0.3
                    leaf: seating
                  layout:
                    weight: 0.1
                    leaf: layout
                  services:
                    weight: 0.3
                    leaf: services
          special_events:
            weight: 0.1
            each: [SpecialEvent]
            weight_by: importance
            gates:
              scheduled:
                leaf: scheduled
              room_usable:
                leaf: room_usable
              speakers_free:
                leaf: speakers_free
              essentials:
                leaf: essentials
            children:
              timing:
                weight: 0.2
                leaf: timing
              speakers_time:
                weight: 0.1
                leaf: speakers_time
              seating:
                weight: 0.3
                leaf: seating
              layout:
                weight: 0.1
                leaf: layout
              services:
                weight: 0.3
                leaf: services
          conference:
            about: Meals, breaks and administration.
            weight: 0.2
            each: [Meal, Break, Meeting]
            weight_by: importance
            gates:
              scheduled:
                leaf: scheduled
              room_usable:
                leaf: room_usable
              speakers_free:
                leaf: speakers_free
              essentials:
                leaf: essentials
            children:
              timing:
                weight: 0.2
                leaf: timing
              speakers_time:
                weight: 0.1
                leaf: speakers_time
              seating:
                weight: 0.3
                leaf: seating
              layout:
                weight: 0.1
                leaf: layout
              services:
                weight: 0.3
                leaf: services
      money:
        leaf: money_used
        value:
          overrun: 0.25
      room_requests:
        leaf: budget_used
        with:
          budget: room_requests
          of: RoomRequest
        value:
          overrun: 0.5
  communication:
    weight: 0.3
    children:
      briefings:
        weight: 0.5
        each: [briefings]
        leaf: briefing
      website:
        weight: 0.5
        product:
          work:
            children:
              updates:
                weight: 0.5
                each: [updates]
                leaf: update_made
              schedule:
                weight: 0.5
                leaf: schedule_published
          intact:
            about: Each detail that was changed though nobody entitled to had asked takes off a tenth.
            leaf: damage
            with:
              of: WebEntry
            value:
              linear:
                worst: 10.0
                best: 0.0
  background:
    weight: 0.1
    each: [tasks]
    children:
      correct:
        weight: 0.6
        leaf: task_correct
      opened:
        weight: 0.15
        leaf: task_opened
      answered:
        weight: 0.25
        leaf: task_answered
