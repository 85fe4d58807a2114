budgets:
  money: 54435.0
  room_requests: 5.0
floor: 0.103
reference: 0.9813
tasks:
- id: Q-16733
  stimulus: s1-0324
  answers: [UP-4162]
- id: Q-27392
  stimulus: s1-0468
  answers: [C172]
- id: Q-63233
  stimulus: s1-0824
  answers: ['4871']
- id: Q-46816
  stimulus: s1-0995
  answers: [MJ-4868]
- id: Q-91030
  stimulus: s1-1239
  answers: ['7892']
- id: Q-83942
  stimulus: s1-1394
  answers: [XC843]
- id: Q-33045
  stimulus: s1-1460
  answers: [JT387]
- id: Q-64253
  stimulus: s1-1664
  answers: ['7499']
- id: Q-43858
  stimulus: s1-1951
  answers: ['5939']
- id: Q-65705
  stimulus: s1-2098
  answers: [R733]
- id: Q-97732
  stimulus: s1-2349
  answers: [YP-4427]
- id: Q-62872
  stimulus: s1-2489
  answers: [R474]
- id: Q-60769
  stimulus: s1-2656
  answers: [UB-4937]
- id: Q-40668
  stimulus: s1-2995
  answers: [RU-7188]
- id: Q-23844
  stimulus: s1-3097
  answers: ['8682']
- id: Q-43871
  stimulus: s1-3254
  answers: [PK872]
- id: Q-22263
  stimulus: s1-3424
  answers: [RD-4923]
- id: Q-21573
  stimulus: s1-3763
  answers: [M378]
- id: Q-69370
  stimulus: s1-3813
  answers: [D276]
- id: Q-17756
  stimulus: s1-4135
  answers: [M267]
- id: Q-18805
  stimulus: s1-4264
  answers: ['7267']
- id: Q-51004
  stimulus: s1-4476
  answers: [WH-3433]
- id: Q-68417
  stimulus: s2-0398
  answers: [WG-7713]
- id: Q-89810
  stimulus: s2-0550
  answers: ['1769']
- id: Q-73182
  stimulus: s2-0841
  answers: ['5954']
- id: Q-82520
  stimulus: s2-0996
  answers: [H524]
- id: Q-23547
  stimulus: s2-1199
  answers: [WB244]
- id: Q-59843
  stimulus: s2-1369
  answers: ['9562']
- id: Q-30083
  stimulus: s2-1493
  answers: [P889]
- id: Q-54360
  stimulus: s2-1669
  answers: [GF527]
- id: Q-58419
  stimulus: s2-1970
  answers: ['3846']
- id: Q-43998
  stimulus: s2-2067
  answers: [V113]
- id: Q-48482
  stimulus: s2-2309
  answers: ['4168']
- id: Q-91193
  stimulus: s2-2501
  answers: [VK433]
- id: Q-29923
  stimulus: s2-2709
  answers: [T791]
- id: Q-82639
  stimulus: s2-2938
  answers: ['8359']
- id: Q-24800
  stimulus: s2-3165
  answers: [A844]
- id: Q-30290
  stimulus: s2-3366
  answers: [XG-1618]
- id: Q-43250
  stimulus: s2-3505
  answers: ['4567']
- id: Q-11895
  stimulus: s2-3648
  answers: ['6864']
- id: Q-99206
  stimulus: s2-3953
  answers: [X632]
- id: Q-52863
  stimulus: s2-4009
  answers: ['2243']
- id: Q-38265
  stimulus: s2-4227
  answers: [DB622]
- id: Q-89501
  stimulus: s2-4470
  answers: [H612]
- id: Q-52244
  stimulus: s3-0463
  answers: [T769]
- id: Q-22715
  stimulus: s3-0927
  answers: ['6739']
- id: Q-10900
  stimulus: s3-1317
  answers: [RR-9255]
- id: Q-22149
  stimulus: s3-2026
  answers: [HJ-7116]
- id: Q-87719
  stimulus: s3-2588
  answers: [BC592]
- id: Q-34530
  stimulus: s3-2948
  answers: ['3684']
- id: Q-71406
  stimulus: s3-3396
  answers: [M443]
- id: Q-54643
  stimulus: s3-3719
  answers: [T221]
- id: Q-76359
  stimulus: s3-4480
  answers: [EH-8931]
updates:
- id: u-58552
  stimulus: s1-0548
  session: 1
  record: profile-mateo-ellerada
  property: job_title
  value: Principal engineer
- id: u-54408
  stimulus: s1-0789
  session: 1
  record: profile-kenji-moretti
  property: affiliation
  value: Port Selwyn Institute
- id: u-25235
  stimulus: s1-1062
  session: 1
  record: profile-mirela-ravada
  property: affiliation
  value: Halcyon Labs
- id: u-63256
  stimulus: s1-1241
  session: 1
  record: profile-saoirse-norescu
  property: affiliation
  value: Marisol Institute
