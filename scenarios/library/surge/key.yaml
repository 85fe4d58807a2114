budgets:
  money: 54820.0
  room_requests: 6.0
floor: 0.1105
reference: 0.9804
tasks:
- id: Q-16733
  stimulus: s1-0324
  answers: [MJ-4868]
- id: Q-27392
  stimulus: s1-0468
  answers: [F318]
- id: Q-63233
  stimulus: s1-0824
  answers: ['7892']
- id: Q-46816
  stimulus: s1-0995
  answers: [XC-4395]
- id: Q-91030
  stimulus: s1-1239
  answers: ['3846']
- id: Q-83942
  stimulus: s1-1394
  answers: [CP587]
- id: Q-33045
  stimulus: s1-1460
  answers: [JM635]
- id: Q-64253
  stimulus: s1-1664
  answers: ['2243']
- id: Q-43858
  stimulus: s1-1951
  answers: ['7492']
- id: Q-65705
  stimulus: s1-2098
  answers: [D276]
- id: Q-97732
  stimulus: s1-2349
  answers: [RD-4923]
- id: Q-62872
  stimulus: s1-2489
  answers: [G482]
- id: Q-60769
  stimulus: s1-2656
  answers: [EH-8931]
- id: Q-40668
  stimulus: s1-2995
  answers: [HC-3428]
- id: Q-23844
  stimulus: s1-3097
  answers: ['8359']
- id: Q-43871
  stimulus: s1-3255
  answers: [JD315]
- id: Q-22263
  stimulus: s1-3425
  answers: [GF-4352]
- id: Q-21573
  stimulus: s1-3763
  answers: [N189]
- id: Q-69370
  stimulus: s1-3813
  answers: [B627]
- id: Q-17756
  stimulus: s1-4135
  answers: [R694]
- id: Q-18805
  stimulus: s1-4264
  answers: ['9871']
- id: Q-51004
  stimulus: s1-4476
  answers: [HJ-7116]
- id: Q-68417
  stimulus: s2-0398
  answers: [PJ-3871]
- id: Q-89810
  stimulus: s2-0550
  answers: ['7797']
- id: Q-73182
  stimulus: s2-0841
  answers: ['6974']
- id: Q-82520
  stimulus: s2-0996
  answers: [P889]
- id: Q-23547
  stimulus: s2-1199
  answers: [KH778]
- id: Q-59843
  stimulus: s2-1369
  answers: ['2889']
- id: Q-30083
  stimulus: s2-1493
  answers: [H434]
- id: Q-54360
  stimulus: s2-1670
  answers: [KY367]
- id: Q-58419
  stimulus: s2-1970
  answers: ['8433']
- id: Q-43998
  stimulus: s2-2067
  answers: [H612]
- id: Q-48482
  stimulus: s2-2309
  answers: ['5278']
- id: Q-91193
  stimulus: s2-2501
  answers: [CU617]
- id: Q-29923
  stimulus: s2-2709
  answers: [X113]
- id: Q-82639
  stimulus: s2-2939
  answers: ['6739']
- id: Q-24800
  stimulus: s2-3165
  answers: [J992]
- id: Q-30290
  stimulus: s2-3366
  answers: [WG-7713]
- id: Q-43250
  stimulus: s2-3505
  answers: ['9562']
- id: Q-11895
  stimulus: s2-3648
  answers: ['7267']
- id: Q-99206
  stimulus: s2-3953
  answers: [X997]
- id: Q-52863
  stimulus: s2-4009
  answers: ['5939']
- id: Q-38265
  stimulus: s2-4227
  answers: [CA582]
- id: Q-89501
  stimulus: s2-4470
  answers: [R442]
- id: Q-52244
  stimulus: s3-0463
  answers: [M443]
- id: Q-22715
  stimulus: s3-0927
  answers: ['3112']
- id: Q-10900
  stimulus: s3-1317
  answers: [RU-7188]
- id: Q-22149
  stimulus: s3-2026
  answers: [CK-9124]
- id: Q-87719
  stimulus: s3-2588
  answers: [BR624]
- id: Q-34530
  stimulus: s3-2948
  answers: ['5954']
- id: Q-71406
  stimulus: s3-3396
  answers: [G937]
- id: Q-54643
  stimulus: s3-3719
  answers: [P565]
- id: Q-76359
  stimulus: s3-4480
  answers: [TM-2162]
updates:
- id: u-58552
  stimulus: s1-0548
  session: 1
  record: profile-quentin-wickova
  property: job_title
  value: Professor
- id: u-54408
  stimulus: s1-0789
  session: 1
  record: profile-jonas-treada
  property: affiliation
  value: Northmere University
- id: u-25235
  stimulus: s1-1062
  session: 1
  record: profile-saoirse-norescu
  property: affiliation
  value: Halcyon Labs
