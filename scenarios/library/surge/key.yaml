budgets:
  money: 71080.0
  room_requests: 7.0
floor: 0.0848
reference: 0.9709
tasks:
- id: Q-58113
  stimulus: s1-0341
  answers: [T975]
- id: Q-54126
  stimulus: s1-0601
  answers: [CA582]
- id: Q-83428
  stimulus: s1-0840
  answers: ['5516']
- id: Q-58960
  stimulus: s1-1019
  answers: ['4748']
- id: Q-82485
  stimulus: s1-1112
  answers: ['3328']
- id: Q-59771
  stimulus: s1-1326
  answers: [KG-3435]
- id: Q-98285
  stimulus: s1-1560
  answers: ['8312']
- id: Q-61700
  stimulus: s1-1691
  answers: [RC-6175]
- id: Q-73272
  stimulus: s1-2012
  answers: ['6914']
- id: Q-47031
  stimulus: s1-2085
  answers: [BN-2758]
- id: Q-47366
  stimulus: s1-2361
  answers: [H387]
- id: Q-17872
  stimulus: s1-2461
  answers: [RP568]
- id: Q-67342
  stimulus: s1-2657
  answers: ['4169']
- id: Q-81122
  stimulus: s1-2987
  answers: ['1727']
- id: Q-89533
  stimulus: s1-3044
  answers: [NR-3718]
- id: Q-73791
  stimulus: s1-3240
  answers: ['6867']
- id: Q-43403
  stimulus: s1-3587
  answers: [BX-8439]
- id: Q-57138
  stimulus: s1-3784
  answers: ['5136']
- id: Q-31697
  stimulus: s1-3820
  answers: [Y646]
- id: Q-41483
  stimulus: s1-4047
  answers: [W411]
- id: Q-35410
  stimulus: s1-4373
  answers: ['7161']
- id: Q-14987
  stimulus: s1-4419
  answers: [N872]
- id: Q-61059
  stimulus: s2-0281
  answers: ['3319']
- id: Q-45402
  stimulus: s2-0498
  answers: [E227]
- id: Q-16820
  stimulus: s2-0686
  answers: [Y343]
- id: Q-24361
  stimulus: s2-0896
  answers: ['7184']
- id: Q-60250
  stimulus: s2-1166
  answers: ['2678']
- id: Q-93161
  stimulus: s2-1436
  answers: ['9558']
- id: Q-51126
  stimulus: s2-1545
  answers: [U944]
- id: Q-39192
  stimulus: s2-1742
  answers: [DP-8387]
- id: Q-46552
  stimulus: s2-1858
  answers: ['7877']
- id: Q-56061
  stimulus: s2-2130
  answers: [DT-6912]
- id: Q-94559
  stimulus: s2-2236
  answers: [R559]
- id: Q-21693
  stimulus: s2-2556
  answers: [H274]
- id: Q-92039
  stimulus: s2-2648
  answers: ['1274']
- id: Q-59996
  stimulus: s2-3014
  answers: [V763]
- id: Q-35830
  stimulus: s2-3204
  answers: ['8932']
- id: Q-32443
  stimulus: s2-3277
  answers: [TE-6893]
- id: Q-99896
  stimulus: s2-3487
  answers: [KB221]
- id: Q-98923
  stimulus: s2-3797
  answers: [RN245]
- id: Q-24678
  stimulus: s2-3924
  answers: [J148]
- id: Q-64218
  stimulus: s2-4143
  answers: ['1872']
- id: Q-13591
  stimulus: s2-4315
  answers: ['9769']
- id: Q-96727
  stimulus: s2-4415
  answers: ['1196']
- id: Q-14168
  stimulus: s3-0310
  answers: [N161]
- id: Q-50975
  stimulus: s3-0767
  answers: [BC-9291]
- id: Q-59052
  stimulus: s3-1396
  answers: [D774]
- id: Q-11863
  stimulus: s3-1910
  answers: [MM351]
- id: Q-26009
  stimulus: s3-2335
  answers: [V255]
