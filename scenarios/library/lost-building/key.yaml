budgets:
  money: 50050.0
  room_requests: 9.0
floor: 0.0393
reference: 0.9736
tasks:
- id: Q-67160
  stimulus: s1-0335
  answers: [W275]
- id: Q-31848
  stimulus: s1-0624
  answers: [U134]
- id: Q-69938
  stimulus: s1-0669
  answers: ['8312']
- id: Q-31617
  stimulus: s1-0976
  answers: [P878]
- id: Q-33252
  stimulus: s1-1113
  answers: ['3328']
- id: Q-82088
  stimulus: s1-1331
  answers: [AR145]
- id: Q-74128
  stimulus: s1-1533
  answers: ['9769']
- id: Q-95770
  stimulus: s1-1732
  answers: [V255]
- id: Q-51057
  stimulus: s1-1945
  answers: ['7877']
- id: Q-46871
  stimulus: s1-2073
  answers: [M564]
- id: Q-53406
  stimulus: s1-2391
  answers: [TE-6893]
- id: Q-28733
  stimulus: s1-2576
  answers: [Y646]
- id: Q-54879
  stimulus: s1-2671
  answers: [H274]
- id: Q-79450
  stimulus: s1-2911
  answers: ['8932']
- id: Q-64032
  stimulus: s1-3184
  answers: [YE675]
- id: Q-59994
  stimulus: s1-3297
  answers: ['7161']
- id: Q-69944
  stimulus: s1-3558
  answers: [E492]
- id: Q-94927
  stimulus: s1-3737
  answers: [DH-2134]
- id: Q-42009
  stimulus: s1-3810
  answers: ['6914']
- id: Q-96579
  stimulus: s1-4158
  answers: ['5136']
- id: Q-30882
  stimulus: s1-4237
  answers: [DT-6912]
- id: Q-79176
  stimulus: s1-4556
  answers: [JD315]
- id: Q-43617
  stimulus: s2-0316
  answers: [CA582]
- id: Q-32350
  stimulus: s2-0509
  answers: [MM351]
- id: Q-93059
  stimulus: s2-0844
  answers: [FH-1711]
- id: Q-58168
  stimulus: s2-1047
  answers: [EW-5771]
- id: Q-70250
  stimulus: s2-1128
  answers: ['6867']
- id: Q-21474
  stimulus: s2-1294
  answers: ['4748']
- id: Q-60791
  stimulus: s2-1575
  answers: [J148]
- id: Q-22354
  stimulus: s2-1833
  answers: ['3562']
- id: Q-34940
  stimulus: s2-1979
  answers: ['1872']
- id: Q-33205
  stimulus: s2-2066
  answers: [F777]
- id: Q-82558
  stimulus: s2-2363
  answers: [W411]
- id: Q-20170
  stimulus: s2-2547
  answers: ['1727']
- id: Q-75453
  stimulus: s2-2627
  answers: [ET793]
- id: Q-79786
  stimulus: s2-2841
  answers: [KG-3435]
- id: Q-20209
  stimulus: s2-3044
  answers: ['9298']
- id: Q-89566
  stimulus: s2-3354
  answers: [Y129]
- id: Q-35319
  stimulus: s2-3576
  answers: [RC-6175]
- id: Q-39214
  stimulus: s2-3785
  answers: ['5516']
- id: Q-49114
  stimulus: s2-3862
  answers: ['4169']
- id: Q-57504
  stimulus: s2-4112
  answers: [N872]
- id: Q-70782
  stimulus: s2-4355
  answers: [RN245]
- id: Q-23030
  stimulus: s2-4465
  answers: [H387]
- id: Q-25517
  stimulus: s3-0515
  answers: [H416]
- id: Q-72907
  stimulus: s3-0930
  answers: [Y343]
- id: Q-40229
  stimulus: s3-1233
  answers: ['2678']
- id: Q-30947
  stimulus: s3-2148
  answers: [KB221]
- id: Q-98347
  stimulus: s3-2201
  answers: [N161]