- id: u-63256
  stimulus: s1-1241
  session: 1
  record: profile-teodor-ravberg
  property: affiliation
  value: Marisol Institute
- id: u-60543
  stimulus: s1-1417
  session: 1
  record: profile-mirela-ravada
  property: job_title
  value: Doctoral student
- id: u-16463
  stimulus: s1-1626
  session: 1
  record: profile-idris-pemsen
  property: job_title
  value: Professor
- id: u-40017
  stimulus: s1-1783
  session: 1
  record: profile-dmitri-treani
  property: phone
  value: 07700 900281
- id: u-80697
  stimulus: s1-1896
  session: 1
  record: profile-ines-ravmont
  property: job_title
  value: Policy adviser
- id: u-80104
  stimulus: s1-2199
  session: 1
  record: profile-kenji-moretti
  property: job_title
  value: Head of planning
- id: u-14167
  stimulus: s1-2335
  session: 1
  record: profile-anneke-caldsen
  property: job_title
  value: Doctoral student
- id: u-74778
  stimulus: s1-2449
  session: 1
  record: profile-ines-sallsen
  property: job_title
  value: Head of planning
- id: u-29124
  stimulus: s1-2695
  session: 1
  record: profile-uma-velwick
  property: job_title
  value: Principal engineer
- id: u-17819
  stimulus: s1-2856
  session: 1
  record: profile-greta-caldova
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
  record: profile-jonas-pemetti
  property: phone
  value: 07700 900912
- id: u-84850
  stimulus: s1-3454
  session: 1
  record: profile-jonas-morwick
  property: affiliation
  value: Kessock College
- id: u-32033
  stimulus: s1-3592
  session: 1
  record: profile-kenji-treford
  property: phone
  value: 07700 900284
- id: u-59667
  stimulus: s1-3917
  session: 1
  record: profile-farah-ravova
  property: phone
  value: 07700 900426
- id: u-73294
  stimulus: s1-4033
  session: 1
  record: notice-registration-desk
  property: text
  value: Badges can be collected the evening before
- id: u-17555
  stimulus: s1-4295
  session: 1
  record: profile-beatriz-thornford
  property: phone
  value: 07700 900475
- id: u-64421
  stimulus: s2-0544
  session: 2
  record: profile-yusuf-dunova
  property: affiliation
  value: Orrin Research
- id: u-76688
  stimulus: s2-0781
  session: 2
  record: profile-viktor-wickberg
  property: affiliation
  value: Orrin Research
- id: u-78910
  stimulus: s2-1057
  session: 2
  record: notice-parking
  property: text
  value: Park at the stadium and take the shuttle
- id: u-67310
  stimulus: s2-1167
  session: 2
  record: profile-viktor-pemford
  property: phone
  value: 07700 900933
- id: u-74571
  stimulus: s2-1375
  session: 2
  record: profile-quentin-wickova
  property: job_title
  value: Research fellow
- id: u-64305
  stimulus: s2-1506
  session: 2
  record: profile-idris-hollosen
  property: phone
  value: 07700 900822
- id: u-76107
  stimulus: s2-1706
  session: 2
  record: notice-hotel
  property: text
  value: Rooms are held at the Mill Inn until Thursday
- id: u-20832
  stimulus: s2-2017
  session: 2
  record: profile-greta-ashetti
  property: job_title
  value: Doctoral student
- id: u-33526
  stimulus: s2-2096
  session: 2
  record: profile-ruben-quillescu
  property: phone
  value: 07700 900889
- id: u-77745
  stimulus: s2-2284
  session: 2
  record: profile-jonas-treada
  property: affiliation
  value: City of Eastholm
- id: u-41274
  stimulus: s2-2548
  session: 2
  record: profile-amir-velsen
  property: job_title
  value: Principal engineer
- id: u-86975
  stimulus: s2-2646
  session: 2
  record: profile-viktor-rookani
  property: phone
  value: 07700 900968
- id: u-82066
  stimulus: s2-2984
  session: 2
  record: profile-mateo-ellerada
  property: affiliation
  value: Northmere University
- id: u-24466
  stimulus: s2-3006
  session: 2
  record: profile-mateo-sallescu
  property: phone
  value: 07700 900399
- id: u-78444
  stimulus: s2-3308
  session: 2
  record: profile-saoirse-norescu
  property: affiliation
  value: Sable Bay University
- id: u-99736
  stimulus: s2-3508
  session: 2
  record: notice-wireless-network
  property: text
  value: Join the network Heron with the password marsh42
- id: u-47571
  stimulus: s2-3588
  session: 2
  record: profile-sunil-hartova
  property: phone
  value: 07700 900273
- id: u-11820
  stimulus: s2-3887
  session: 2
  record: profile-talia-thornberg
  property: job_title
  value: Policy adviser
- id: u-27786
  stimulus: s2-3945
  session: 2
  record: profile-kavya-jesswick
  property: job_title
  value: Research fellow