- id: Q-15737
  stimulus: s3-2842
  answers: ['9298']
- id: Q-12381
  stimulus: s3-3605
  answers: [EW-5771]
- id: Q-58574
  stimulus: s3-3990
  answers: [M564]
- id: Q-95297
  stimulus: s3-4293
  answers: ['2618']
updates:
- id: u-80902
  stimulus: s1-0588
  session: 1
  record: profile-mei-tang
  property: affiliation
  value: Port Selwyn Institute
- id: u-66150
  stimulus: s1-0904
  session: 1
  record: profile-margaux-blanchard
  property: job_title
  value: Doctoral student
- id: u-10236
  stimulus: s1-0972
  session: 1
  record: profile-pavel-sikora
  property: affiliation
  value: Halcyon Labs
- id: u-91586
  stimulus: s1-1108
  session: 1
  record: notice-getting-here
  property: text
  value: The tram stops at the north gate
- id: u-52549
  stimulus: s1-1299
  session: 1
  record: profile-greta-richter
  property: phone
  value: 07700 900116
- id: u-11304
  stimulus: s1-1587
  session: 1
  record: profile-lukas-keller
  property: phone
  value: 07700 900744
- id: u-72427
  stimulus: s1-1843
  session: 1
  record: profile-fiona-nolan
  property: affiliation
  value: Halcyon Labs
- id: u-93267
  stimulus: s1-1883
  session: 1
  record: profile-thierry-fournier
  property: job_title
  value: Senior lecturer
- id: u-85965
  stimulus: s1-2092
  session: 1
  record: profile-zofia-pavlik
  property: affiliation
  value: Sable Bay University
- id: u-12984
  stimulus: s1-2298
  session: 1
  record: profile-tiago-barros
  property: affiliation
  value: Brinewick Council
- id: u-89223
  stimulus: s1-2439
  session: 1
  record: notice-hotel
  property: text
  value: Rooms are held at the Mill Inn until Thursday
- id: u-89365
  stimulus: s1-2753
  session: 1
  record: profile-kenji-yamada
  property: phone
  value: 07700 900721
- id: u-85777
  stimulus: s1-2821
  session: 1
  record: profile-agata-nowak
  property: job_title
  value: Professor
- id: u-97613
  stimulus: s1-3088
  session: 1
  record: profile-ngozi-afolabi
  property: affiliation
  value: Port Selwyn Institute
- id: u-58118
  stimulus: s1-3317
  session: 1
  record: profile-jonas-neumann
  property: job_title
  value: Policy adviser
- id: u-46345
  stimulus: s1-3554
  session: 1
  record: profile-ciaran-gallagher
  property: job_title
  value: Research fellow
- id: u-49258
  stimulus: s1-3688
  session: 1
  record: profile-callum-dawson
  property: job_title
  value: Senior lecturer
- id: u-26141
  stimulus: s1-3818
  session: 1
  record: profile-emeka-boateng
  property: job_title
  value: Policy adviser
- id: u-42199
  stimulus: s1-4116
  session: 1
  record: profile-elisa-vitale
  property: job_title
  value: Policy adviser
- id: u-76822
  stimulus: s1-4214
  session: 1
  record: profile-emre-kaplan
  property: phone
  value: 07700 900579
- id: u-93784
  stimulus: s2-0717
  session: 2
  record: profile-ewan-walsh
  property: phone
  value: 07700 900994
- id: u-23213
  stimulus: s2-0786
  session: 2
  record: notice-childcare
  property: text
  value: Childcare is now full
- id: u-46191
  stimulus: s2-1029
  session: 2
  record: notice-parking
  property: text
  value: Parking is by permit only
- id: u-56756
  stimulus: s2-1291
  session: 2
  record: profile-viktor-sobczak
  property: affiliation
  value: Northmere University
- id: u-19065
  stimulus: s2-1475
  session: 2
  record: profile-mei-tang
  property: affiliation
  value: Northmere University
