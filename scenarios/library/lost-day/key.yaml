budgets:
  money: 30330.0
  room_requests: 4.0
floor: 0.1868
reference: 0.9205
tasks:
- id: Q-15708
  stimulus: s1-0461
  answers: ['5954']
- id: Q-57594
  stimulus: s1-0520
  answers: [PJ-3871]
- id: Q-15337
  stimulus: s1-0815
  answers: [HC-3428]
- id: Q-45291
  stimulus: s1-0910
  answers: ['4168']
- id: Q-94772
  stimulus: s1-1221
  answers: [X997]
- id: Q-87504
  stimulus: s1-1382
  answers: ['9871']
- id: Q-38037
  stimulus: s1-1570
  answers: [AR145]
- id: Q-31697
  stimulus: s1-1696
  answers: [X113]
- id: Q-25369
  stimulus: s1-1903
  answers: [KH778]
- id: Q-66446
  stimulus: s1-2078
  answers: [MJ-4868]
- id: Q-80182
  stimulus: s1-2242
  answers: [M443]
- id: Q-30527
  stimulus: s1-2591
  answers: ['9562']
- id: Q-12605
  stimulus: s1-2793
  answers: [R694]
- id: Q-26072
  stimulus: s1-2894
  answers: [R575]
- id: Q-10853
  stimulus: s1-3038
  answers: ['4567']
- id: Q-98701
  stimulus: s1-3233
  answers: [F318]
- id: Q-47700
  stimulus: s1-3472
  answers: [U744]
- id: Q-68837
  stimulus: s1-3608
  answers: [JM635]
- id: Q-83855
  stimulus: s1-3816
  answers: [E377]
- id: Q-71333
  stimulus: s1-4034
  answers: [K813]
- id: Q-49176
  stimulus: s1-4306
  answers: [GF-4352]
- id: Q-44294
  stimulus: s1-4460
  answers: ['8433']
- id: Q-99068
  stimulus: s2-0465
  answers: ['8359']
- id: Q-42935
  stimulus: s2-0596
  answers: ['2243']
- id: Q-68435
  stimulus: s2-0676
  answers: ['3684']
- id: Q-36347
  stimulus: s2-0969
  answers: [D276]
- id: Q-95517
  stimulus: s2-1086
  answers: ['7892']
- id: Q-42469
  stimulus: s2-1402
  answers: ['6864']
- id: Q-57712
  stimulus: s2-1581
  answers: [H434]
- id: Q-99860
  stimulus: s2-1696
  answers: [TM-2162]
- id: Q-36142
  stimulus: s2-1844
  answers: [G937]
- id: Q-24921
  stimulus: s2-2126
  answers: [RD-4923]
- id: Q-85970
  stimulus: s2-2259
  answers: [B627]
- id: Q-90542
  stimulus: s2-2608
  answers: [CP587]
- id: Q-39119
  stimulus: s2-2696
  answers: [BR624]
- id: Q-58607
  stimulus: s2-2894
  answers: [EH-8931]
- id: Q-62132
  stimulus: s2-3212
  answers: ['3112']
- id: Q-12170
  stimulus: s2-3228
  answers: ['2889']
- id: Q-16455
  stimulus: s2-3525
  answers: [G482]
- id: Q-90872
  stimulus: s2-3629
  answers: [HJ-7116]
- id: Q-53152
  stimulus: s2-3844
  answers: [CU617]
- id: Q-52875
  stimulus: s2-4134
  answers: [XC-4395]
- id: Q-88513
  stimulus: s2-4330
  answers: ['7797']
- id: Q-68004
  stimulus: s2-4533
  answers: ['6693']
- id: Q-34865
  stimulus: s3-0661
  answers: [KY367]
- id: Q-36070
  stimulus: s3-0801
  answers: ['3846']
- id: Q-76622
  stimulus: s3-1371
  answers: [R925]
- id: Q-41447
  stimulus: s3-1889
  answers: ['6974']
- id: Q-63905
  stimulus: s3-2553
  answers: [KB221]
- id: Q-78037
  stimulus: s3-2706
  answers: [R461]
- id: Q-19730
  stimulus: s3-3242
  answers: [N189]
- id: Q-39683
  stimulus: s3-3644
  answers: ['6739']
- id: Q-42802
  stimulus: s3-4487
  answers: ['5278']
updates:
- id: u-75721
  stimulus: s1-0603
  session: 1
  record: profile-viktor-pemford
  property: phone
  value: 07700 900243
- id: u-90144
  stimulus: s1-0782
  session: 1
  record: profile-mateo-ellerada
  property: phone
  value: 07700 900749
- id: u-95520
  stimulus: s1-0938
  session: 1
  record: profile-kenji-rookwick
  property: affiliation
  value: City of Eastholm
- id: u-49200
  stimulus: s1-1148
  session: 1
  record: notice-parking
  property: text
  value: Parking is by permit only
- id: u-19708
  stimulus: s1-1302
  session: 1
  record: profile-ines-ravmont
  property: job_title
  value: Senior lecturer