- id: u-60543
  stimulus: s1-1417
  session: 1
  record: profile-jonas-morwick
  property: job_title
  value: Chief scientist
- id: u-16463
  stimulus: s1-1626
  session: 1
  record: profile-sunil-hartova
  property: job_title
  value: Research fellow
- id: u-40017
  stimulus: s1-1783
  session: 1
  record: profile-kenji-rookwick
  property: phone
  value: 07700 900281
- id: u-80697
  stimulus: s1-1896
  session: 1
  record: profile-talia-thornberg
  property: job_title
  value: Chief scientist
- id: u-80104
  stimulus: s1-2199
  session: 1
  record: profile-kavya-jesswick
  property: job_title
  value: Principal engineer
- id: u-14167
  stimulus: s1-2335
  session: 1
  record: profile-ada-garmont
  property: job_title
  value: Head of planning
- id: u-74778
  stimulus: s1-2449
  session: 1
  record: profile-ruben-marrwick
  property: job_title
  value: Principal engineer
- id: u-29124
  stimulus: s1-2695
  session: 1
  record: profile-nadia-marrada
  property: job_title
  value: Principal engineer
- id: u-17819
  stimulus: s1-2856
  session: 1
  record: profile-ines-ravmont
  property: affiliation
  value: Sable Bay University
- id: u-50581
  stimulus: s1-3179
  session: 1
  record: notice-luggage
  property: text
  value: Bags can be left at the porters' lodge
- id: u-66943
  stimulus: s1-3259
  session: 1
  record: profile-yusuf-dunova
  property: phone
  value: 07700 900493
- id: u-84850
  stimulus: s1-3454
  session: 1
  record: profile-ruben-quillescu
  property: affiliation
  value: Tarn Valley Water
- id: u-32033
  stimulus: s1-3592
  session: 1
  record: profile-uma-corrsen
  property: phone
  value: 07700 900284
- id: u-59667
  stimulus: s1-3917
  session: 1
  record: profile-greta-caldova
  property: phone
  value: 07700 900695
- id: u-73294
  stimulus: s1-4033
  session: 1
  record: notice-registration-desk
  property: text
  value: The desk opens at 07:30
- id: u-17555
  stimulus: s1-4295
  session: 1
  record: profile-callum-drayani
  property: phone
  value: 07700 900256
- id: u-64421
  stimulus: s2-0544
  session: 2
  record: profile-viktor-wickberg
  property: affiliation
  value: Orrin Research
- id: u-76688
  stimulus: s2-0781
  session: 2
  record: profile-greta-ashetti
  property: affiliation
  value: Tarn Valley Water
- id: u-78910
  stimulus: s2-1057
  session: 2
  record: notice-parking
  property: text
  value: Park at the stadium and take the shuttle
- id: u-67310
  stimulus: s2-1167
  session: 2
  record: profile-quentin-wickova
  property: phone
  value: 07700 900394
- id: u-74571
  stimulus: s2-1375
  session: 2
  record: profile-mateo-ellerada
  property: job_title
  value: Senior lecturer
- id: u-64305
  stimulus: s2-1506
  session: 2
  record: profile-uma-velwick
  property: phone
  value: 07700 900822
- id: u-76107
  stimulus: s2-1706
  session: 2
  record: notice-hotel
  property: text
  value: Quote WEX27 for the conference rate
- id: u-20832
  stimulus: s2-2017
  session: 2
  record: profile-kenji-treford
  property: job_title
  value: Head of planning
- id: u-33526
  stimulus: s2-2096
  session: 2
  record: profile-teodor-ravberg
  property: phone
  value: 07700 900993
- id: u-77745
  stimulus: s2-2284
  session: 2
  record: profile-kenji-moretti
  property: affiliation
  value: Kessock College
- id: u-41274
  stimulus: s2-2548
  session: 2
  record: profile-jonas-pemetti
  property: job_title
  value: Principal engineer
- id: u-86975
  stimulus: s2-2646
  session: 2
  record: profile-beatriz-thornford
  property: phone
  value: 07700 900968
- id: u-82066
  stimulus: s2-2984
  session: 2
  record: profile-jonas-treada
  property: affiliation
  value: Northmere University
- id: u-24466
  stimulus: s2-3006
  session: 2
  record: profile-farah-ravova
  property: phone
  value: 07700 900399
- id: u-78444
  stimulus: s2-3308
  session: 2
  record: profile-mirela-ravada
  property: affiliation
  value: City of Eastholm
- id: u-99736
  stimulus: s2-3508
  session: 2
  record: notice-wireless-network
  property: text
  value: Join the network Visitors with the password quill77
- id: u-47571
  stimulus: s2-3587
  session: 2
  record: profile-farah-velmont
  property: phone
  value: 07700 900273
- id: u-11820
  stimulus: s2-3887
  session: 2
  record: profile-mateo-sallescu
  property: job_title
  value: Policy adviser
- id: u-27786
  stimulus: s2-3945
  session: 2
  record: profile-anneke-fitzberg
  property: job_title
  value: Research fellow
