budgets:
  money: 39860.0
  room_requests: 4.0
floor: 0.0509
reference: 0.9579
tasks:
- id: Q-89555
  stimulus: s1-0317
  answers: [YE675]
- id: Q-76122
  stimulus: s1-0466
  answers: [TE-6893]
- id: Q-11081
  stimulus: s1-0761
  answers: [Y646]
- id: Q-59885
  stimulus: s1-0992
  answers: ['7184']
- id: Q-92133
  stimulus: s1-1160
  answers: ['4748']
- id: Q-32244
  stimulus: s1-1406
  answers: [KB221]
- id: Q-80054
  stimulus: s1-1621
  answers: [U134]
- id: Q-99823
  stimulus: s1-1773
  answers: [CA582]
- id: Q-71319
  stimulus: s1-1876
  answers: ['5516']
- id: Q-33486
  stimulus: s1-2056
  answers: [BN-2758]
- id: Q-38709
  stimulus: s1-2280
  answers: [Y343]
- id: Q-92997
  stimulus: s1-2453
  answers: [R559]
- id: Q-45112
  stimulus: s1-2763
  answers: ['3328']
- id: Q-16780
  stimulus: s1-2942
  answers: ['1872']
- id: Q-95577
  stimulus: s1-3084
  answers: ['9298']
- id: Q-31525
  stimulus: s1-3270
  answers: ['1727']
- id: Q-21078
  stimulus: s1-3509
  answers: [E492]
- id: Q-26666
  stimulus: s1-3680
  answers: [D774]
- id: Q-95794
  stimulus: s1-3899
  answers: ['8932']
- id: Q-63677
  stimulus: s1-4146
  answers: ['7877']
- id: Q-37994
  stimulus: s1-4207
  answers: [DH-2134]
- id: Q-14737
  stimulus: s1-4401
  answers: [V763]
- id: Q-63250
  stimulus: s2-0334
  answers: ['3562']
- id: Q-74433
  stimulus: s2-0546
  answers: [BC-9291]
- id: Q-23786
  stimulus: s2-0831
  answers: ['4169']
- id: Q-93032
  stimulus: s2-0925
  answers: [N161]
- id: Q-88213
  stimulus: s2-1092
  answers: ['9769']
- id: Q-19401
  stimulus: s2-1277
  answers: [AR145]
- id: Q-47796
  stimulus: s2-1600
  answers: [H274]
- id: Q-85158
  stimulus: s2-1809
  answers: [W275]
- id: Q-26768
  stimulus: s2-2011
  answers: [BX-8439]
- id: Q-44244
  stimulus: s2-2225
  answers: [JD315]
- id: Q-14684
  stimulus: s2-2233
  answers: [Y129]
- id: Q-30627
  stimulus: s2-2533
  answers: ['9558']
- id: Q-34591
  stimulus: s2-2754
  answers: [M564]
- id: Q-69465
  stimulus: s2-2839
  answers: ['3319']
- id: Q-45893
  stimulus: s2-3207
  answers: [RN245]
- id: Q-57631
  stimulus: s2-3280
  answers: [T975]
- id: Q-88830
  stimulus: s2-3600
  answers: [DT-6912]
- id: Q-35747
  stimulus: s2-3643
  answers: ['1196']
- id: Q-67662
  stimulus: s2-3910
  answers: [F777]
- id: Q-30064
  stimulus: s2-4041
  answers: ['2678']
- id: Q-93649
  stimulus: s2-4224
  answers: [P878]
- id: Q-28224
  stimulus: s2-4544
  answers: [V255]
- id: Q-90658
  stimulus: s3-0543
  answers: [W411]
- id: Q-18990
  stimulus: s3-0917
  answers: [MM351]
- id: Q-93959
  stimulus: s3-1360
  answers: ['6914']
- id: Q-37309
  stimulus: s3-2001
  answers: [KG-3435]
- id: Q-71504
  stimulus: s3-2501
  answers: [H416]
- id: Q-35131
  stimulus: s3-2872
  answers: ['1274']