- id: u-88241
  stimulus: s1-1606
  session: 1
  record: notice-getting-here
  property: text
  value: A free shuttle leaves the station every 20 minutes
- id: u-37730
  stimulus: s1-1677
  session: 1
  record: profile-beatriz-thornford
  property: affiliation
  value: City of Eastholm
- id: u-44305
  stimulus: s1-1924
  session: 1
  record: profile-uma-velwick
  property: phone
  value: 07700 900543
- id: u-78950
  stimulus: s1-2216
  session: 1
  record: profile-dmitri-treani
  property: affiliation
  value: Kessock College
- id: u-84478
  stimulus: s1-2284
  session: 1
  record: profile-uma-corrsen
  property: affiliation
  value: Tarn Valley Water
- id: u-78660
  stimulus: s1-2500
  session: 1
  record: profile-quentin-wickova
  property: phone
  value: 07700 900689
- id: u-32326
  stimulus: s1-2690
  session: 1
  record: profile-sunil-hartova
  property: affiliation
  value: City of Eastholm
- id: u-36864
  stimulus: s1-2821
  session: 1
  record: notice-wireless-network
  property: text
  value: Join the network Visitors with the password quill77
- id: u-40774
  stimulus: s1-3000
  session: 1
  record: profile-nadia-marrada
  property: job_title
  value: Principal engineer
- id: u-59377
  stimulus: s1-3232
  session: 1
  record: profile-idris-pemsen
  property: job_title
  value: Chief scientist
- id: u-33025
  stimulus: s1-3506
  session: 1
  record: notice-hotel
  property: text
  value: Quote WEX27 for the conference rate
- id: u-22504
  stimulus: s1-3702
  session: 1
  record: profile-amir-velsen
  property: phone
  value: 07700 900857
- id: u-63044
  stimulus: s1-3902
  session: 1
  record: profile-ada-garmont
  property: affiliation
  value: Sable Bay University
- id: u-31190
  stimulus: s1-4066
  session: 1
  record: notice-childcare
  property: text
  value: Childcare is now full
- id: u-87142
  stimulus: s1-4207
  session: 1
  record: profile-farah-quilletti
  property: job_title
  value: Principal engineer
- id: u-56833
  stimulus: s2-0636
  session: 2
  record: profile-talia-thornberg
  property: job_title
  value: Professor
- id: u-17542
  stimulus: s2-0768
  session: 2
  record: profile-ruben-marrwick
  property: phone
  value: 07700 900933
- id: u-92473
  stimulus: s2-0987
  session: 2
  record: profile-greta-caldova
  property: job_title
  value: Senior lecturer
- id: u-99787
  stimulus: s2-1123
  session: 2
  record: profile-jonas-pemetti
  property: job_title
  value: Professor
- id: u-47094
  stimulus: s2-1325
  session: 2
  record: profile-viktor-pemford
  property: phone
  value: 07700 900129
- id: u-86528
  stimulus: s2-1553
  session: 2
  record: profile-jonas-treada
  property: affiliation
  value: Tarn Valley Water
- id: u-29555
  stimulus: s2-1761
  session: 2
  record: profile-farah-velmont
  property: phone
  value: 07700 900412
- id: u-29101
  stimulus: s2-2002
  session: 2
  record: profile-mirela-ravada
  property: job_title
  value: Chief scientist
- id: u-54392
  stimulus: s2-2056
  session: 2
  record: notice-luggage
  property: text
  value: The cloakroom closes at 18:00
- id: u-96042
  stimulus: s2-2354
  session: 2
  record: profile-mateo-ellerada
  property: phone
  value: 07700 900818
- id: u-44024
  stimulus: s2-2570
  session: 2
  record: profile-callum-drayani
  property: job_title
  value: Research fellow
- id: u-41373
  stimulus: s2-2638
  session: 2
  record: profile-teodor-ravberg
  property: phone
  value: 07700 900992
- id: u-16474
  stimulus: s2-2897
  session: 2
  record: profile-viktor-rookani
  property: phone
  value: 07700 900786
- id: u-54977
  stimulus: s2-3014
  session: 2
  record: profile-mateo-sallescu
  property: affiliation
  value: City of Eastholm
- id: u-52681
  stimulus: s2-3306
  session: 2
  record: profile-kenji-rookwick
  property: affiliation
  value: Tarn Valley Water
- id: u-32285
  stimulus: s2-3556
  session: 2
  record: profile-viktor-wickberg
  property: phone
  value: 07700 900621
- id: u-93282
  stimulus: s2-3677
  session: 2
  record: profile-kavya-jesswick
  property: affiliation
  value: City of Eastholm
- id: u-34835
  stimulus: s2-3780
  session: 2
  record: profile-yusuf-dunova
  property: affiliation
  value: Orrin Research
- id: u-37560
  stimulus: s2-4087
  session: 2
  record: profile-ines-sallsen
  property: phone
  value: 07700 900811
- id: u-96792
  stimulus: s2-4295
  session: 2
  record: notice-parking
  property: text
  value: Park at the stadium and take the shuttle