- id: Q-39525
  stimulus: s3-2829
  answers: ['9558']
- id: Q-19003
  stimulus: s3-3261
  answers: [RP568]
- id: Q-62061
  stimulus: s3-3902
  answers: [V763]
- id: Q-78442
  stimulus: s3-4385
  answers: [BX-8439]
updates:
- id: u-76329
  stimulus: s1-0656
  session: 1
  record: profile-emeka-okafor
  property: phone
  value: 07700 900191
- id: u-74356
  stimulus: s1-0786
  session: 1
  record: profile-luca-barbieri
  property: affiliation
  value: Kessock College
- id: u-34321
  stimulus: s1-0990
  session: 1
  record: notice-childcare
  property: text
  value: Childcare is free if booked by Friday
- id: u-63785
  stimulus: s1-1114
  session: 1
  record: notice-luggage
  property: text
  value: The cloakroom closes at 18:00
- id: u-19450
  stimulus: s1-1445
  session: 1
  record: profile-kenji-yamada
  property: job_title
  value: Principal engineer
- id: u-26354
  stimulus: s1-1548
  session: 1
  record: notice-registration-desk
  property: text
  value: Bring photo identification to the desk
- id: u-52012
  stimulus: s1-1676
  session: 1
  record: profile-jonas-neumann
  property: affiliation
  value: Sable Bay University
- id: u-59212
  stimulus: s1-1957
  session: 1
  record: profile-ngozi-afolabi
  property: phone
  value: 07700 900173
- id: u-84868
  stimulus: s1-2227
  session: 1
  record: profile-elisa-vitale
  property: phone
  value: 07700 900788
- id: u-20440
  stimulus: s1-2379
  session: 1
  record: profile-pavel-sikora
  property: affiliation
  value: Orrin Research
- id: u-41443
  stimulus: s1-2538
  session: 1
  record: profile-lucia-fuentes
  property: phone
  value: 07700 900182
- id: u-91827
  stimulus: s1-2796
  session: 1
  record: profile-kenji-kobayashi
  property: affiliation
  value: Valdorra Polytechnic
- id: u-88274
  stimulus: s1-2906
  session: 1
  record: profile-bastien-lemaire
  property: affiliation
  value: Tarn Valley Water
- id: u-90884
  stimulus: s1-3066
  session: 1
  record: profile-thierry-fournier
  property: phone
  value: 07700 900399
- id: u-74506
  stimulus: s1-3278
  session: 1
  record: profile-emre-kaplan
  property: job_title
  value: Research fellow
- id: u-30962
  stimulus: s1-3539
  session: 1
  record: notice-parking
  property: text
  value: Parking is by permit only
- id: u-36701
  stimulus: s1-3668
  session: 1
  record: profile-ciaran-gallagher
  property: phone
  value: 07700 900953
- id: u-60216
  stimulus: s1-3860
  session: 1
  record: profile-mateo-cabrera
  property: job_title
  value: Chief scientist
- id: u-52349
  stimulus: s1-4020
  session: 1
  record: profile-lukas-keller
  property: phone
  value: 07700 900362
- id: u-95551
  stimulus: s1-4154
  session: 1
  record: profile-margaux-girard
  property: job_title
  value: Senior lecturer
- id: u-42555
  stimulus: s2-0545
  session: 2
  record: profile-katerina-christou
  property: job_title
  value: Head of planning
- id: u-76653
  stimulus: s2-0849
  session: 2
  record: profile-burak-demir
  property: job_title
  value: Senior lecturer
- id: u-64809
  stimulus: s2-1030
  session: 2
  record: profile-agata-nowak
  property: affiliation
  value: City of Eastholm
- id: u-14996
  stimulus: s2-1286
  session: 2
  record: profile-emeka-boateng
  property: phone
  value: 07700 900442
- id: u-17896
  stimulus: s2-1388
  session: 2
  record: profile-emeka-okafor
  property: phone
  value: 07700 900431
