budgets:
  money: 33580.0
  room_requests: 4.0
floor: 0.311
reference: 1.0
tasks:
- id: Q-63627
  stimulus: s-83850
  answers: [C747]
- id: Q-88559
  stimulus: s-24982
  answers: [FH517]
- id: Q-25773
  stimulus: s-35554
  answers: ['8137']
- id: Q-93281
  stimulus: s-81530
  answers: ['3628']
- id: Q-68981
  stimulus: s-83704
  answers: [F632]
- id: Q-43530
  stimulus: s-65563
  answers: [H524]
- id: Q-59921
  stimulus: s-15783
  answers: ['7416']
- id: Q-27247
  stimulus: s-73207
  answers: [EH689]
- id: Q-78232
  stimulus: s-17347
  answers: [TR-3492]
- id: Q-12561
  stimulus: s-75945
  answers: ['4789']
- id: Q-46456
  stimulus: s-64282
  answers: ['8176']
- id: Q-36186
  stimulus: s-95802
  answers: [X933]
- id: Q-76990
  stimulus: s-49837
  answers: [W683]
- id: Q-49773
  stimulus: s-40862
  answers: ['9979']
- id: Q-58291
  stimulus: s-91935
  answers: [EG352]
- id: Q-89198
  stimulus: s-85628
  answers: [B773]
- id: Q-80604
  stimulus: s-19706
  answers: ['4673']
updates:
- id: u-25951
  stimulus: s-88898
  session: 1
  record: notice-getting-here
  property: text
  value: The tram stops at the north gate
- id: u-94787
  stimulus: s-13417
  session: 1
  record: notice-hotel
  property: text
  value: Rooms are held at the Mill Inn until Thursday
- id: u-23113
  stimulus: s-97345
  session: 1
  record: profile-kavya-farnwick
  property: affiliation
  value: Kessock College
- id: u-76253
  stimulus: s-73520
  session: 1
  record: profile-farah-wickberg
  property: phone
  value: 07700 900728
- id: u-38500
  stimulus: s-88360
  session: 1
  record: profile-wen-wicksen
  property: phone
  value: 07700 900115
- id: u-78810
  stimulus: s-79559
  session: 1
  record: notice-luggage
  property: text
  value: Bags can be left at the porters' lodge
- id: u-86675
  stimulus: s-27900
  session: 2
  record: notice-photography
  property: text
  value: Wear a red lanyard if you do not want to be photographed
- id: u-82501
  stimulus: s-61644
  session: 2
  record: profile-nadia-holloada
  property: phone
  value: 07700 900727
- id: u-65236
  stimulus: s-87148
  session: 2
  record: profile-ines-brackwick
  property: phone
  value: 07700 900624
- id: u-75893
  stimulus: s-59615
  session: 2
  record: notice-getting-here
  property: text
  value: Take bus 41 from the station
- id: u-22566
  stimulus: s-22696
  session: 2
  record: profile-lorcan-ashford
  property: phone
  value: 07700 900832
- id: u-37507
  stimulus: s-52937
  session: 2
  record: profile-callum-thornani
  property: phone
  value: 07700 900846
- id: u-58139
  stimulus: s-85026
  session: 3
  record: profile-greta-ashmont
  property: affiliation
  value: Tarn Valley Water
- id: u-82969
  stimulus: s-29092
  session: 3
  record: profile-zofia-langani
  property: affiliation
  value: Northmere University
briefings:
- id: b-63909
  stimulus: s-36922
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Pennywhistle Events will not deliver, and the budget is cut to $42,100.
    keywords: [Pennywhistle|Events, '42100|42,100']
    stimulus: s-13880
  - text: '"Games for planners" now expects 68 people.'
    keywords: [planners|Games, '68']
    stimulus: s-37377
  - text: '"Is density the answer?" now lasts 90 minutes.'
    keywords: [density|answer, '90']
    stimulus: s-24920
  - text: '"Drought and reservoirs" now expects 123 people.'
    keywords: [reservoirs|Drought, '123']
    stimulus: s-68211
  - text: Viktor Brackova is away on Thursday 17 June until noon.
    keywords: [Brackova|Viktor, Thursday]
    stimulus: s-81063
  - text: Uma Ashmont is away on Tuesday 15 June from noon onwards.
    keywords: [Ashmont, Tuesday]
    stimulus: s-40070
  - text: '"Public lecture" now needs a video link.'
    keywords: [lecture|Public, video link]
    stimulus: s-41352
  - text: Cedar 210 has lost its whiteboard.
    keywords: [Cedar, whiteboard]
    stimulus: s-63487
  - text: Library Seminar Room is closed on Tuesday 15 June from 14:00 to 16:00.
    keywords: [Library|Seminar, Tuesday]
    stimulus: s-26047
  - text: Union Ballroom is closed on Monday 14 June from 15:00 to 17:00.
    keywords: [Ballroom|Union, Monday]
    stimulus: s-59630
  words: 200
- id: b-69268
  stimulus: s-18349
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Cedar 220 is closed on Monday 14 June from 15:00 to 17:00.
    keywords: [Cedar, Monday]
    stimulus: s-30370
  - text: Uma Stanani is away on Tuesday 15 June from noon onwards.
    keywords: [Stanani, Tuesday]
    stimulus: s-72301
  - text: '"Green roofs" now expects 122 people.'
    keywords: [Green|roofs, '122']
    stimulus: s-63012
  - text: Viktor Brackova is away on Wednesday 16 June from noon onwards.
    keywords: [Brackova|Viktor, Wednesday]
    stimulus: s-48802
  - text: '"Early warning by phone" now expects 86 people.'
    keywords: [warning|Early, '86']
    stimulus: s-63062
  - text: Farah Norsen is away on Tuesday 15 June until noon.
    keywords: [Norsen|Farah, Tuesday]
    stimulus: s-47654
  - text: Sunil Ellerova is away on Wednesday 16 June from noon onwards.
    keywords: [Ellerova|Sunil, Wednesday]
    stimulus: s-47579
  - text: Alder Auditorium now seats only 192.
    keywords: [Auditorium|Alder, '192']
    stimulus: s-27187
  - text: Cedar Lecture Theatre is closed on Wednesday 16 June from 14:00 to 16:00.
    keywords: [Lecture|Theatre, Wednesday]
    stimulus: s-64994
  words: 190
- id: b-93041
  stimulus: s-47504
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Idris Ravmont is away on Wednesday 16 June until noon.
    keywords: [Ravmont|Idris, Wednesday]
    stimulus: s-58587
  - text: '"Satellite images for beginners" now lasts 120 minutes.'
    keywords: [Satellite|beginners, '120']
    stimulus: s-97915
  - text: '"Journal editors" now expects 28 people.'
    keywords: [Journal|editors, '28']
    stimulus: s-97027
  - text: '"Bidding for grants" now needs a document camera.'
    keywords: [Bidding|grants, document camera]
    stimulus: s-30893
  words: 110