- id: Q-74154
  stimulus: s3-3556
  answers: [RC-6175]
- id: Q-40676
  stimulus: s3-3910
  answers: ['6867']
- id: Q-77489
  stimulus: s3-4149
  answers: [U944]
updates:
- id: u-97811
  stimulus: s1-0687
  session: 1
  record: profile-ayla-aydin
  property: phone
  value: 07700 900917
- id: u-90673
  stimulus: s1-0871
  session: 1
  record: notice-photography
  property: text
  value: Wear a red lanyard if you do not want to be photographed
- id: u-39525
  stimulus: s1-1015
  session: 1
  record: profile-ciaran-gallagher
  property: affiliation
  value: Northmere University
- id: u-80867
  stimulus: s1-1287
  session: 1
  record: profile-kenji-yamada
  property: phone
  value: 07700 900928
- id: u-13895
  stimulus: s1-1349
  session: 1
  record: profile-ciaran-sinclair
  property: affiliation
  value: Sable Bay University
- id: u-79121
  stimulus: s1-1660
  session: 1
  record: profile-mateo-cabrera
  property: job_title
  value: Senior lecturer
- id: u-78472
  stimulus: s1-1733
  session: 1
  record: notice-wireless-network
  property: text
  value: Join the network Heron with the password marsh42
- id: u-37423
  stimulus: s1-1985
  session: 1
  record: profile-emeka-boateng
  property: job_title
  value: Chief scientist
- id: u-86520
  stimulus: s1-2080
  session: 1
  record: notice-hotel
  property: text
  value: The Station Hotel is full
- id: u-93143
  stimulus: s1-2339
  session: 1
  record: profile-callum-fletcher
  property: job_title
  value: Senior lecturer
- id: u-20956
  stimulus: s1-2618
  session: 1
  record: profile-viktor-sobczak
  property: affiliation
  value: Northmere University
- id: u-88998
  stimulus: s1-2796
  session: 1
  record: profile-ngozi-afolabi
  property: phone
  value: 07700 900586
- id: u-18071
  stimulus: s1-2900
  session: 1
  record: profile-margaux-blanchard
  property: affiliation
  value: Halcyon Labs
- id: u-68715
  stimulus: s1-3113
  session: 1
  record: profile-margaux-girard
  property: phone
  value: 07700 900273
- id: u-41962
  stimulus: s1-3370
  session: 1
  record: profile-agata-nowak
  property: phone
  value: 07700 900776
- id: u-34273
  stimulus: s1-3558
  session: 1
  record: profile-thierry-fournier
  property: affiliation
  value: Halcyon Labs
- id: u-13781
  stimulus: s1-3715
  session: 1
  record: profile-lorcan-kavanagh
  property: job_title
  value: Research fellow
- id: u-36298
  stimulus: s1-3856
  session: 1
  record: notice-getting-here
  property: text
  value: The tram stops at the north gate
- id: u-61341
  stimulus: s1-4063
  session: 1
  record: profile-emeka-okafor
  property: phone
  value: 07700 900746
- id: u-62292
  stimulus: s1-4193
  session: 1
  record: profile-sanna-eriksen
  property: affiliation
  value: University of Lowmarket
- id: u-86473
  stimulus: s2-0667
  session: 2
  record: profile-tiago-barros
  property: job_title
  value: Principal engineer
- id: u-31258
  stimulus: s2-0841
  session: 2
  record: profile-sunil-banerjee
  property: affiliation
  value: Tarn Valley Water
- id: u-75894
  stimulus: s2-0969
  session: 2
  record: profile-ewan-walsh
  property: phone
  value: 07700 900793
- id: u-65700
  stimulus: s2-1194
  session: 2
  record: profile-catarina-ribeiro
  property: phone
  value: 07700 900857
- id: u-61193
  stimulus: s2-1348
  session: 2
  record: profile-ayla-aydin
  property: phone
  value: 07700 900195
- id: u-24381
  stimulus: s2-1606
  session: 2
  record: profile-naoko-sasaki
  property: phone
  value: 07700 900689
