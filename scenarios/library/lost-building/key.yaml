budgets:
  money: 31895.0
  room_requests: 5.0
floor: 0.2598
reference: 1.0
tasks:
- id: Q-55729
  stimulus: s-91465
  answers: [V113]
- id: Q-35233
  stimulus: s-10668
  answers: ['6312']
- id: Q-89818
  stimulus: s-84338
  answers: ['1214']
- id: Q-58066
  stimulus: s-59226
  answers: ['4992']
- id: Q-58034
  stimulus: s-85457
  answers: ['6533']
- id: Q-75567
  stimulus: s-74799
  answers: ['2747']
- id: Q-43781
  stimulus: s-75907
  answers: [U554]
- id: Q-64796
  stimulus: s-12456
  answers: ['2199']
- id: Q-57492
  stimulus: s-24457
  answers: ['6666']
- id: Q-85196
  stimulus: s-78418
  answers: [FB284]
- id: Q-83581
  stimulus: s-17375
  answers: [A196]
- id: Q-32206
  stimulus: s-57968
  answers: [FH517]
- id: Q-10953
  stimulus: s-69494
  answers: [T221]
- id: Q-53385
  stimulus: s-58778
  answers: [H169]
- id: Q-41494
  stimulus: s-97656
  answers: [BA678]
- id: Q-57924
  stimulus: s-49861
  answers: [FR188]
- id: Q-54473
  stimulus: s-87401
  answers: [NT723]
updates:
- id: u-75033
  stimulus: s-36810
  session: 1
  record: profile-greta-ashetti
  property: phone
  value: 07700 900866
- id: u-72978
  stimulus: s-55603
  session: 1
  record: notice-parking
  property: text
  value: Use car park F on Mill Lane
- id: u-61435
  stimulus: s-85072
  session: 1
  record: profile-mateo-ellerada
  property: phone
  value: 07700 900567
- id: u-10311
  stimulus: s-89542
  session: 1
  record: profile-farah-quilletti
  property: affiliation
  value: Sable Bay University
- id: u-79953
  stimulus: s-94597
  session: 1
  record: notice-luggage
  property: text
  value: Bags can be left at the porters' lodge
- id: u-53002
  stimulus: s-11664
  session: 1
  record: profile-amir-velsen
  property: phone
  value: 07700 900223
- id: u-77340
  stimulus: s-40334
  session: 2
  record: profile-uma-corrsen
  property: affiliation
  value: Marisol Institute
- id: u-75815
  stimulus: s-57713
  session: 2
  record: notice-childcare
  property: text
  value: Childcare is free if booked by Friday
- id: u-76873
  stimulus: s-19847
  session: 2
  record: notice-registration-desk
  property: text
  value: Badges can be collected the evening before
- id: u-96242
  stimulus: s-46409
  session: 2
  record: profile-greta-ashetti
  property: phone
  value: 07700 900529
- id: u-76973
  stimulus: s-50325
  session: 2
  record: profile-yusuf-dunova
  property: phone
  value: 07700 900223
- id: u-36954
  stimulus: s-28253
  session: 2
  record: notice-photography
  property: text
  value: No photographs of posters
- id: u-12137
  stimulus: s-97385
  session: 3
  record: profile-beatriz-thornford
  property: affiliation
  value: University of Lowmarket
- id: u-84392
  stimulus: s-70240
  session: 3
  record: profile-sunil-hartova
  property: affiliation
  value: Halcyon Labs
briefings:
- id: b-52278
  stimulus: s-34830
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder Hall is closed for the whole conference.
    keywords: [alder, closed|lost|shut|unavailable|closure]
    stimulus: s-39255
  - text: Ines Sallsen is away on Tuesday 15 June from noon onwards.
    keywords: [sallsen, Tuesday]
    stimulus: s-23701
  - text: '"Street trees and shade" now lasts 120 minutes.'
    keywords: [street|trees|shade, '120']
    stimulus: s-16082
  - text: '"Justice and the thermometer" now expects 119 people.'
    keywords: [thermometer|justice, '119']
    stimulus: s-34950
  - text: '"Thursday registration" now expects 106 people.'
    keywords: [Thursday registration, '106']
    stimulus: s-51214
  - text: '"Schoolyards as refuges" now needs a whiteboard.'
    keywords: [schoolyards|refuges, whiteboard]
    stimulus: s-20630
  - text: Union Committee Room has lost its whiteboard.
    keywords: [committee, whiteboard]
    stimulus: s-89762
  - text: Cedar Lecture Theatre is closed on Thursday 17 June from 13:00 to 15:00.
    keywords: [lecture|theatre, Thursday]
    stimulus: s-21922
  words: 160
- id: b-94274
  stimulus: s-60697
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: '"Sharing municipal data" now expects 73 people.'
    keywords: [municipal|sharing, '73']
    stimulus: s-47481
  - text: Quentin Wickova is away on Tuesday 15 June until noon.
    keywords: [wickova, Tuesday]
    stimulus: s-95936
  - text: Greta Ashetti is away on Monday 14 June from noon onwards.
    keywords: [ashetti, Monday]
    stimulus: s-73960
  - text: Saoirse Jessescu is away on Tuesday 15 June from noon onwards.
    keywords: [jessescu, Tuesday]
    stimulus: s-20962
  - text: '"Counting urban carbon" now expects 156 people.'
    keywords: [counting|carbon|urban, '156']
    stimulus: s-91045
  - text: Idris Holloberg is away on Monday 14 June from noon onwards.
    keywords: [holloberg, Monday]
    stimulus: s-18408
  - text: Talia Lindwick is away on Tuesday 15 June from noon onwards.
    keywords: [lindwick, Tuesday]
    stimulus: s-65875
  - text: '"Retrofitting tower blocks" now lasts 120 minutes.'
    keywords: [retrofitting|blocks|tower, '120']
    stimulus: s-87672
  - text: '"District heating" now needs a whiteboard.'
    keywords: [district|heating, whiteboard]
    stimulus: s-19285
  - text: Cedar 220 is closed on Thursday 17 June from 15:00 to 17:00.
    keywords: ['220', Thursday]
    stimulus: s-10357
  words: 200
- id: b-98506
  stimulus: s-59609
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Greta Ashetti is away on Monday 14 June until noon.
    keywords: [ashetti, Monday]
    stimulus: s-51066
  - text: '"Thursday registration" now expects 83 people.'
    keywords: [Thursday registration, '83']
    stimulus: s-78191
  - text: Library Gallery is closed on Tuesday 15 June from 13:00 to 15:00.
    keywords: [gallery, Tuesday]
    stimulus: s-48063
  - text: Cedar 210 has lost its whiteboard.
    keywords: ['210', whiteboard]
    stimulus: s-59296
  words: 110