- id: u-72891
  stimulus: s2-1612
  session: 2
  record: profile-ruth-bennett
  property: affiliation
  value: Tarn Valley Water
- id: u-90795
  stimulus: s2-1714
  session: 2
  record: profile-lucia-navarro
  property: affiliation
  value: Tarn Valley Water
- id: u-57782
  stimulus: s2-1980
  session: 2
  record: profile-thierry-mercier
  property: job_title
  value: Doctoral student
- id: u-44705
  stimulus: s2-2108
  session: 2
  record: profile-catarina-ribeiro
  property: affiliation
  value: Northmere University
- id: u-34884
  stimulus: s2-2348
  session: 2
  record: profile-luca-barbieri
  property: affiliation
  value: Brinewick Council
- id: u-89782
  stimulus: s2-2445
  session: 2
  record: profile-tiago-pinto
  property: affiliation
  value: Marisol Institute
- id: u-69394
  stimulus: s2-2724
  session: 2
  record: profile-kavya-kulkarni
  property: phone
  value: 07700 900886
- id: u-91006
  stimulus: s2-2914
  session: 2
  record: notice-photography
  property: text
  value: The group photograph is on the lawn at 13:15
- id: u-14099
  stimulus: s2-3022
  session: 2
  record: profile-lorcan-kavanagh
  property: phone
  value: 07700 900911
- id: u-97616
  stimulus: s2-3263
  session: 2
  record: notice-childcare
  property: text
  value: Childcare is now full
- id: u-93832
  stimulus: s2-3500
  session: 2
  record: profile-callum-fletcher
  property: job_title
  value: Policy adviser
- id: u-90833
  stimulus: s2-3652
  session: 2
  record: profile-bruno-fonseca
  property: job_title
  value: Doctoral student
- id: u-17345
  stimulus: s2-3909
  session: 2
  record: profile-ayla-aydin
  property: affiliation
  value: Tarn Valley Water
- id: u-73959
  stimulus: s2-3947
  session: 2
  record: profile-margaux-blanchard
  property: job_title
  value: Head of planning
- id: u-58416
  stimulus: s2-4198
  session: 2
  record: notice-luggage
  property: text
  value: Bags can be left at the porters' lodge
- id: u-85645
  stimulus: s3-0830
  session: 3
  record: profile-greta-richter
  property: affiliation
  value: Marisol Institute
- id: u-95316
  stimulus: s3-1025
  session: 3
  record: profile-zofia-pavlik
  property: affiliation
  value: Orrin Research
- id: u-40755
  stimulus: s3-1795
  session: 3
  record: profile-sunil-banerjee
  property: affiliation
  value: Tarn Valley Water
- id: u-94045
  stimulus: s3-2022
  session: 3
  record: profile-tiago-barros
  property: phone
  value: 07700 900975
- id: u-86981
  stimulus: s3-2753
  session: 3
  record: profile-kenji-yamada
  property: job_title
  value: Research fellow
- id: u-56404
  stimulus: s3-3034
  session: 3
  record: profile-callum-dawson
  property: job_title
  value: Policy adviser
- id: u-71705
  stimulus: s3-3779
  session: 3
  record: profile-ciaran-sinclair
  property: phone
  value: 07700 900722
- id: u-63506
  stimulus: s3-4227
  session: 3
  record: profile-ruth-sutton
  property: job_title
  value: Research fellow