- id: u-92625
  stimulus: s2-1704
  session: 2
  record: profile-callum-dawson
  property: job_title
  value: Senior lecturer
- id: u-70551
  stimulus: s2-1960
  session: 2
  record: profile-abena-obi
  property: job_title
  value: Principal engineer
- id: u-38352
  stimulus: s2-2161
  session: 2
  record: profile-lukas-keller
  property: job_title
  value: Head of planning
- id: u-47438
  stimulus: s2-2343
  session: 2
  record: notice-photography
  property: text
  value: The group photograph is on the lawn at 13:15
- id: u-23588
  stimulus: s2-2524
  session: 2
  record: profile-burak-demir
  property: phone
  value: 07700 900111
- id: u-22000
  stimulus: s2-2800
  session: 2
  record: profile-emre-kaplan
  property: phone
  value: 07700 900595
- id: u-40073
  stimulus: s2-2985
  session: 2
  record: notice-luggage
  property: text
  value: The cloakroom closes at 18:00
- id: u-57109
  stimulus: s2-3147
  session: 2
  record: profile-greta-richter
  property: job_title
  value: Senior lecturer
- id: u-12933
  stimulus: s2-3205
  session: 2
  record: profile-ciaran-gallagher
  property: affiliation
  value: University of Lowmarket
- id: u-10010
  stimulus: s2-3542
  session: 2
  record: profile-elisa-vitale
  property: phone
  value: 07700 900294
- id: u-40870
  stimulus: s2-3671
  session: 2
  record: profile-lucia-fuentes
  property: job_title
  value: Senior lecturer
- id: u-50271
  stimulus: s2-3822
  session: 2
  record: profile-bruno-fonseca
  property: affiliation
  value: Marisol Institute
- id: u-96921
  stimulus: s2-4038
  session: 2
  record: notice-childcare
  property: text
  value: The nursery takes children up to age six
- id: u-90053
  stimulus: s2-4259
  session: 2
  record: profile-kenji-yamada
  property: phone
  value: 07700 900873
- id: u-68837
  stimulus: s3-0695
  session: 3
  record: profile-ruth-bennett
  property: job_title
  value: Doctoral student
- id: u-81306
  stimulus: s3-1142
  session: 3
  record: profile-kavya-kulkarni
  property: affiliation
  value: Brinewick Council
- id: u-35898
  stimulus: s3-1559
  session: 3
  record: profile-ruth-sutton
  property: job_title
  value: Principal engineer
- id: u-61547
  stimulus: s3-2243
  session: 3
  record: profile-ingrid-dahl
  property: affiliation
  value: Sable Bay University
- id: u-85997
  stimulus: s3-2748
  session: 3
  record: profile-ciaran-sinclair
  property: affiliation
  value: Port Selwyn Institute
- id: u-54667
  stimulus: s3-3300
  session: 3
  record: profile-thierry-mercier
  property: affiliation
  value: Northmere University
- id: u-25535
  stimulus: s3-3518
  session: 3
  record: profile-fiona-nolan
  property: job_title
  value: Professor
- id: u-76149
  stimulus: s3-4172
  session: 3
  record: profile-tiago-pinto
  property: phone
  value: 07700 900428