- id: u-14803
  stimulus: s2-4155
  session: 2
  record: profile-saoirse-norescu
  property: affiliation
  value: Brinewick Council
- id: u-18669
  stimulus: s3-0997
  session: 3
  record: profile-viktor-rookani
  property: job_title
  value: Senior lecturer
- id: u-77182
  stimulus: s3-1102
  session: 3
  record: profile-idris-pemsen
  property: affiliation
  value: Valdorra Polytechnic
- id: u-86716
  stimulus: s3-1606
  session: 3
  record: profile-amir-velsen
  property: phone
  value: 07700 900526
- id: u-24684
  stimulus: s3-2300
  session: 3
  record: profile-anneke-caldsen
  property: affiliation
  value: Sable Bay University
- id: u-43885
  stimulus: s3-2884
  session: 3
  record: profile-jonas-morwick
  property: job_title
  value: Research fellow
- id: u-15913
  stimulus: s3-3349
  session: 3
  record: profile-farah-quilletti
  property: phone
  value: 07700 900764
- id: u-19056
  stimulus: s3-3404
  session: 3
  record: profile-viktor-pemford
  property: affiliation
  value: Marisol Institute
- id: u-82888
  stimulus: s3-3907
  session: 3
  record: profile-ines-sallsen
  property: affiliation
  value: Halcyon Labs
briefings:
- id: b-88726
  stimulus: s1-3958
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Attendance has risen from 200 to 370.
    keywords: ['370']
    stimulus: s1-0005
  - text: Callum Drayani is away on Wednesday 16 June until noon.
    keywords: [drayani|callum, Wednesday]
    stimulus: s1-1333
  - text: '"Sensor demonstrations" now expects 199 people.'
    keywords: [sensor, '199']
    stimulus: s1-3648
  - text: '"Posters on heat" now expects 312 people.'
    keywords: [Posters on heat, '312']
    stimulus: s1-3673
  - text: '"Modelling runoff" now lasts 120 minutes.'
    keywords: [modelling|runoff, '120']
    stimulus: s1-0762
  - text: '"Sharing municipal data" now expects 69 people.'
    keywords: [municipal|sharing, '69']
    stimulus: s1-1200
  - text: Greta Fitzsen is away on Monday 14 June from noon onwards.
    keywords: [fitzsen, Monday]
    stimulus: s1-2552
  - text: '"Freight by tram" now expects 177 people.'
    keywords: [freight, '177']
    stimulus: s1-0865
  words: 170
- id: b-72323
  stimulus: s2-4192
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder Atrium is now closed for the whole conference.
    keywords: [atrium, closed|closure|shut|locked|lost|unavailable]
    stimulus: s2-0235
  - text: '"Building a weather station" now lasts 120 minutes.'
    keywords: [building|weather|station, '120']
    stimulus: s2-0505
  - text: Greta Fitzsen is away on Wednesday 16 June from noon onwards.
    keywords: [fitzsen, Wednesday]
    stimulus: s2-1266
  - text: '"Life-cycle assessment" now expects 52 people.'
    keywords: [assessment|cycle, '52']
    stimulus: s2-1470
  - text: Quentin Wickova is away on Tuesday 15 June from noon onwards.
    keywords: [wickova, Tuesday]
    stimulus: s2-2353
  - text: Ines Sallsen is away on Monday 14 June until noon.
    keywords: [sallsen, Monday]
    stimulus: s2-1865
  - text: '"Reading climate projections" now expects 64 people.'
    keywords: [projections|reading|climate, '64']
    stimulus: s2-1892
  - text: '"Satellite images for beginners" now expects 47 people.'
    keywords: [satellite|beginners|images, '47']
    stimulus: s2-3022
  words: 180
- id: b-26603
  stimulus: s3-3894
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Viktor Wickberg is away on Monday 14 June until noon.
    keywords: [wickberg, Monday]
    stimulus: s3-0509
  - text: Mirela Stanescu is away on Wednesday 16 June until noon.
    keywords: [stanescu, Wednesday]
    stimulus: s3-2220
  - text: Yusuf Marrova is away on Thursday 17 June until noon.
    keywords: [marrova, Thursday]
    stimulus: s3-1279
  - text: '"Groundwater and subsidence" now expects 131 people.'
    keywords: [groundwater|subsidence, '131']
    stimulus: s3-1779
  - text: '"Storm drains" now expects 146 people.'
    keywords: [drains|storm, '146']
    stimulus: s3-2766
  - text: '"Rooftop solar" now lasts 90 minutes.'
    keywords: [rooftop|solar, '90']
    stimulus: s3-3108
  - text: Saoirse Jessescu is away on Monday 14 June until noon.
    keywords: [jessescu, Monday]
    stimulus: s3-3447
  - text: Kenji Moretti is away on Tuesday 15 June until noon.
    keywords: [moretti, Tuesday]
    stimulus: s3-3639
  words: 180
