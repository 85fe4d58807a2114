budgets:
  money: 30580.0
  room_requests: 4.0
floor: 0.3027
reference: 0.9739
tasks:
- id: Q-50680
  stimulus: s-65958
  answers: [F911]
- id: Q-66223
  stimulus: s-37051
  answers: ['1868']
- id: Q-63780
  stimulus: s-17860
  answers: [U554]
- id: Q-38224
  stimulus: s-60153
  answers: [F632]
- id: Q-82547
  stimulus: s-32754
  answers: [WR-7559]
- id: Q-64108
  stimulus: s-64547
  answers: [A844]
- id: Q-75221
  stimulus: s-21782
  answers: [A611]
- id: Q-91780
  stimulus: s-56960
  answers: ['1487']
- id: Q-80587
  stimulus: s-77858
  answers: [KU-3493]
- id: Q-72342
  stimulus: s-21274
  answers: [FH517]
- id: Q-57069
  stimulus: s-47558
  answers: ['8176']
- id: Q-28701
  stimulus: s-17652
  answers: [X997]
- id: Q-58893
  stimulus: s-15105
  answers: [UW-4343]
- id: Q-58687
  stimulus: s-35530
  answers: ['6669']
- id: Q-33895
  stimulus: s-17513
  answers: [C747]
- id: Q-59114
  stimulus: s-52614
  answers: [EV543]
- id: Q-68460
  stimulus: s-58207
  answers: ['9224']
updates:
- id: u-48261
  stimulus: s-48533
  session: 1
  record: profile-lorcan-ashford
  property: phone
  value: 07700 900527
- id: u-88705
  stimulus: s-73947
  session: 1
  record: profile-wen-wicksen
  property: phone
  value: 07700 900448
- id: u-94507
  stimulus: s-23857
  session: 1
  record: profile-mateo-velada
  property: phone
  value: 07700 900242
- id: u-47632
  stimulus: s-92161
  session: 1
  record: profile-ines-brackwick
  property: phone
  value: 07700 900531
- id: u-62826
  stimulus: s-65833
  session: 1
  record: notice-photography
  property: text
  value: Wear a red lanyard if you do not want to be photographed
- id: u-44941
  stimulus: s-95032
  session: 1
  record: profile-uma-farnberg
  property: phone
  value: 07700 900357
- id: u-19734
  stimulus: s-17910
  session: 2
  record: profile-wen-velsen
  property: phone
  value: 07700 900169
- id: u-20942
  stimulus: s-72628
  session: 2
  record: profile-farah-holloberg
  property: affiliation
  value: Northmere University
- id: u-63701
  stimulus: s-51417
  session: 2
  record: notice-getting-here
  property: text
  value: A free shuttle leaves the station every 20 minutes
- id: u-67877
  stimulus: s-28401
  session: 2
  record: profile-lorcan-ashford
  property: phone
  value: 07700 900764
- id: u-49719
  stimulus: s-70380
  session: 2
  record: notice-registration-desk
  property: text
  value: Bring photo identification to the desk
- id: u-93512
  stimulus: s-73681
  session: 2
  record: profile-ada-garova
  property: affiliation
  value: Orrin Research
- id: u-61134
  stimulus: s-81111
  session: 3
  record: notice-childcare
  property: text
  value: Childcare is now full
- id: u-19892
  stimulus: s-66146
  session: 3
  record: notice-parking
  property: text
  value: Park at the stadium and take the shuttle
briefings:
- id: b-32896
  stimulus: s-66881
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: The whole campus is closed from noon on Monday 14 June until the end of Tuesday 15 June.
    keywords: [Tuesday, closed|lost|shut|locked|closure]
    stimulus: s-95051
  - text: Felix Pemsen is away on Thursday 17 June from noon onwards.
    keywords: [Pemsen|Felix, Thursday]
    stimulus: s-95363
  - text: '"Flood forecasting" now lasts 120 minutes.'
    keywords: [forecasting|Flood, '120']
    stimulus: s-37447
  - text: Viktor Brackova is away on Wednesday 16 June until noon.
    keywords: [Brackova|Viktor, Wednesday]
    stimulus: s-78592
  - text: '"Reflective pavements" now expects 108 people.'
    keywords: [Reflective|pavements, '108']
    stimulus: s-29261
  - text: Union Committee Room is closed on Thursday 17 June from 14:00 to 16:00.
    keywords: [Committee|Union, Thursday]
    stimulus: s-69618
  - text: '"Wednesday registration" now expects 105 people.'
    keywords: [registration|Wednesday, '105']
    stimulus: s-51033
  - text: '"Who pays for adaptation?" now needs a document camera.'
    keywords: [adaptation|pays, document camera]
    stimulus: s-98601
  - text: Cedar Lecture Theatre is closed on Monday 14 June from 10:00 to 12:00.
    keywords: [Lecture|Theatre, Monday]
    stimulus: s-20411
  words: 200
- id: b-49952
  stimulus: s-31063
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Idris Ravmont is away on Wednesday 16 June until noon.
    keywords: [Ravmont|Idris, Wednesday]
    stimulus: s-96162
  - text: '"Talking to journalists" now lasts 120 minutes.'
    keywords: [journalists|Talking, '120']
    stimulus: s-33901
  - text: '"Statistics of extremes" now expects 66 people.'
    keywords: [Statistics|extremes, '66']
    stimulus: s-50580
  - text: Greta Drayani is away on Thursday 17 June until noon.
    keywords: [Drayani|Greta, Thursday]
    stimulus: s-84736
  - text: Alder 102 is closed on Thursday 17 June from 13:00 to 15:00.
    keywords: [Alder, Thursday]
    stimulus: s-64782
  - text: '"Green roofs" now needs a video link.'
    keywords: [Green|roofs, video link]
    stimulus: s-95108
  - text: Alder 101 has lost its whiteboard.
    keywords: [Alder, whiteboard]
    stimulus: s-80588
  - text: Alder 103 is closed on Wednesday 16 June from 15:00 to 17:00.
    keywords: [Alder, Wednesday]
    stimulus: s-84618
  - text: Union Lounge is closed on Thursday 17 June from 15:00 to 17:00.
    keywords: [Lounge|Union, Thursday]
    stimulus: s-91133
  words: 180
- id: b-78019
  stimulus: s-57646
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Dagny Stanani is away on Wednesday 16 June from noon onwards.
    keywords: [Stanani|Dagny, Wednesday]
    stimulus: s-78890
  - text: '"Justice and the thermometer" now expects 142 people.'
    keywords: [thermometer|Justice, '142']
    stimulus: s-49215
  - text: '"Wednesday registration" now expects 81 people.'
    keywords: [registration|Wednesday, '81']
    stimulus: s-35847
  - text: Cedar 210 has lost its whiteboard.
    keywords: [Cedar, whiteboard]
    stimulus: s-99957
  words: 110