- id: u-54020
  stimulus: s2-1613
  session: 2
  record: profile-catarina-ribeiro
  property: affiliation
  value: City of Eastholm
- id: u-45608
  stimulus: s2-1769
  session: 2
  record: profile-ingrid-dahl
  property: job_title
  value: Head of planning
- id: u-36440
  stimulus: s2-1874
  session: 2
  record: profile-lorcan-kavanagh
  property: affiliation
  value: City of Eastholm
- id: u-52558
  stimulus: s2-2220
  session: 2
  record: profile-ciaran-sinclair
  property: job_title
  value: Senior lecturer
- id: u-14662
  stimulus: s2-2265
  session: 2
  record: profile-margaux-blanchard
  property: job_title
  value: Principal engineer
- id: u-52269
  stimulus: s2-2560
  session: 2
  record: profile-tiago-pinto
  property: phone
  value: 07700 900175
- id: u-36607
  stimulus: s2-2653
  session: 2
  record: profile-ruth-sutton
  property: phone
  value: 07700 900977
- id: u-32856
  stimulus: s2-2882
  session: 2
  record: notice-luggage
  property: text
  value: The cloakroom closes at 18:00
- id: u-14096
  stimulus: s2-3050
  session: 2
  record: profile-ruth-bennett
  property: phone
  value: 07700 900623
- id: u-67842
  stimulus: s2-3307
  session: 2
  record: profile-pavel-sikora
  property: affiliation
  value: Kessock College
- id: u-52076
  stimulus: s2-3486
  session: 2
  record: profile-mateo-cabrera
  property: affiliation
  value: Northmere University
- id: u-23993
  stimulus: s2-3638
  session: 2
  record: profile-katerina-christou
  property: phone
  value: 07700 900957
- id: u-93052
  stimulus: s2-3793
  session: 2
  record: profile-astrid-virtanen
  property: phone
  value: 07700 900559
- id: u-95529
  stimulus: s2-4119
  session: 2
  record: profile-emeka-okafor
  property: phone
  value: 07700 900626
- id: u-88210
  stimulus: s2-4132
  session: 2
  record: notice-getting-here
  property: text
  value: A free shuttle leaves the station every 20 minutes
- id: u-41458
  stimulus: s3-0833
  session: 3
  record: notice-wireless-network
  property: text
  value: Join the network Visitors with the password quill77
- id: u-12802
  stimulus: s3-1383
  session: 3
  record: profile-lucia-navarro
  property: affiliation
  value: Northmere University
- id: u-52593
  stimulus: s3-1945
  session: 3
  record: profile-kenji-kobayashi
  property: affiliation
  value: Halcyon Labs
- id: u-81821
  stimulus: s3-2067
  session: 3
  record: profile-sanna-eriksen
  property: affiliation
  value: University of Lowmarket
- id: u-95209
  stimulus: s3-2674
  session: 3
  record: profile-greta-richter
  property: phone
  value: 07700 900224
- id: u-90065
  stimulus: s3-3091
  session: 3
  record: profile-luca-barbieri
  property: phone
  value: 07700 900283
- id: u-98108
  stimulus: s3-3644
  session: 3
  record: profile-naoko-sasaki
  property: affiliation
  value: Port Selwyn Institute
- id: u-10888
  stimulus: s3-4263
  session: 3
  record: profile-bruno-fonseca
  property: affiliation
  value: Port Selwyn Institute