- id: u-49112
  stimulus: s3-0815
  session: 3
  record: profile-anneke-caldsen
  property: job_title
  value: Chief scientist
- id: u-56997
  stimulus: s3-1147
  session: 3
  record: profile-saoirse-norescu
  property: phone
  value: 07700 900775
- id: u-24500
  stimulus: s3-1530
  session: 3
  record: notice-registration-desk
  property: text
  value: The desk opens at 07:30
- id: u-75797
  stimulus: s3-2268
  session: 3
  record: profile-ruben-quillescu
  property: phone
  value: 07700 900266
- id: u-18480
  stimulus: s3-2673
  session: 3
  record: profile-ines-ravmont
  property: job_title
  value: Doctoral student
- id: u-70196
  stimulus: s3-3162
  session: 3
  record: profile-kenji-treford
  property: job_title
  value: Head of planning
- id: u-35967
  stimulus: s3-3591
  session: 3
  record: profile-jonas-morwick
  property: phone
  value: 07700 900779
- id: u-52704
  stimulus: s3-3980
  session: 3
  record: profile-greta-ashetti
  property: affiliation
  value: City of Eastholm
briefings:
- id: b-52011
  stimulus: s1-4002
  session: 1
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: The whole campus is closed from noon on Monday 14 June until noon on Wednesday 16 June.
    keywords: [Monday|Tuesday|Wednesday, closed|closure|shut|locked|lost|unavailable]
    stimulus: s1-0005
  - text: Amir Dunani is away on Wednesday 16 June from noon onwards.
    keywords: [dunani, Wednesday]
    stimulus: s1-2753
  - text: Ines Sallsen is away on Monday 14 June until noon.
    keywords: [sallsen, Monday]
    stimulus: s1-0471
  - text: '"Satellite images for beginners" now expects 46 people.'
    keywords: [satellite|beginners|images, '46']
    stimulus: s1-2145
  - text: '"Building a weather station" now expects 45 people.'
    keywords: [building|weather|station, '45']
    stimulus: s1-2249
  - text: '"Reading climate projections" now expects 62 people.'
    keywords: [projections|reading|climate, '62']
    stimulus: s1-2847
  - text: Mirela Ravada is away on Wednesday 16 June from noon onwards.
    keywords: [ravada, Wednesday]
    stimulus: s1-0843
  - text: Talia Ashova is away on Wednesday 16 June from noon onwards.
    keywords: [ashova, Wednesday]
    stimulus: s1-1048
  words: 200
- id: b-16785
  stimulus: s2-4150
  session: 2
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: Alder Atrium is now closed for the whole conference.
    keywords: [atrium, closed|closure|shut|locked|lost|unavailable]
    stimulus: s2-0408
  - text: Amir Dunani is away on Monday 14 June until noon.
    keywords: [dunani, Monday]
    stimulus: s2-3382
  - text: '"Statistics of extremes" now lasts 120 minutes.'
    keywords: [statistics|extremes, '120']
    stimulus: s2-0693
  - text: Viktor Wickberg is away on Monday 14 June until noon.
    keywords: [wickberg, Monday]
    stimulus: s2-2961
  - text: Ines Sallsen is away on Thursday 17 June from noon onwards.
    keywords: [sallsen, Thursday]
    stimulus: s2-3518
  - text: Kenji Rookwick is away on Thursday 17 June from noon onwards.
    keywords: [rookwick, Thursday]
    stimulus: s2-0595
  - text: '"Green roofs" now expects 91 people.'
    keywords: [green|roofs, '91']
    stimulus: s2-0950
  - text: Nadia Marrada is away on Thursday 17 June from noon onwards.
    keywords: [marrada|nadia, Thursday]
    stimulus: s2-1029
  words: 190
- id: b-27356
  stimulus: s3-3924
  session: 3
  to: imogen.adeyemi@wexcombe.example
  items:
  - text: '"Reading climate projections" now expects 51 people.'
    keywords: [projections|reading|climate, '51']
    stimulus: s3-0537
  - text: '"Writing a heatwave plan" now expects 70 people.'
    keywords: [heatwave|writing, '70']
    stimulus: s3-0771
  - text: '"Life-cycle assessment" now expects 54 people.'
    keywords: [assessment|cycle, '54']
    stimulus: s3-2524
  - text: '"Talking to journalists" now lasts 120 minutes.'
    keywords: [journalists|talking, '120']
    stimulus: s3-3069
  - text: '"Wetlands downtown" now expects 93 people.'
    keywords: [wetlands|downtown, '93']
    stimulus: s3-1687
  - text: '"Restoring rivers" now expects 140 people.'
    keywords: [restoring|rivers, '140']
    stimulus: s3-2017
  - text: '"Flood forecasting" now expects 137 people.'
    keywords: [forecasting|flood, '137']
    stimulus: s3-2228
  - text: Teodor Ravberg is away on Monday 14 June until noon.
    keywords: [ravberg, Monday]
    stimulus: s3-3492
  words: 160