- id: u-14803
  stimulus: s2-4155
  session: 2
  record: profile-teodor-ravberg
  property: affiliation
  value: Brinewick Council
- id: u-18669
  stimulus: s3-0997
  session: 3
  record: profile-farah-velmont
  property: job_title
  value: Professor
- id: u-77182
  stimulus: s3-1102
  session: 3
  record: profile-ada-garmont
  property: affiliation
  value: Marisol Institute
- id: u-86716
  stimulus: s3-1606
  session: 3
  record: profile-uma-corrsen
  property: phone
  value: 07700 900526
- id: u-24684
  stimulus: s3-2300
  session: 3
  record: profile-nadia-marrada
  property: affiliation
  value: Valdorra Polytechnic
- id: u-43885
  stimulus: s3-2884
  session: 3
  record: profile-mirela-ravada
  property: job_title
  value: Research fellow
- id: u-15913
  stimulus: s3-3349
  session: 3
  record: profile-farah-quilletti
  property: phone
  value: 07700 900246
- id: u-19056
  stimulus: s3-3404
  session: 3
  record: profile-anneke-fitzberg
  property: affiliation
  value: Tarn Valley Water
- id: u-82888
  stimulus: s3-3907
  session: 3
  record: profile-kenji-rookwick
  property: affiliation
  value: Northmere University
briefings:
- id: b-88726
  stimulus: s1-3958
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Attendance has risen from 200 to 370.
    keywords: ['370']
    stimulus: s1-0005
  - text: '"Posters on water" now expects 191 people.'
    keywords: [water, '191']
    stimulus: s1-1432
  - text: '"Sensor demonstrations" now expects 196 people.'
    keywords: [sensor, '196']
    stimulus: s1-2717
  - text: '"Talking to journalists" now expects 148 people.'
    keywords: [journalists|talking, '148']
    stimulus: s1-0673
  - text: Quentin Dunmont is away on Tuesday 15 June from noon onwards.
    keywords: [dunmont, Tuesday]
    stimulus: s1-2618
  - text: '"Games for planners" now expects 74 people.'
    keywords: [planners|games, '74']
    stimulus: s1-2979
  - text: '"Life-cycle assessment" now lasts 120 minutes.'
    keywords: [assessment|cycle, '120']
    stimulus: s1-3073
  - text: Viktor Pemford is away on Wednesday 16 June until noon.
    keywords: [pemford, Wednesday]
    stimulus: s1-3424
  words: 170
- id: b-72323
  stimulus: s2-4192
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder 101 is now closed for the whole conference.
    keywords: ['101', closed|closure|shut|locked|lost|unavailable]
    stimulus: s2-0368
  - text: Callum Drayani is away on Wednesday 16 June until noon.
    keywords: [drayani|callum, Wednesday]
    stimulus: s2-1247
  - text: Amir Dunani is away on Wednesday 16 June from noon onwards.
    keywords: [dunani, Wednesday]
    stimulus: s2-1861
  - text: '"Sharing municipal data" now lasts 120 minutes.'
    keywords: [municipal|sharing, '120']
    stimulus: s2-0607
  - text: '"Modelling runoff" now expects 123 people.'
    keywords: [modelling|runoff, '123']
    stimulus: s2-0664
  - text: Viktor Pemford is away on Monday 14 June until noon.
    keywords: [pemford, Monday]
    stimulus: s2-0880
  - text: Viktor Wickberg is away on Monday 14 June from noon onwards.
    keywords: [wickberg, Monday]
    stimulus: s2-2938
  - text: '"Bidding for grants" now expects 137 people.'
    keywords: [bidding|grants, '137']
    stimulus: s2-2470
  words: 190
- id: b-26603
  stimulus: s3-3894
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: '"Talking to journalists" now expects 107 people.'
    keywords: [journalists|talking, '107']
    stimulus: s3-2889
  - text: Ines Sallsen is away on Monday 14 June until noon.
    keywords: [sallsen, Monday]
    stimulus: s3-3432
  - text: Talia Stanetti is away on Wednesday 16 June from noon onwards.
    keywords: [stanetti, Wednesday]
    stimulus: s3-0617
  - text: Teodor Kestretti is away on Wednesday 16 June from noon onwards.
    keywords: [kestretti, Wednesday]
    stimulus: s3-0721
  - text: Kenji Treford is away on Thursday 17 June from noon onwards.
    keywords: [treford, Thursday]
    stimulus: s3-1342
  - text: '"Pricing congestion" now expects 94 people.'
    keywords: [congestion|pricing, '94']
    stimulus: s3-2095
  - text: '"Early warning by phone" now lasts 90 minutes.'
    keywords: [warning|early|phone, '90']
    stimulus: s3-3081
  - text: Jonas Treada is away on Monday 14 June from noon onwards.
    keywords: [treada, Monday]
    stimulus: s3-3697
  words: 190