briefings:
- id: b-66654
  stimulus: s1-4032
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Attendance has risen from 200 to 370.
    keywords: ['370']
    stimulus: s1-0005
  - text: '"Posters on heat" now expects 305 people.'
    keywords: [Posters on heat|heat posters|poster session about heat, '305']
    stimulus: s1-2518
  - text: '"Reading climate projections" now lasts 120 minutes.'
    keywords:
    - projections|reading|climate|projections tutorial|class on making sense of climate projections
    - 120|120 minutes
    stimulus: s1-0906
  - text: '"Reflective pavements" now lasts 90 minutes.'
    keywords:
    - reflective|pavements|pavements talk|talk about reflective sidewalks
    - 90|90 minutes
    stimulus: s1-0669
  - text: Fiona Nolan is away on Tuesday 15 June from noon onwards.
    keywords: [fiona|nolan, Tuesday|15]
    stimulus: s1-0760
  - text: '"Timber construction" must not overlap "District heating".'
    keywords:
    - construction|timber|timber talk|talk on building in wood
    - district|heating|district heating session|talk on neighbourhood heat networks
    stimulus: s1-0944
  - text: Catarina Ribeiro is away on Tuesday 15 June from 13:00 onwards, and on Monday 14 June from noon
      onwards.
    keywords: [ribeiro, Monday|14]
    stimulus: s1-1303
  - text: Sanna Thorsen is away on Tuesday 15 June from 16:00 onwards.
    keywords: [thorsen, Tuesday|15]
    stimulus: s1-1497
  words: 190
- id: b-19353
  stimulus: s2-3933
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder 101 is now closed for the whole conference.
    keywords:
    - 101|room 101|101 in Alder Hall|A101
    - closed|closure|shut|locked|lost|unavailable
    stimulus: s2-0368
  - text: Alder 102 is closed on Tuesday 15 June from 14:00 to 16:00.
    keywords: [102|room 102 in Alder|Alder Hall 102|rm 102, Tuesday|15]
    stimulus: s2-3002
  - text: '"Posters on heat" now expects 258 people.'
    keywords: [Posters on heat|heat posters|poster session about heat, '258']
    stimulus: s2-0634
  - text: '"Bidding for grants" now expects 106 people.'
    keywords: [bidding|grants|grants workshop|workshop on funding applications, '106']
    stimulus: s2-1509
  - text: '"Cooling without power" must come after "Green roofs".'
    keywords:
    - cooling|without|power|cooling talk|talk on keeping cool with no electricity
    - green|roofs|green roof talk|talk on planted roofs
    stimulus: s2-0822
  - text: '"Ending parking" now expects 146 people.'
    keywords:
    - parking|ending|parking panel|panel on doing away with parking spaces
    - '146'
    stimulus: s2-0964
  - text: '"Drought and reservoirs" now lasts 90 minutes.'
    keywords: [reservoirs|drought|drought talk|one about reservoirs, 90|90 minutes]
    stimulus: s2-1019
  - text: '"Pricing congestion" now lasts 90 minutes.'
    keywords:
    - congestion|pricing|congestion talk|talk on congestion charges
    - 90|90 minutes
    stimulus: s2-1353
  words: 170
- id: b-68255
  stimulus: s3-4108
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Silvia Colombo is away on Monday 14 June from noon onwards.
    keywords: [colombo|silvia, Monday|14]
    stimulus: s3-0683
  - text: Callum Fletcher is away on Monday 14 June from noon onwards.
    keywords: [fletcher, Monday|14]
    stimulus: s3-1119
  - text: Pavel Sikora is away on Thursday 17 June from 13:00 onwards.
    keywords: [sikora|pavel, Thursday|17]
    stimulus: s3-0593
  - text: '"Hospitals in heatwaves" now expects 134 people.'
    keywords:
    - hospitals|heatwaves|hospitals talk|talk on how hospitals cope with hot spells
    - '134'
    stimulus: s3-1224
  - text: '"Rooftop solar" now expects 283 people.'
    keywords: [rooftop|solar|solar talk|talk about PV panels on roofs, '283']
    stimulus: s3-1881
  - text: Kenji Yamada is away all day on Wednesday 16 June.
    keywords: [yamada, Wednesday|16]
    stimulus: s3-2572
  - text: '"Electric buses" now expects 126 people.'
    keywords: [electric|buses|bus talk|talk on battery-powered buses, '126']
    stimulus: s3-2739
  - text: Viktor Sobczak is away on Thursday 17 June until noon.
    keywords: [sobczak|viktor, Thursday|17]
    stimulus: s3-3275
  words: 190