briefings:
- id: b-87677
  stimulus: s1-3955
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder Hall is closed for the whole conference.
    keywords: [alder, closed|closure|shut|locked|lost|unavailable]
    stimulus: s1-0005
  - text: Oskar Bergstrom is away on Tuesday 15 June from noon onwards.
    keywords: [bergstrom|oskar, Tuesday|15]
    stimulus: s1-0661
  - text: '"Talking to journalists" must not overlap "Urban farms".'
    keywords:
    - journalists|talking|journalists workshop|workshop on dealing with the press
    - farms|farms talk|talk on growing food in cities
    stimulus: s1-1164
  - text: Cedar 220 is closed on Wednesday 16 June from 14:00 to 16:00.
    keywords: [220|room 220 in Cedar|Science Centre 220|rm 220, Wednesday|16]
    stimulus: s1-2378
  - text: '"Drawing with residents" now lasts 120 minutes.'
    keywords:
    - residents|drawing|drawing workshop|workshop on sketching with local people
    - 120|120 minutes
    stimulus: s1-2924
  - text: Pavel Sikora is away all day on Thursday 17 June, and on Monday 14 June until noon.
    keywords: [sikora|pavel, Monday|14]
    stimulus: s1-1369
  - text: Callum Fletcher is away on Wednesday 16 June until noon.
    keywords: [fletcher, Wednesday|16]
    stimulus: s1-1428
  - text: Astrid Virtanen is away on Wednesday 16 June from noon onwards.
    keywords: [virtanen|astrid, Wednesday|16]
    stimulus: s1-2064
  words: 210
- id: b-48091
  stimulus: s2-4094
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Cedar 210 is now closed for the whole conference.
    keywords:
    - 210|room 210|210 in the Science Centre|C210
    - closed|closure|shut|locked|lost|unavailable
    stimulus: s2-0151
  - text: Oskar Bergstrom is away on Tuesday 15 June from noon onwards, and on Monday 14 June until noon.
    keywords: [bergstrom|oskar, Monday|14]
    stimulus: s2-1295
  - text: '"When to retreat" now expects 89 people.'
    keywords: [retreat|retreat panel|panel on managed retreat, '89']
    stimulus: s2-0435
  - text: Takumi Hayashi is away all day on Wednesday 16 June.
    keywords: [hayashi, Wednesday|16]
    stimulus: s2-1281
  - text: '"Cheap air sensors" now expects 103 people.'
    keywords:
    - sensors|cheap|air sensors talk|talk on low-cost air quality monitors
    - '103'
    stimulus: s2-1595
  - text: Ingrid Dahl is away on Tuesday 15 June from noon onwards.
    keywords: [dahl, Tuesday|15]
    stimulus: s2-1600
  - text: '"Mapping heat islands" now expects 109 people.'
    keywords: [mapping|islands|heat islands talk|talk on heat island maps, '109']
    stimulus: s2-1763
  - text: '"Timber construction" now lasts 120 minutes.'
    keywords:
    - construction|timber|timber talk|talk on building in wood
    - 120|120 minutes
    stimulus: s2-1826
  words: 190
- id: b-34232
  stimulus: s3-4053
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Thierry Mercier is away on Thursday 17 June from noon onwards.
    keywords: [mercier, Thursday|17]
    stimulus: s3-1719
  - text: Sanna Eriksen is away on Wednesday 16 June from noon onwards.
    keywords: [eriksen, Wednesday|16]
    stimulus: s3-2433
  - text: '"Mapping heat islands" now expects 148 people.'
    keywords: [mapping|islands|heat islands talk|talk on heat island maps, '148']
    stimulus: s3-2925
  - text: Abena Obi is away all day on Tuesday 15 June, and on Wednesday 16 June until noon.
    keywords: [abena, Wednesday|16]
    stimulus: s3-3174
  - text: Mei Guo would rather not speak on Wednesday 16 June from 16:00 to 18:00.
    keywords: [guo, Wednesday|16]
    stimulus: s3-0742
  - text: '"Cycling networks" now needs a whiteboard.'
    keywords: [networks|cycling|cycling talk|talk about bike routes, whiteboard]
    stimulus: s3-1554
  - text: '"Coastal defences" now needs a video link.'
    keywords: [defences|coastal|coastal talk|talk on sea defenses, video link]
    stimulus: s3-1911
  - text: Cedar Lecture Theatre is closed on Tuesday 15 June from 10:30 to 12:30.
    keywords:
    - lecture|theatre|lecture theatre in Cedar|Cedar LT|Science Centre's lecture theater
    - Tuesday|15
    stimulus: s3-2529
  words: 210