briefings:
- id: b-66470
  stimulus: s1-4125
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Pennywhistle Events will not deliver, and the budget is cut to $40,000.
    keywords: [pennywhistle|events, '40000|40,000']
    stimulus: s1-0005
  - text: Alder Refectory, Alder 103 and Cedar 210 are also closed for the whole conference.
    keywords:
    - refectory|refectory|dining hall in Alder|Alder canteen
    - 103|room 103|Alder's 103|number 103 in Alder Hall
    - 210|room 210|210 in the Science Centre|C210
    stimulus: s1-0150
  - text: '"Games for planners" must not overlap "Mayors in conversation".'
    keywords:
    - planners|games|games workshop|planners' gaming session
    - conversation|mayors|mayors' panel|discussion with the mayors
    stimulus: s1-2497
  - text: Elisa Vitale is away all day on Monday 14 June.
    keywords: [vitale, Monday|14]
    stimulus: s1-2885
  - text: Emeka Nwosu is away all day on Tuesday 15 June.
    keywords: [nwosu, Tuesday|15]
    stimulus: s1-3450
  - text: Callum Fletcher is away on Wednesday 16 June until noon.
    keywords: [fletcher, Wednesday|16]
    stimulus: s1-0981
  - text: Astrid Virtanen is away on Wednesday 16 June until noon.
    keywords: [virtanen|astrid, Wednesday|16]
    stimulus: s1-1190
  - text: '"Night-time ventilation" now lasts 90 minutes.'
    keywords:
    - ventilation|ventilation talk|talk on airing buildings overnight
    - 90|90 minutes
    stimulus: s1-1284
  words: 200
- id: b-18453
  stimulus: s2-4088
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder Atrium is now closed for the whole conference.
    keywords:
    - atrium|atrium|Alder Hall atrium|atrium over in Alder
    - closed|closure|shut|locked|lost|unavailable
    stimulus: s2-0339
  - text: '"Reading climate projections" now lasts 120 minutes.'
    keywords:
    - projections|reading|climate|projections tutorial|class on making sense of climate projections
    - 120|120 minutes
    stimulus: s2-1088
  - text: '"Talking to journalists" must not overlap "Urban farms".'
    keywords:
    - journalists|talking|journalists workshop|workshop on dealing with the press
    - farms|farms talk|talk on growing food in cities
    stimulus: s2-2705
  - text: '"Freight by tram" must come after "Electric buses".'
    keywords:
    - freight|tram talk|talk on moving cargo on trams
    - electric|buses|bus talk|talk on battery-powered buses
    stimulus: s2-0453
  - text: Bruno Fonseca is away on Thursday 17 June until 12:30.
    keywords: [fonseca|bruno, Thursday|17]
    stimulus: s2-0745
  - text: '"Is density the answer?" now expects 103 people.'
    keywords: [density|answer|density panel|debate about denser cities, '103']
    stimulus: s2-0755
  - text: Katerina Vasileiou is away on Tuesday 15 June from 13:00 onwards.
    keywords: [vasileiou, Tuesday|15]
    stimulus: s2-0901
  - text: Tiago Barros is away on Thursday 17 June from 13:00 to 15:00.
    keywords: [barros, Thursday|17]
    stimulus: s2-1221
  words: 190
- id: b-23507
  stimulus: s3-3917
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Oskar Bergstrom is away on Tuesday 15 June from noon onwards.
    keywords: [bergstrom|oskar, Tuesday|15]
    stimulus: s3-0453
  - text: Silvia Colombo is away all day on Monday 14 June.
    keywords: [colombo|silvia, Monday|14]
    stimulus: s3-2335
  - text: Agata Nowak is away on Tuesday 15 June from noon onwards.
    keywords: [agata|nowak, Tuesday|15]
    stimulus: s3-1508
  - text: '"Life-cycle assessment" now expects 52 people.'
    keywords: [assessment|cycle|life-cycle tutorial|LCA tutorial, '52']
    stimulus: s3-2708
  - text: '"Building a weather station" now lasts 120 minutes.'
    keywords:
    - building|weather|station|weather station tutorial|build-your-own weather station class
    - 120|120 minutes
    stimulus: s3-3249
  - text: Kwame Mensah is away on Wednesday 16 June from 16:00 onwards, and on Thursday 17 June until
      noon.
    keywords: [mensah|kwame, Thursday|17]
    stimulus: s3-2178
  - text: Abena Obi is away on Tuesday 15 June from 10:00 to 12:30.
    keywords: [abena, Tuesday|15]
    stimulus: s3-2385
  - text: Ewan Walsh is away on Wednesday 16 June from 13:00 onwards.
    keywords: [walsh, Wednesday|16]
    stimulus: s3-3286
  words: 210
